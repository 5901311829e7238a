import {
  type Caller,
  type EventBody,
  firstMode,
  isWider,
  type Handlers,
  noSuchSession,
  type OperationName,
  type Output,
  type ParsedInput,
  Refusal,
  type Session,
  type SessionEvent,
  splitModelName,
  stillAtWork,
} from "@aos/protocol";
import type { LocalWorker } from "../local-worker.ts";
import { QUEUE, type SessionLocations } from "../session-locations.ts";
import { type Board, jobIdOf, type PostedTask } from "./board.ts";
import { undelivered } from "./ending.ts";
import { startingPoint } from "./repository.ts";
import { type QueuedTask, TASK_ID } from "./task.ts";
import { PUSH_AFTER_STOP_MS } from "./task-run.ts";

const POLL_MS = 2000;
/** A machine whose task gets its ending here throws its work away, so it must have given up on its push by then. */
const STOP_GRACE_MS = 2 * PUSH_AFTER_STOP_MS;

/** The session operations, for queued tasks. Such a task is a single turn, so the other operations do not apply. */
export function taskHandlers(
  local: LocalWorker,
  locations: SessionLocations,
  board: Board,
): Partial<Handlers<OperationName>> {
  const { server } = board;

  async function find(sessionId: string): Promise<PostedTask> {
    if (!TASK_ID.test(sessionId)) throw noSuchSession(sessionId);
    await server.ready();
    const task = await board.describe(sessionId);
    if (!task) throw noSuchSession(sessionId);
    return task;
  }

  const get = async (sessionId: string): Promise<Session> => (await find(sessionId)).session;

  /** Calls `look` whenever the task changes, until its result `isEnough` or the wait is over. */
  async function watch<Seen>(
    { sessionId, waitMs }: { sessionId: string; waitMs: number },
    look: () => Promise<Seen>,
    isEnough: (seen: Seen) => boolean,
    callerGone?: AbortSignal,
  ): Promise<Seen> {
    const deadline = Date.now() + waitMs;
    let hasNews = false;
    using _ = server.listen((changed = sessionId) => (hasNews ||= changed === sessionId));
    for (;;) {
      hasNews = false;
      const seen = await look();
      if (isEnough(seen) || Date.now() >= deadline || callerGone?.aborted) return seen;
      await server.changes.until(() => hasNews, Math.min(deadline - Date.now(), POLL_MS), callerGone);
    }
  }

  return {
    async "sessions.create"(input, { caller }) {
      const sessionId = await submit(local, board, input, caller);
      locations.note(sessionId, QUEUE);
      return { sessionId, after: 0, turn: 0 };
    },

    "sessions.get": ({ sessionId }) => get(sessionId),

    "sessions.wait": (input, { closed }) =>
      watch(
        input,
        () => get(input.sessionId),
        ({ ending }) => ending !== null,
        closed,
      ),

    "sessions.events"({ after, ...input }, { closed }) {
      const look = async (): Promise<Output<"sessions.events">> => {
        if (input.waitMs > 0 && server.outage) return { events: [], interruption: server.outage };
        const reading = find(input.sessionId).then(() => board.events(input.sessionId, after));
        const events = await (input.waitMs > 0 ? server.unlessAway(reading) : reading);
        return events ? { events } : { events: [], interruption: server.outage };
      };
      // The reader hears at once when an outage begins or ends.
      const wasDown = Boolean(server.outage);
      const isNews = ({ events, interruption }: Output<"sessions.events">): boolean =>
        events.length > 0 || Boolean(interruption) !== wasDown;
      return watch(input, look, isNews, closed);
    },

    async "sessions.stop"({ sessionId }) {
      const { lane, session } = await find(sessionId);
      if (session.ending) return session;
      // The machine that runs it delivers what it has. If none does, or that one is silent, the stop is written here.
      await board.askToStop(sessionId);
      await watch(
        { sessionId, waitMs: STOP_GRACE_MS },
        () => get(sessionId),
        ({ state }) => state !== "working",
      );
      const ending = undelivered(local.endings, { kind: "stopped", by: "user" });
      const wasStillOpen = await board.write({ sessionId, lane, token: "" }, { ending });
      if (wasStillOpen) await board.queue(lane).remove(jobIdOf(sessionId));
      return get(sessionId);
    },

    async "sessions.transcript"({ sessionId, maxCharacters }) {
      const { lastSeq } = await get(sessionId);
      const pages: SessionEvent[][] = [];
      for (let after = 0; after < lastSeq; after = pages.at(-1)?.at(-1)?.seq ?? lastSeq) {
        pages.push(await board.events(sessionId, after));
      }
      return { transcript: local.sessions.transcript(pages.flat(), maxCharacters) };
    },

    async "sessions.diff"({ sessionId }) {
      const { ending } = await get(sessionId);
      if (!ending) throw new Refusal(`Task ${sessionId} has delivered nothing yet. Wait for it first.`, "conflict");
      const diff = await board.diff(sessionId);
      if (diff !== null || !ending.branch) return { diff: diff ?? "", files: [], turns: [] };
      throw new Refusal(`This diff is too long for the queue. Fetch the branch ${ending.branch}.`, "conflict");
    },

    "sessions.undo": refuseRestoring,
    "sessions.redo": refuseRestoring,

    async "sessions.merge"({ sessionId }) {
      const branch = (await get(sessionId)).ending?.branch;
      const advice = branch ? `Fetch and merge ${branch} with git.` : "This one has delivered no branch.";
      throw new Refusal(`A queued task's work goes to the remote. ${advice}`, "conflict");
    },

    async "sessions.remove"({ sessionId }) {
      const { ending } = await get(sessionId);
      if (!ending) throw stillAtWork(sessionId);
      await board.remove(sessionId);
      locations.forget(sessionId);
      return { sessionId };
    },
  };
}

