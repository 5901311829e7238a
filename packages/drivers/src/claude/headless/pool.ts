import { statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { messageOf } from "@aos/protocol";
import type { AgentRun, DriverOptions, RunEnd, RunHost, RunSpec } from "../../driver.ts";
import { ProcessPool } from "../../process/index.ts";
import { findTranscript } from "../history.ts";
import { checkVersion } from "../version.ts";
import { ClaudeProcess } from "./claude-process.ts";
import { HeadlessRun } from "./headless-run.ts";
import { type Setup, setupFor } from "./setup.ts";

/** Each conversation leaves a little behind in Claude Code's memory. */
const MOST_RUNS = 40;
/** Long enough for the worker's own follow-up to find the conversation still open. */
const CLEAR_AFTER_MS = 300;
/** Claude Code adds a few lines to a transcript after its result. A later change is another program's. */
const LAST_WRITE_MS = 2000;
const HISTORY_IS_GONE = "Claude Code's record of this conversation is gone, so the model starts without its history.";

interface Use {
  runs: number;
  lastRunAt: number;
  clearTimer?: NodeJS.Timeout;
}

/** Runs prompts on warm processes. A process can begin a new conversation, but resumes an old one only at its start. */
export class HeadlessPool {
  readonly #options: DriverOptions;
  readonly #processes: ProcessPool<ClaudeProcess>;
  readonly #uses = new WeakMap<ClaudeProcess, Use>();

  constructor(options: DriverOptions) {
    this.#options = options;
    this.#processes = new ProcessPool(() => options.settings().worker.agentIdleMs);
  }

  async warm(setup: Setup): Promise<void> {
    await checkVersion(setup.binary, setup.env);
    if (this.#fitting(setup).length === 0) this.#processes.release(this.#start(setup));
  }

  run(spec: RunSpec, host: RunHost): AgentRun {
    const stopped = Promise.withResolvers<"stopped">();
    const started = Promise.withResolvers<HeadlessRun | undefined>();

    const work = async (): Promise<RunEnd> => {
      const process = await this.#take(setupFor(this.#options, spec), this.#resumable(spec, host));
      const outcome = await Promise.race([stopped.promise, process.exited, process.ready]);
      if (outcome) {
        void process.end();
        if (outcome === "stopped") return { kind: "settled" };
        const cause = process.complaint ?? (outcome.stderr.split("\n").at(-1) || `it ${outcome.how}.`);
        return { kind: "failed", message: `Claude Code could not start: ${cause}` };
      }
      const run = new HeadlessRun(process, spec, host);
      started.resolve(run);
      void stopped.promise.then(() => run.abort());
      const end = await run.finished;
      this.#release(process, end, spec.state === undefined);
      return end;
    };

    return {
      steer: async (text) => (await started.promise)?.steer(text) ?? false,
      abort: () => stopped.resolve("stopped"),
      finished: work()
        .catch((error: unknown): RunEnd => ({ kind: "failed", message: messageOf(error) }))
        .finally(() => started.resolve(undefined)),
    };
  }

  /** Ends the idle processes that hold these conversations, or any, since another is about to write or delete them. */
  async letGoOf(conversations?: string[]): Promise<void> {
    const holders = this.#processes.idle.filter(
      ({ conversation }) => conversation !== undefined && (conversations?.includes(conversation) ?? true),
    );
    await Promise.all(holders.map((process) => process.end()));
  }

  close(): Promise<void> {
    return this.#processes.close();
  }

  #resumable({ state, env }: RunSpec, host: RunHost): { id: string; changedAt: number } | undefined {
    if (state === undefined) return undefined;
    const transcript = findTranscript(state, env);
    if (transcript) return { id: state, changedAt: statSync(transcript).mtimeMs };
    host.report({ type: "notice", text: HISTORY_IS_GONE });
    return undefined;
  }

  async #take(setup: Setup, wanted: { id: string; changedAt: number } | undefined): Promise<ClaudeProcess> {
    await checkVersion(setup.binary, setup.env);
    const fitting = this.#fitting(setup);
    const isUpToDate = (process: ClaudeProcess): boolean =>
      (wanted?.changedAt ?? 0) <= this.#useOf(process).lastRunAt + LAST_WRITE_MS;
    const process =
      fitting.find((each) => each.conversation === wanted?.id && isUpToDate(each)) ?? (wanted ? undefined : fitting[0]);
    if (!process) {
      if (wanted) await this.letGoOf([wanted.id]);
      return this.#start(setup, wanted?.id);
    }
    clearTimeout(this.#useOf(process).clearTimer);
    this.#processes.take(process);
    if (!wanted) process.clear();
    return process;
  }

  #release(process: ClaudeProcess, { kind }: RunEnd, wasFresh: boolean): void {
    const use = this.#useOf(process);
    use.lastRunAt = Date.now();
    // A slash command may have changed the model or the conversation.
    if (kind !== "settled" || !process.isUsable || ++use.runs >= MOST_RUNS) return void process.end();
    this.#processes.release(process);
    // Someone who has just continued a conversation is likely to do so again.
    if (wasFresh) use.clearTimer = setTimeout(() => process.clear(), CLEAR_AFTER_MS).unref();
  }

  #fitting(setup: Setup): ClaudeProcess[] {
    return this.#processes.idle.filter((process) => process.isUsable && isDeepStrictEqual(process.setup, setup));
  }

  #start(setup: Setup, conversation?: string): ClaudeProcess {
    return this.#processes.start(() => new ClaudeProcess(this.#options, setup, conversation));
  }

  #useOf(process: ClaudeProcess): Use {
    const use = this.#uses.get(process) ?? { runs: 0, lastRunAt: 0 };
    this.#uses.set(process, use);
    return use;
  }
}
