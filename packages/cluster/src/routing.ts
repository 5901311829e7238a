import {
  ambiguousId,
  type CallContext,
  type Fields,
  matchesLabel,
  newestOf,
  type OperationName,
  type Output,
  type ParsedInput,
  Refusal,
  searchWords,
} from "@aos/protocol";
import type { LocalWorker } from "./local-worker.ts";
import { forward } from "./machines/forward.ts";
import type { Machines } from "./machines/machines.ts";
import type { SharedQueue } from "./queue/shared-queue.ts";
import { QUEUE, type SessionLocation, type SessionLocations } from "./session-locations.ts";

/** How many of the sessions on other machines, and of the queued tasks, a search looks at. */
const MOST_SEARCHED = 10_000;

/** Where an operation can run, and where each session was last seen. */
export interface Destinations {
  local: LocalWorker;
  machines: Machines;
  queue: SharedQueue;
  locations: SessionLocations;
}

export async function route(
  destinations: Destinations,
  name: OperationName,
  { machine, ...input }: Fields & { machine?: string },
  context: CallContext,
  here: () => unknown,
): Promise<unknown> {
  if (input.queue) {
    if (machine) throw new Refusal("A queued task goes to whichever machine is free, so it cannot name one.");
    return destinations.queue.serve(name, input, context);
  }
  if (machine) return forward(destinations, machine, name, input, context);
  if (name === "sessions.list")
    return withRemoteSessions(destinations, (await here()) as never, input as never, context);
  const isAboutSession = name.startsWith("sessions.") && name !== "sessions.create" && "sessionId" in input;
  const location = isAboutSession ? locate(destinations, input.sessionId as string) : undefined;
  if (!location) return here();
  const { sessionId, place } = location;
  if (place === QUEUE) return destinations.queue.serve(name, { ...input, sessionId }, context);
  return forward(destinations, place, name, { ...input, sessionId }, context);
}

/** Gives nothing for a session of this machine. */
function locate({ local, locations, queue }: Destinations, id: string): SessionLocation | undefined {
  const start = id.trim().toLowerCase();
  const elsewhere = start ? locations.startingWith(start) : [];
  if (elsewhere.length === 0 && !queue.isSet) return undefined;
  const here = local.sessions.idsStartingWith(start);
  const matches = new Set([...here, ...elsewhere.map(({ sessionId }) => sessionId)]);
  if (elsewhere.length > 0 && matches.size > 1) throw ambiguousId(id);
  // A task that a colleague queued is found by its whole id.
  return here.length > 0 ? undefined : (elsewhere[0] ?? { sessionId: start, place: QUEUE });
}

async function withRemoteSessions(
  { machines, queue, local }: Destinations,
  here: Output<"sessions.list">,
  { project, search = "", limit, includeActive }: ParsedInput<"sessions.list">,
  { caller }: CallContext,
): Promise<Output<"sessions.list">> {
  const none = { sessions: [], notices: [] };
  const words = searchWords(search);
  const depth = words.length > 0 ? MOST_SEARCHED : limit;
  const remote = project === undefined ? machines.trackedSessions(local.secrets.withoutKeys(caller.env), depth) : none;
  const queued = queue.isSet ? await queue.list(project, depth, caller) : none;
  const elsewhere = [...remote.sessions, ...queued.sessions].filter((session) => matchesLabel(session, words));
  const all = [...elsewhere, ...here.sessions.filter((each) => !queue.isAttempt(each))];
  const sessions = [...new Map(all.map((session) => [session.sessionId, session])).values()];
  return {
    version: here.version,
    sessions: newestOf(sessions, limit, includeActive && words.length === 0),
    notices: [...(remote.notices ?? []), ...(queued.notices ?? [])],
  };
}
