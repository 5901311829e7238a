import { statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import type { AgentRun, DriverOptions, RunEnd, RunHost, RunSpec } from "../../driver.ts";
import { type AgentExit, MOST_RUNS, ProcessPool } from "../../process/index.ts";
import { deferredRun } from "../../runs.ts";
import { findTranscript } from "../history.ts";
import { checkVersion } from "../version.ts";
import { ClaudeProcess } from "./claude-process.ts";
import { HeadlessRun } from "./headless-run.ts";
import { type Setup, setupFor } from "./setup.ts";

/** Long enough for the worker's own follow-up to find the conversation still open. */
const CLEAR_AFTER_MS = 300;
/** Claude Code adds a few lines to a transcript after its result. A later change is another program's. */
const LAST_WRITE_MS = 2000;
const HISTORY_IS_GONE = "Claude Code's record of this conversation is gone, so the model starts without its history.";

/** Runs prompts on warm processes. A process can begin a new conversation, but resumes an old one only at its start. */
export class HeadlessPool {
  readonly #options: DriverOptions;
  readonly #processes: ProcessPool<ClaudeProcess>;

  constructor(options: DriverOptions) {
    this.#options = options;
    this.#processes = new ProcessPool(() => options.settings().worker.agentIdleMs);
  }

  async warm(setup: Setup): Promise<void> {
    await checkVersion(setup.binary, setup.env);
    if (this.#fitting(setup).length === 0) this.#processes.release(this.#start(setup));
  }

  run(spec: RunSpec, host: RunHost): AgentRun {
    return deferredRun(async ({ aborted, attach }) => {
      const process = await this.#take(setupFor(this.#options, spec), this.#resumable(spec, host));
      const outcome = await Promise.race([aborted, process.exited, process.ready.then(() => "ready" as const)]);
      if (outcome !== "ready") {
        void process.end();
        return outcome ? failedStart(process, outcome) : { kind: "settled" };
      }
      const run = new HeadlessRun(process, spec, host);
      attach(run);
      const end = await run.finished;
      this.#afterRun(process, spec, end);
      return end;
    });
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
      (wanted?.changedAt ?? 0) <= process.lastRunAt + LAST_WRITE_MS;
    const process =
      fitting.find((each) => each.conversation === wanted?.id && isUpToDate(each)) ?? (wanted ? undefined : fitting[0]);
    if (!process) {
      if (wanted) await this.letGoOf([wanted.id]);
      return this.#start(setup, wanted?.id);
    }
    this.#processes.take(process);
    if (!wanted) process.clear();
    return process;
  }

  #afterRun(process: ClaudeProcess, { state }: RunSpec, { kind }: RunEnd): void {
    process.lastRunAt = Date.now();
    process.runs++;
    // A slash command may have changed the model or the conversation.
    if (kind !== "settled" || !process.isUsable || process.runs >= MOST_RUNS) return void process.end();
    this.#processes.release(process);
    // Someone who has just continued a conversation is likely to do so again. Otherwise a new one is opened ahead.
    if (state === undefined) this.#processes.whileIdle(process, CLEAR_AFTER_MS, () => process.clear());
  }

  #fitting(setup: Setup): ClaudeProcess[] {
    return this.#processes.idle.filter((process) => process.isUsable && isDeepStrictEqual(process.setup, setup));
  }

  #start(setup: Setup, conversation?: string): ClaudeProcess {
    return this.#processes.start(() => new ClaudeProcess(this.#options, setup, conversation));
  }
}

function failedStart({ complaint }: ClaudeProcess, { stderr, how }: AgentExit): RunEnd {
  const cause = complaint ?? (stderr.split("\n").at(-1) || `it ${how}.`);
  return { kind: "failed", message: `Claude Code could not start: ${cause}` };
}
