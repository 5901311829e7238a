import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { ChangeSignal, messageOf, type Model } from "@aos/protocol";
import { type Job, Worker } from "bullmq";
import { TaskRun, type QueueHost } from "./task-run.ts";
import { type JobClaim, NEW_TASK, sessionIdOf } from "./board.ts";
import { undelivered } from "./ending.ts";
import { PREFIX } from "./server.ts";
import { type TaskNeeds, objectionTo, TASK_ID } from "./task.ts";
import { attemptsFolder, isAttempt } from "./attempts-folder.ts";

interface Running {
  attempt: TaskRun;
  provider: string;
  finished: Promise<void>;
}

const POLL_MS = 1000;
/** A task during which this many machines died is not given to another. */
const MAX_DEATHS = 3;

/** Takes tasks while there is room. Jobs are fetched by hand, since BullMQ's own concurrency counts only one lane. */
export class QueueConsumer {
  /** Undefined once this machine has left. */
  host: QueueHost | undefined;
  readonly #running = new Set<Running>();
  /** In the order in which they are asked, so that no lane starves another. */
  readonly #workers = new Map<string, Worker>();
  readonly #changes = new ChangeSignal();
  #hasNews = false;
  #isTaking = false;

  get tasks(): number {
    return this.#running.size;
  }

