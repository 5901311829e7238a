import { ambiguousId, type CallContext, type Fields, type OperationName, type Output, Refusal } from "@aos/protocol";
import type { LocalWorker } from "./local-worker.ts";
import { forward } from "./machines/forward.ts";
import type { Machines } from "./machines/machines.ts";
import type { SharedQueue } from "./queue/shared-queue.ts";
import { QUEUE, type Whereabout, type Whereabouts } from "./whereabouts.ts";

/** Where an operation can run, and where each session was last seen. */
export interface Places {
  local: LocalWorker;
  machines: Machines;
  queue: SharedQueue;
  whereabouts: Whereabouts;
}

export async function route(
  places: Places,
  name: OperationName,
  { machine, ...input }: Fields & { machine?: string },
  context: CallContext,
  here: () => unknown,
): Promise<unknown> {
  if (input.queue) {
    if (machine) throw new Refusal("A queued task goes to whichever machine is free, so it cannot name one.");
    return places.queue.serve(name, input, context);
  }
  if (machine) return forward(places, machine, name, input, context);
  if (name === "sessions.list") return withThoseElsewhere(places, (await here()) as never, input as never, context);
  const isAboutSession = name.startsWith("sessions.") && name !== "sessions.create" && "sessionId" in input;
  const { sessionId, place } = (isAboutSession && locate(places, input.sessionId as string)) || {};
  if (!place) return here();
  if (place === QUEUE) return places.queue.serve(name, { ...input, sessionId }, context);
  return forward(places, place, name, { ...input, sessionId }, context);
}

/** Gives nothing for a session of this machine. */
function locate({ local, whereabouts, queue }: Places, id: string): Whereabout | undefined {
  const start = id.trim().toLowerCase();
  const elsewhere = start ? whereabouts.startingWith(start) : [];
  if (elsewhere.length === 0 && !queue.isSet) return undefined;
  const here = local.sessions.idsStartingWith(start);
  if (new Set([...here, ...elsewhere.map(({ sessionId }) => sessionId)]).size > 1 && elsewhere.length > 0) {
    throw ambiguousId(id);
  }
  // A task that a colleague queued is found by its whole id.
  return here.length > 0 ? undefined : (elsewhere[0] ?? { sessionId: start, place: QUEUE });
}

async function withThoseElsewhere(
  { machines, queue, local }: Places,
  here: Output<"sessions.list">,
  { project, limit }: { project?: string; limit: number },
  { caller }: CallContext,
): Promise<Output<"sessions.list">> {
  const none = { sessions: [], notices: [] };
  const remote = project === undefined ? machines.trackedSessions(local.secrets.withoutKeys(caller.env), limit) : none;
  const queued = queue.isSet ? await queue.list(project, limit, caller) : none;
  const all = [...remote.sessions, ...queued.sessions, ...here.sessions.filter((each) => !queue.isAttempt(each))];
  const sessions = [...new Map(all.map((session) => [session.sessionId, session])).values()];
  return {
    version: here.version,
    sessions: sessions.toSorted((a, b) => b.updatedAt - a.updatedAt).slice(0, limit),
    notices: [...(remote.notices ?? []), ...(queued.notices ?? [])],
  };
}