/** Gives the task's id. */
async function submit(
  { secrets, sessions, settings, git }: LocalWorker,
  board: Board,
  input: ParsedInput<"sessions.create">,
  caller: Caller,
): Promise<string> {
  const { agent, role, model, limits = {}, analyst, expect, attempts, escalate } = input;
  const mode = firstMode(input.mode, caller, settings.current().mode);
  if (input.prompt === undefined) throw new Refusal("A queued task needs a prompt.", "invalid", "prompt");
  const unfit = (["sessionId", "modelTools", "attached", "allow", "images", "mcpServers"] as const).find(
    (field) => input[field],
  );
  if (unfit) throw new Refusal(`A queued task cannot have ${unfit}.`, "invalid", unfit);
  for (const [field, names] of Object.entries({ model, escalate, analyst: analyst?.model })) {
    const short = [names ?? []].flat().find((name) => !splitModelName(name).id);
    if (short !== undefined)
      throw new Refusal(`A queued task's model is written as provider/model, not "${short}".`, "invalid", field);
  }
  if (input.check !== undefined && caller.maxMode !== undefined && isWider("auto", mode)) {
    const message =
      "This check counts as a shell call, and nobody can approve one on the queue. It needs auto or full mode.";
    throw new Refusal(message, "forbidden", "check");
  }
  const project = sessions.locateProject(input.project, caller);
  const env = secrets.withoutKeys(caller.env);
  const start = await startingPoint(git, project, env);
  const { prompt, check } = secrets.maskAll({ prompt: input.prompt, check: input.check });
  const sessionId = sessions.newId();
  const task: QueuedTask = {
    sessionId,
    title: sessions.titleOf(prompt),
    project,
    createdAt: Date.now(),
    ...start,
    prompt,
    expect,
    agent,
    role,
    model,
    mode,
    check,
    limits,
    analyst,
    attempts,
    escalate,
  };
  const wants = [model, ...(escalate ?? []), `${mode} mode`, check !== undefined && "checks", start.remote]
    .filter(Boolean)
    .join(", ");
  const firstEvents: EventBody[] = [
    { type: "notice", text: `Queued for a machine that has joined with: ${wants}.` },
    { type: "activity", activity: "queued" },
  ];
  await board.server.ready();
  await board.submit(task, firstEvents);
  return sessionId;
}

function refuseRestoring(): never {
  throw new Refusal("A queued task changes no files here. Its work is on a branch of the remote.", "conflict");
}
