import { AgentName, DEFAULT_AGENT, Ending, EventBody, parseJson, type Session, type SessionEvent } from "@aos/protocol";
import { Queue, QueueKeys } from "bullmq";
import * as z from "zod";
import { PREFIX, type QueueServer } from "./server.ts";
import { laneOf, TaskNeeds, needsOf, QueuedTask } from "./task.ts";

/** A task's place in BullMQ, and the token of the attempt that holds its lock. */
export interface JobClaim {
  sessionId: string;
  lane: string;
  token: string;
}

export interface PostedTask {
  lane: string;
  session: Session;
}

const RunProgress = z.object({
  machine: z.string(),
  attempt: z.number(),
  model: z.string(),
  agent: AgentName,
});
const Summary = QueuedTask.omit({ prompt: true }).extend({ lane: z.string() });
const EventEnvelope = z.object({ at: z.number(), parentCallId: z.string().optional() });

export interface BoardUpdate {
  events?: (EventBody & Partial<z.infer<typeof EventEnvelope>>)[];
  progress?: z.infer<typeof RunProgress>;
  /** The first that is written is the task's one result. Nothing can be added after it. */
  ending?: Ending;
  diff?: string;
}

/** Published in place of an id when a task can be taken. */
export const NEW_TASK = "new";

const LANES = `${PREFIX}:lanes`;
const TASKS = `${PREFIX}:tasks`;
const KEPT_SECONDS = 30 * 24 * 3600;
const PAGE_EVENTS = 1000;

// The script checks the lock and writes in one atomic step, so that an attempt whose lock has passed to another machine
// can write nothing. An empty token skips the check, as when the user stops the task. The client sends a command again
// after a lost connection, so the id of the latest write is kept in `last`, and a repeat of it does nothing.
const WRITE = `
local task, events, lock = unpack(KEYS)
local token, id, fields, count = ARGV[1], ARGV[2], cjson.decode(ARGV[3]), #ARGV
if redis.call('HGET', task, 'last') == id then return 1 end
if redis.call('EXISTS', task) == 0 or redis.call('HEXISTS', task, 'ending') == 1 then return 0 end
if token ~= '' and redis.call('GET', lock) ~= token then return 0 end
for index = 4, count do redis.call('RPUSH', events, ARGV[index]) end
for name, value in pairs(fields) do redis.call('HSET', task, name, value) end
redis.call('HSET', task, 'last', id)
if fields.ending then
  redis.call('EXPIRE', task, ${KEPT_SECONDS})
  redis.call('EXPIRE', events, ${KEPT_SECONDS})
end
return 1`;

/** What every machine can see of the queued tasks: their state, events and result. BullMQ decides who runs them. */
export class Board {
  readonly server: QueueServer;
  readonly #queues = new Map<string, Queue>();
  readonly #told = new Map<string, { text: string; jobIds: Set<string> }>();

  constructor(server: QueueServer) {
    this.server = server;
  }

  queue(lane: string): Queue {
    const known = this.#queues.get(lane);
    if (known) return known;
    const queue = new Queue(lane, { connection: this.server.redis, prefix: PREFIX }).on("error", () => {});
    this.#queues.set(lane, queue);
    return queue;
  }

  async lanes(): Promise<[lane: string, needs: TaskNeeds][]> {
    return Object.entries(await this.server.redis.hgetall(LANES)).flatMap(([lane, json]) => {
      const needs = parse(TaskNeeds, json);
      return needs && laneOf(needs) === lane ? [[lane, needs]] : [];
    });
  }

  async submit(task: QueuedTask, firstEvents: EventBody[]): Promise<void> {
    const { sessionId, createdAt } = task;
    const { redis } = this.server;
    const needs = needsOf(task);
    const lane = laneOf(needs);
    await redis.hset(taskKey(sessionId), { summary: JSON.stringify(Summary.parse({ ...task, lane })) });
    await redis.hset(LANES, lane, JSON.stringify(needs));
    await this.write({ sessionId, lane, token: "" }, { events: firstEvents });
    await this.queue(lane).add("task", task, { jobId: jobIdOf(sessionId), removeOnComplete: true });
    await redis.zadd(TASKS, createdAt, sessionId);
    this.server.publish(NEW_TASK);
  }

  /** False if the task has its result already, or the claim no longer holds. */
  async write(
    { sessionId, lane, token }: JobClaim,
    { events = [], progress, ending, diff }: BoardUpdate,
  ): Promise<boolean> {
    const at = Date.now();
    const lines = [...events, ...(ending ? [{ type: "turn.ended", ...ending }] : [])];
    const fields = { updatedAt: String(at), progress: JSON.stringify(progress), ending: JSON.stringify(ending), diff };
    const keys = [taskKey(sessionId), eventsKey(sessionId), lockKey(lane, sessionId)];
    const values = [
      token,
      crypto.randomUUID(),
      JSON.stringify(fields),
      ...lines.map((e) => JSON.stringify({ at, ...e })),
    ];
    const written = await this.server.redis.eval(WRITE, keys.length, ...keys, ...values);
    this.server.publish(sessionId);
    return written === 1;
  }

