import { type OperationName, type Output, Refusal } from "@aos/protocol";
import { forward } from "../machines/forward.ts";
import type { Services } from "../services.ts";
import { ambiguousId } from "../sessions/refusals.ts";
import { QUEUE, type Whereabout } from "../store/whereabouts.ts";
import type { CallContext } from "./handlers.ts";

type Fields = Record<string, unknown>;

/** Runs an operation where it belongs: on the machine that it names, wherever its session is, or with `here`. */
export async function route(
  services: Services,
  name: OperationName,
  { machine, ...input }: Fields & { machine?: string },
  context: CallContext,
  here: () => unknown,
): Promise<unknown> {
  if (input.queue) {
    if (machine) throw new Refusal("A queued task goes to whichever machine is free, so it cannot name one.");
    return services.queue.serve(name, input, context);
  }
  if (machine) return forward(services, machine, name, input, context);
  if (name === "sessions.list") return withThoseElsewhere(services, (await here()) as never, input as never, context);
  const isAboutSession = name.startsWith("sessions.") && name !== "sessions.create" && "sessionId" in input;
  const { sessionId, place } = (isAboutSession && locate(services, input.sessionId as string)) || {};
  if (!place) return here();
  if (place === QUEUE) return services.queue.serve(name, { ...input, sessionId }, context);
  return forward(services, place, name, { ...input, sessionId }, context);
}

/** Gives nothing for a session of this machine. */
function locate({ store, whereabouts, queue }: Services, id: string): Whereabout | undefined {
  const start = id.trim().toLowerCase();
  const elsewhere = start ? whereabouts.startingWith(start) : [];
  if (elsewhere.length === 0 && !queue.isSet) return undefined;
  const local = store.sessionsStartingWith(start).map(({ sessionId }) => sessionId);
  if (new Set([...local, ...elsewhere.map(({ sessionId }) => sessionId)]).size > 1 && elsewhere.length > 0) {
    throw ambiguousId(id);
  }
  // A task that a colleague queued is found by its whole id.
  return local.length > 0 ? undefined : (elsewhere[0] ?? { sessionId: start, place: QUEUE });
}

async function withThoseElsewhere(
  { machines, queue, catalog }: Services,
  local: Output<"sessions.list">,
  { project, limit }: { project?: string; limit: number },
  { caller }: CallContext,
): Promise<Output<"sessions.list">> {
  const none = { sessions: [], notices: [] };
  const remote = project === undefined ? machines.trackedSessions(catalog.withoutKeys(caller.env), limit) : none;
  const queued = queue.isSet ? await queue.list(project, limit, caller) : none;
  const all = [...remote.sessions, ...queued.sessions, ...local.sessions.filter((each) => !queue.isAttempt(each))];
  const sessions = [...new Map(all.map((session) => [session.sessionId, session])).values()];
  return {
    version: local.version,
    sessions: sessions.toSorted((a, b) => b.updatedAt - a.updatedAt).slice(0, limit),
    notices: [...(remote.notices ?? []), ...(queued.notices ?? [])],
  };
}
