import type { PiWorkspace } from "@aos/protocol";
import type { AgentRun, DriverOptions, RunHost, RunSpec } from "../driver.ts";
import { kindOf } from "./blank-pi.ts";
import type { Switchboard } from "./link.ts";
import { PiProcess } from "./pi-process.ts";

const MOST_SPARES = 2;
/** Each session leaves a little behind in Pi's memory. */
const MOST_RUNS = 40;
/** Long enough for the worker's own follow-up to find the conversation still open. */
const PREPARE_AFTER_MS = 100;

interface Member {
  process: PiProcess;
  /** Only a run of the same kind can use it. */
  kind: string;
  runs: number;
  cwd: string;
  /** The session whose conversation it has open. */
  sessionId?: string;
  timers: NodeJS.Timeout[];
}

/** Keeps a few Pi processes between runs, each with the conversation open that is most likely to come next. */
export class Pool {
  readonly #options: DriverOptions;
  readonly #switchboard: Switchboard;
  readonly #members = new Set<Member>();
  /** The one that has waited longest comes first. */
  #spares: Member[] = [];
  #closed = false;

  constructor(options: DriverOptions, switchboard: Switchboard) {
    this.#options = options;
    this.#switchboard = switchboard;
  }

  warm(workspace: PiWorkspace, trusted: boolean): void {
    const kind = kindOfProcess(workspace, trusted);
    if (this.#closed || this.#spares.some((spare) => spare.kind === kind)) return;
    this.#keep(this.#start(workspace, trusted));
  }

  run(spec: RunSpec, workspace: PiWorkspace, host: RunHost): AgentRun {
    const member = this.#take(spec, kindOfProcess(workspace, spec.trusted)) ?? this.#start(workspace, spec.trusted);
    Object.assign(member, { runs: member.runs + 1, cwd: spec.cwd, sessionId: spec.sessionId });
    const run = member.process.run(spec, workspace, host);
    const finished = run.finished.then((end) => {
      if (end.kind === "failed" || end.kind === "crashed" || !member.process.usable) void member.process.end();
      else if (member.runs >= MOST_RUNS) void member.process.end().then(() => this.warm(workspace, spec.trusted));
      // Someone who has just continued a conversation is likely to do so again.
      else this.#keep(member, spec.state === undefined ? workspace : undefined);
      return end;
    });
    return { ...run, finished };
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#members].map(({ process }) => process.end()));
  }

  #start(workspace: PiWorkspace, trusted: boolean): Member {
    const process = new PiProcess(this.#options, this.#switchboard, workspace, trusted);
    const member: Member = {
      process,
      kind: kindOfProcess(workspace, trusted),
      runs: 0,
      cwd: workspace.cwd,
      timers: [],
    };
    this.#members.add(member);
    void process.exited.then(() => {
      this.#members.delete(member);
      this.#release(member);
    });
    return member;
  }

  #take({ sessionId, cwd }: RunSpec, kind: string): Member | undefined {
    const fitting = this.#spares.filter((spare) => spare.kind === kind && spare.process.usable);
    const member =
      fitting.find((spare) => spare.sessionId === sessionId) ??
      fitting.find((spare) => spare.sessionId === undefined && spare.cwd === cwd) ??
      fitting[0];
    if (member) this.#release(member);
    return member;
  }

  /** With a workspace, it soon opens a new conversation there. */
  #keep(member: Member, workspace?: PiWorkspace): void {
    const letGo = (spare: Member): void => {
      this.#release(spare);
      void spare.process.end();
    };
    const prepare = (next: PiWorkspace): void => {
      member.sessionId = undefined;
      member.process.prepare(next);
    };
    member.timers.push(setTimeout(letGo, this.#options.settings().worker.agentIdleMs, member).unref());
    if (workspace) member.timers.push(setTimeout(prepare, PREPARE_AFTER_MS, workspace).unref());
    this.#spares.push(member);
    this.#spares.slice(0, -MOST_SPARES).forEach(letGo);
  }

  #release(member: Member): void {
    member.timers.splice(0).forEach(clearTimeout);
    this.#spares = this.#spares.filter((spare) => spare !== member);
  }
}

function kindOfProcess({ env }: PiWorkspace, trusted: boolean): string {
  return `${trusted} ${kindOf(env)}`;
}