  /** Adds a notice to each task that waits in a lane, unless this machine has told it the same before. */
  async tellWaiting(lane: string, text: string): Promise<void> {
    const jobIds = await this.queue(lane).getRanges(["waiting"], 0, -1);
    const told = this.#told.get(lane);
    this.#told.set(lane, { text, jobIds: new Set(jobIds) });
    for (const jobId of jobIds.filter((id) => told?.text !== text || !told.jobIds.has(id))) {
      await this.write({ sessionId: sessionIdOf(jobId), lane, token: "" }, { events: [{ type: "notice", text }] });
    }
  }

  async describe(sessionId: string): Promise<PostedTask | undefined> {
    const { redis } = this.server;
    const [summaryJson, progressJson, endingJson, updatedAt] = await redis.hmget(
      ...([taskKey(sessionId), "summary", "progress", "ending", "updatedAt"] as const),
    );
    const summary = parse(Summary, summaryJson);
    if (!summary) return undefined;
    const { lane, title, project, role, mode, limits, attempts, escalate, createdAt, remote, commit } = summary;
    const [isHeld, lastSeq] = await Promise.all([
      redis.exists(lockKey(lane, sessionId)),
      redis.llen(eventsKey(sessionId)),
    ]);
    const progress = parse(RunProgress, progressJson);
    const ending = parse(Ending, endingJson) ?? null;
    const session: Session = {
      sessionId,
      title,
      project,
      role,
      mode,
      limits,
      attempts,
      escalate,
      createdAt,
      ending,
      lastSeq,
      worktree: null,
      terminal: false,
      modelTools: false,
      parentId: null,
      analystId: null,
      approvals: [],
      agent: progress?.agent ?? summary.agent ?? DEFAULT_AGENT,
      model: ending?.model ?? progress?.model ?? null,
      pinnedModel: summary.model ?? null,
      check: summary.check ?? null,
      state: ending?.outcome ?? (isHeld ? "working" : "queued"),
      turnSeq: 0,
      updatedAt: Number(updatedAt) || createdAt,
      queue: { remote, commit, attempt: progress?.attempt ?? 0, takenBy: progress?.machine ?? null },
    };
    return { lane, session };
  }

  /** Those that a machine has taken, and the newest. Those that have expired are removed from the list on the way. */
  async newest(limit: number, project?: string): Promise<Session[]> {
    const found: Session[] = [];
    // The oldest run first, so in a long queue they are not among the newest.
    const taken = await this.#takenIds();
    const latest = await this.server.redis.zrevrange(TASKS, 0, project === undefined ? limit - 1 : -1);
    const ids = [...new Set([...taken, ...latest])];
    const most = taken.length + limit;
    for (let from = 0; from < ids.length && found.length < most; from += most) {
      const page = ids.slice(from, from + most);
      for (const [index, task] of (await Promise.all(page.map((id) => this.describe(id)))).entries()) {
        if (!task) await this.server.redis.zrem(TASKS, page[index] as string);
        else if (project === undefined || task.session.project === project) found.push(task.session);
      }
    }
    return found;
  }

  async #takenIds(): Promise<string[]> {
    const lanes = await this.lanes();
    const jobIds = await Promise.all(lanes.map(([lane]) => this.queue(lane).getRanges(["active"], 0, -1)));
    return jobIds.flat().map(sessionIdOf);
  }

  /** One page. An event's place in the list is its number. */
  async events(sessionId: string, after: number): Promise<SessionEvent[]> {
    const lines = await this.server.redis.lrange(eventsKey(sessionId), after, after + PAGE_EVENTS - 1);
    return lines.map((line, index) => ({
      ...(parse(EventBody, line) ?? { type: "notice", text: "An event in the queue could not be read." }),
      ...(parse(EventEnvelope, line) ?? { at: 0 }),
      sessionId,
      seq: after + index + 1,
    }));
  }

  diff(sessionId: string): Promise<string | null> {
    return this.server.redis.hget(taskKey(sessionId), "diff");
  }

  async askToStop(sessionId: string): Promise<void> {
    await this.server.redis.hset(taskKey(sessionId), "stop", 1);
    this.server.publish(sessionId);
  }

  async stopStatus(sessionId: string): Promise<{ isAskedToStop: boolean; isOver: boolean }> {
    const [stop, ending] = await this.server.redis.hmget(taskKey(sessionId), "stop", "ending");
    return { isAskedToStop: stop !== null, isOver: ending !== null };
  }

  async remove(sessionId: string): Promise<void> {
    await this.server.redis.del(taskKey(sessionId), eventsKey(sessionId));
    await this.server.redis.zrem(TASKS, sessionId);
    this.server.publish(sessionId);
  }
}

// BullMQ refuses an id that is all digits.
export const jobIdOf = (sessionId: string): string => `task-${sessionId}`;
export const sessionIdOf = (jobId: string): string => jobId.slice(jobIdOf("").length);
const taskKey = (sessionId: string): string => `${PREFIX}:task:${sessionId}`;
const eventsKey = (sessionId: string): string => `${PREFIX}:events:${sessionId}`;
const lockKey = (lane: string, sessionId: string): string =>
  `${new QueueKeys(PREFIX).toKey(lane, jobIdOf(sessionId))}:lock`;

/** Gives nothing for what is missing, or was not written by aos. */
function parse<Schema extends z.ZodType>(schema: Schema, json: string | null | undefined): z.infer<Schema> | undefined {
  return schema.safeParse(parseJson(json ?? "")).data;
}
