import type { PiWorkspace } from "@aos/protocol";
import type { AgentRun, DriverOptions, RunEnd, RunHost, RunSpec } from "../driver.ts";
import { MOST_RUNS, type Pooled, ProcessPool } from "../process/index.ts";
import { kindOf } from "./spawn-pi.ts";
import type { Router } from "./link.ts";
import { PiProcess } from "./pi-process.ts";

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
}

/** Keeps a few Pi processes between runs, each with the conversation open that is most likely to come next. */
export class PiPool {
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
      this.#afterRun(member, spec, workspace, end);
      return end;
    });
    return { ...run, finished };
  }

  close(): Promise<void> {
    return this.#processes.close();
  }

  #afterRun(member: Member, spec: RunSpec, workspace: PiWorkspace, { kind }: RunEnd): void {
    if (kind === "failed" || kind === "crashed" || !member.process.usable) return void member.end();
    if (member.runs >= MOST_RUNS) return void member.end().then(() => this.warm(workspace, spec.trusted));
    this.#processes.release(member);
    // Someone who has just continued a conversation is likely to do so again. Otherwise a new one is opened ahead.
    if (spec.state !== undefined) return;
    this.#processes.whileIdle(member, PREPARE_AFTER_MS, () => {
      member.sessionId = undefined;
      member.process.prepare(workspace);
    });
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
    this.#processes.take(member);
    return member;
  }
}

function kindOfProcess({ env }: PiWorkspace, trusted: boolean): string {
  return `${trusted} ${kindOf(env)}`;
}
