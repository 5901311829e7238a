import { renameSync } from "node:fs";
import { rm } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import { type Caller, type Ending, followEvents, messageOf, type QueueTerms, Refusal } from "@aos/protocol";
import type { TaskFailure, LocalWorker } from "../local-worker.ts";
import type { Board, JobClaim, BoardUpdate } from "./board.ts";
import { delivered, undelivered } from "./ending.ts";
import { Checkout } from "./repository.ts";
import { allowedRemote, branchOf, needsOf, objectionTo, QueuedTask } from "./task.ts";
import { attemptsFolder } from "./attempts-folder.ts";

/** On whose terms, and with whose environment, this machine takes tasks. */
export interface QueueHost {
  local: LocalWorker;
  board: Board;
  terms: QueueTerms;
  caller: Caller;
}

const MAX_DIFF_CHARACTERS = 4_000_000;
const EARLIER_BRANCHES = 20;
/** How long a push may take after a stop. Then it counts as failed, and the work is kept on this machine. */
export const PUSH_AFTER_STOP_MS = 60_000;

/** One machine's run of a queued task: a fresh checkout, an ordinary session in it, a branch and a result. */
export class TaskRun {
  readonly #host: QueueHost;
  readonly #claim: JobClaim;
  readonly #number: number;
  readonly #path: string;
  readonly #abandoned = new AbortController();
  readonly #stopped = new AbortController();
  readonly #pushCancelled = new AbortController();
  #localId: string | undefined;

  constructor(host: QueueHost, claim: JobClaim, number: number) {
    this.#host = host;
    this.#claim = claim;
    this.#number = number;
    this.#path = join(attemptsFolder(host.local.home), `${claim.sessionId}-${number}`);
  }

  /** Writes the task's result, unless the attempt is abandoned first. */
  async run(data: unknown): Promise<void> {
    try {
      await this.#work(data);
    } catch (error) {
      const message = `${hostname()} could not run the task: ${messageOf(error)}`;
      const cause: TaskFailure = this.#stopped.signal.aborted
        ? { kind: "stopped", by: "user" }
        : { kind: "error", message };
      await this.#write({ ending: undelivered(this.#host.local.endings, cause) });
    } finally {
      await this.#stopTurn();
      // The session's history is in the queue.
      await this.#host.local.sessions.removeWithin(this.#path, this.#host.caller.env);
      await rm(this.#path, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  /** Stops the turn because the user asked. The work so far is still delivered. */
  stop(): void {
    this.#stopped.abort();
    setTimeout(() => this.#pushCancelled.abort(), PUSH_AFTER_STOP_MS).unref();
    void this.#stopTurn();
  }

  /** The task is another machine's now, or will be. Nothing more is written. */
  abandon(): void {
    this.#abandoned.abort();
    this.#pushCancelled.abort();
    this.stop();
  }

  async #work(data: unknown): Promise<void> {
    const { local, terms, caller } = this.#host;
    const { sessionId } = this.#claim;
    const task = QueuedTask.safeParse(data).data;
    if (task?.sessionId !== sessionId) throw new Refusal("it is not a task that this version of aos can read.");
    const objection = objectionTo(needsOf(task), terms);
    if (objection) throw new Refusal(`${objection}.`);
    const again = this.#number > 1 ? ", from the start, as the last machine did not finish it" : "";
    if (!(await this.#write({ events: [{ type: "notice", text: `Running on ${hostname()}${again}.` }] }))) return;

    const branch = branchOf(sessionId, this.#number);
    const env = local.secrets.withoutKeys(caller.env);
    const checkout = new Checkout(local.git, this.#path, allowedRemote(task.remote, terms) as string, env);
    const project = await checkout.fetch(task, branch, this.#stopped.signal);
    const ending = await this.#runTurn(task, project);
    // Writing an empty update shows whether the claim still holds.
    if (!ending || !(await this.#write({}))) return;

    let result: BoardUpdate;
    try {
      const diff = await local.git.commitWork(
        this.#localId as string,
        { path: this.#path, branch, base: task.commit },
        env,
      );
      await checkout.push(branch, this.#pushCancelled.signal);
      result = {
        ending: delivered(local.endings, ending, branch),
        diff: diff.length > MAX_DIFF_CHARACTERS ? undefined : diff,
      };
    } catch (error) {
      result = this.#abandoned.signal.aborted ? {} : { ending: this.#undelivered(ending, error) };
    }
    const earlier = Array.from({ length: Math.min(this.#number - 1, EARLIER_BRANCHES) }, (_, index) => index + 1);
    await checkout.withdraw(sessionId, earlier);
    if (!(await this.#write(result))) await checkout.withdraw(sessionId, [this.#number]);
  }

  /** Runs the turn as any other task, and copies its events to the board. Gives nothing if the claim is lost. */
  async #runTurn(task: QueuedTask, project: string): Promise<Ending | undefined> {
    const { prompt, agent, role, model, mode, check, expect, limits, analyst, attempts, escalate } = task;
    const client = this.#host.local.client({ cwd: project, env: this.#host.caller.env });
    const choices = { agent, role, model, mode, check, expect, limits, analyst, attempts, escalate };
    // An approval from the queue would let its writers go past the mode that this machine set.
    const { sessionId } = await client.call("sessions.create", { project, prompt, ...choices, approvals: "refuse" });
    this.#localId = sessionId;
    if (this.#stopped.signal.aborted) void this.#stopTurn();
    for await (const page of followEvents(client, sessionId)) {
      const events = page.map(({ sessionId: _id, seq: _seq, ...event }) => event);
      const started = events.find((event) => event.type === "turn.started");
      const progress = started && {
        machine: hostname(),
        attempt: this.#number,
        model: started.model,
        agent: started.agent,
      };
      if (!(await this.#write({ events: events.filter(({ type }) => type !== "turn.ended"), progress }))) break;
      if (page.some(({ type }) => type === "turn.ended")) {
        return (await client.call("sessions.get", { sessionId })).ending ?? undefined;
      }
    }
    return undefined;
  }

  /** Work that never reached the remote is not Done, and is not thrown away. */
  #undelivered(turn: Ending, error: unknown): Ending {
    const kept = join(this.#host.local.home.worktrees, `undelivered-${this.#claim.sessionId}-${this.#number}`);
    renameSync(this.#path, kept);
    const message = `The work could not be delivered, and is in ${kept} on ${hostname()}. ${messageOf(error)}`;
    return undelivered(this.#host.local.endings, { kind: "error", message }, turn);
  }

  async #write(entry: BoardUpdate): Promise<boolean> {
    const { board, local } = this.#host;
    if (!this.#abandoned.signal.aborted && (await board.write(this.#claim, local.secrets.maskAll(entry)))) return true;
    this.abandon();
    return false;
  }

  async #stopTurn(): Promise<void> {
    const { local, caller } = this.#host;
    if (!this.#localId) return;
    // The session is gone if the attempt is over already.
    await local
      .client(caller)
      .call("sessions.stop", { sessionId: this.#localId })
      .catch(() => {});
  }
}
