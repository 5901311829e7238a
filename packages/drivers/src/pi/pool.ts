import type { PiWorkspace } from "@aos/protocol";
import type { AgentRun, DriverOptions, RunHost, RunSpec } from "../driver.ts";
import { type Pooled, ProcessPool } from "../process/index.ts";
import { kindOf } from "./spawn-pi.ts";
import type { Router } from "./link.ts";
import { PiProcess } from "./pi-process.ts";

/** Each session leaves a little behind in Pi's memory. */
const MOST_RUNS = 40;
/** Long enough for the worker's own follow-up to find the conversation still open. */
const PREPARE_AFTER_MS = 100;

interface Member extends Pooled {
  process: PiProcess;
  /** Only a run of the same kind can use it. */
  kind: string;
  runs: number;
  cwd: string;
  /** The session whose conversation it has open. */
  sessionId?: string;
  prepareTimer?: NodeJS.Timeout;
}

/** Keeps a few Pi processes between runs, each with the conversation open that is most likely to come next. */
export class Pool {
  readonly #options: DriverOptions;
  readonly #router: Router;
  readonly #processes: ProcessPool<Member>;

  constructor(options: DriverOptions, router: Router) {
    this.#options = options;
    this.#router = router;
    this.#processes = new ProcessPool(() => options.settings().worker.agentIdleMs);
  }

  warm(workspace: PiWorkspace, trusted: boolean): void {
    const kind = kindOfProcess(workspace, trusted);
    if (this.#processes.isClosed || this.#processes.idle.some((spare) => spare.kind === kind)) return;
    this.#processes.release(this.#start(workspace, trusted));
  }

  run(spec: RunSpec, workspace: PiWorkspace, host: RunHost): AgentRun {
    const member = this.#take(spec, kindOfProcess(workspace, spec.trusted)) ?? this.#start(workspace, spec.trusted);
    Object.assign(member, { runs: member.runs + 1, cwd: spec.cwd, sessionId: spec.sessionId });
    const run = member.process.run(spec, workspace, host);
    const finished = run.finished.then((end) => {
      if (end.kind === "failed" || end.kind === "crashed" || !member.process.usable) void member.end();
      else if (member.runs >= MOST_RUNS) void member.end().then(() => this.warm(workspace, spec.trusted));
      else {
        this.#processes.release(member);
        // Someone who has just continued a conversation is likely to do so again.
        if (spec.state === undefined) prepareSoon(member, workspace);
      }
      return end;
    });
    return { ...run, finished };
  }

  close(): Promise<void> {
    return this.#processes.close();
  }

  #start(workspace: PiWorkspace, trusted: boolean): Member {
    return this.#processes.start(() => {
      const process = new PiProcess(this.#options, this.#router, workspace, trusted);
      const kind = kindOfProcess(workspace, trusted);
      return { process, kind, runs: 0, cwd: workspace.cwd, exited: process.exited, end: () => process.end() };
    });
  }

  #take({ sessionId, cwd }: RunSpec, kind: string): Member | undefined {
    const fitting = this.#processes.idle.filter((spare) => spare.kind === kind && spare.process.usable);
    const member =
      fitting.find((spare) => spare.sessionId === sessionId) ??
      fitting.find((spare) => spare.sessionId === undefined && spare.cwd === cwd) ??
      fitting[0];
    if (!member) return undefined;
    clearTimeout(member.prepareTimer);
    this.#processes.take(member);
    return member;
  }
}

/** Opens a new conversation in an idle member, unless a run takes it first. */
function prepareSoon(member: Member, workspace: PiWorkspace): void {
  member.prepareTimer = setTimeout(() => {
    member.sessionId = undefined;
    member.process.prepare(workspace);
  }, PREPARE_AFTER_MS).unref();
}

function kindOfProcess({ env }: PiWorkspace, trusted: boolean): string {
  return `${trusted} ${kindOf(env)}`;
}