  join(host: QueueHost): void {
    this.host = host;
    this.#wake();
    if (!this.#isTaking) void this.#keepTaking(host);
  }

  leave(): void {
    this.host = undefined;
    this.#wake();
  }

  /** Gives the running tasks back, so that another machine need not wait for their leases to run out. */
  async handBack(): Promise<void> {
    this.leave();
    const running = [...this.#running];
    for (const { attempt } of running) attempt.abandon();
    await Promise.all(running.map(({ finished }) => finished));
  }

  async #keepTaking({ board, local }: QueueHost): Promise<void> {
    using _ = board.server.listen((news = NEW_TASK) => news === NEW_TASK && this.#wake());
    this.#isTaking = true;
    let lastProblem: string | undefined;
    while (this.host) {
      this.#hasNews = false;
      try {
        if (await this.#takeOne(this.host)) continue;
      } catch (error) {
        const problem = messageOf(error);
        if (problem !== lastProblem) local.warn("no queued task could be taken", problem);
        lastProblem = problem;
      }
      await this.#changes.until(() => this.#hasNews, POLL_MS);
    }
    this.#isTaking = false;
  }

  #wake(): void {
    this.#hasNews = true;
    this.#changes.announce();
  }

  async #takeOne(host: QueueHost): Promise<boolean> {
    const { board, local, terms } = host;
    const { maxAgents } = local.settings.current().tasks;
    const attempts = attemptsFolder(local.home);
    const ownTurns = local.sessions.running().filter((session) => !session.parentId && !isAttempt(attempts, session));
    const busy = this.tasks + ownTurns.length;
    if (busy >= maxAgents || this.tasks >= (terms.tasks ?? Infinity) || board.server.outage) return false;
    const order = [...this.#workers.keys()];
    const lanes: [string, TaskNeeds][] = [];
    for (const [lane, needs] of await board.lanes()) {
      const objection = objectionTo(needs, terms);
      if (objection) await board.tellWaiting(lane, `${hostname()} will not take it: ${objection}.`);
      else lanes.push([lane, needs]);
    }
    for (const [lane, needs] of lanes.toSorted(([a], [b]) => order.indexOf(a) - order.indexOf(b))) {
      const { waiting = 0, active = 0 } = await board.queue(lane).getJobCounts("waiting", "active");
      if (waiting + active === 0) continue;
      // It watches for dead machines too, so it is made even if nothing waits.
      const worker = await this.#workerFor(host, lane);
      const model = waiting > 0 ? await servedModel(host, needs) : undefined;
      if (waiting > 0 && !model)
        await board.tellWaiting(lane, `${hostname()} cannot take it now: it does not serve the models that it needs.`);
      if (!model || !(await this.#hasRoomFor(host, model))) continue;
      const token = randomUUID();
      const job = await worker.getNextJob(token, { block: false });
      if (!job) continue;
      // The lane moves to the end of the order.
      this.#workers.delete(lane);
      this.#workers.set(lane, worker);
      const sessionId = sessionIdOf(job.id ?? "");
      if (!TASK_ID.test(sessionId)) await job.moveToCompleted(null, token, false);
      else if (this.host !== host) await job.moveToWait(token);
      else this.#begin(host, job, { sessionId, lane, token }, model);
      return true;
    }
    return false;
  }

  /** A local server that does not say how many requests it works on at once is taken to work on one. */
  async #hasRoomFor({ local, terms, caller }: QueueHost, model: Model): Promise<boolean> {
    const using = [...this.#running].filter((running) => running.provider === model.provider).length;
    if (terms.tasks !== undefined || !model.local || using === 0) return true;
    return using < ((await local.slotsOf(model, caller.env)) ?? 1);
  }

  async #workerFor({ board, local }: QueueHost, lane: string): Promise<Worker> {
    const known = this.#workers.get(lane);
    if (known) return known;
    const { leaseMs } = local.settings.current().queue;
    const worker = new Worker(lane, null, {
      connection: board.server.redis,
      prefix: PREFIX,
      lockDuration: leaseMs,
      stalledInterval: Math.ceil(leaseMs / 6),
      maxStalledCount: MAX_DEATHS,
    }).on("error", () => {});
    this.#workers.set(lane, worker);
    await worker.startStalledCheckTimer();
    return worker;
  }

  #begin(host: QueueHost, job: Job, claim: JobClaim, { provider }: Model): void {
    const attempt = new TaskRun(host, claim, Math.trunc(job.attemptsStarted));
    const finished = runUnderLease(host, job, claim, attempt)
      .catch((error: unknown) => host.local.warn("a queued task was let go", messageOf(error)))
      .finally(() => {
        this.#running.delete(running);
        this.#wake();
      });
    const running = { attempt, provider, finished };
    this.#running.add(running);
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#workers.values()].map((worker) => worker.close(true)));
  }
}

/** Holds the job's lease while the attempt runs. Any result completes the job: only a death leads to another attempt. */
async function runUnderLease({ board, local }: QueueHost, job: Job, claim: JobClaim, attempt: TaskRun): Promise<void> {
  const { sessionId, token } = claim;
  const { leaseMs } = local.settings.current().queue;
  const checkForStop = async (): Promise<void> => {
    const { isAskedToStop, isOver } = await board.stopStatus(sessionId);
    if (isOver) attempt.abandon();
    else if (isAskedToStop) attempt.stop();
  };
  const renew = async (): Promise<void> =>
    (await job.extendLock(token, leaseMs)) ? checkForStop() : attempt.abandon();
  const renewing = setInterval(() => void renew().catch(() => {}), leaseMs / 6);
  using _ = board.server.listen((changed) => changed === sessionId && void checkForStop().catch(() => {}));
  try {
    if (job.stalledCounter < MAX_DEATHS) await attempt.run(job.data);
    else {
      const message = `${MAX_DEATHS} machines died or fell silent while they ran this task.`;
      await board.write(claim, { ending: undelivered(local.endings, { kind: "crashed", message }) });
    }
    const task = (await board.describe(sessionId))?.session;
    // Either fails if the job has passed to another machine.
    await (task && !task.ending ? job.moveToWait(token) : job.moveToCompleted(task?.state, token, false));
  } finally {
    clearInterval(renewing);
  }
}

/** The model that would run the task here, if this machine can use it just now. */
async function servedModel({ local, caller }: QueueHost, needs: TaskNeeds): Promise<Model | undefined> {
  const { models, chosen } = await local.client(caller).call("models.list", {});
  const usable = (name: string | null): Model | undefined =>
    models.find((model) => !model.obstacle && model.name.toLowerCase() === name?.toLowerCase());
  const others = [needs.analystModel ?? [], needs.escalate ?? []].flat();
  return others.every(usable) ? usable(needs.model ?? chosen) : undefined;
}
