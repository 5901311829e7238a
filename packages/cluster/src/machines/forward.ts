import { isAbsolute, relative, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type CallContext,
  type Caller,
  type Client,
  type Fields,
  followTurn,
  onlyReads,
  type OperationName,
  operations,
  type Output,
  Refusal,
  type Session,
} from "@aos/protocol";
import type { LocalWorker } from "../local-worker.ts";
import type { SessionLocations } from "../session-locations.ts";
import type { Machines } from "./machines.ts";
import { UnreachableError } from "./ssh.ts";

const RECONNECT_MS = 30_000;
const STOP_RECONNECT_MS = 10 * 60_000;
const ASK_AGAIN_MS = 1000;

/** Runs an operation on another machine. Of the caller, only the widest mode goes with it. */
export async function forward(
  { local, machines, locations }: { local: LocalWorker; machines: Machines; locations: SessionLocations },
  machine: string,
  name: OperationName,
  input: Fields,
  context: CallContext,
): Promise<unknown> {
  const { sessions, secrets } = local;
  const { caller } = context;
  const link = machines.link(machine);
  const client = (reconnectMs: number): Client => ({
    call(name, input: Fields) {
      const folders = typeof input.project === "string" ? foldersFor(input.project, caller) : [];
      const delivery = { env: secrets.withoutKeys(caller.env), changes: !onlyReads(operations[name]), reconnectMs };
      return link.send({ name, input, folders, maxMode: caller.maxMode }, delivery).catch((error: unknown) => {
        const wasRemovedThere = error instanceof Refusal && error.kind === "not_found" && error.field === "sessionId";
        if (wasRemovedThere) locations.forget(input.sessionId as string);
        throw error;
      }) as Promise<never>;
    },
  });
  const look = async (sessionId: string): Promise<Session | undefined> => {
    const session = await client(0)
      .call("sessions.get", { sessionId })
      .catch(() => undefined);
    return session && machines.see(session, machine);
  };

  switch (name) {
    case "sessions.create":
    case "sessions.send": {
      // The turn is tied to the caller here, and not to the link, which may drop.
      const interactive = input.interactive ?? input.attached;
      const sent = await client(RECONNECT_MS).call(name, { ...input, attached: false, interactive } as never);
      locations.note(sent.sessionId, machine);
      const session = await look(sent.sessionId);
      if (session) locations.track(session);
      sessions.announce();
      if (input.attached && context.closed) stopWhenGone(client(STOP_RECONNECT_MS), sent, context.closed);
      return sent;
    }
    case "sessions.events":
      try {
        const page = await client(input.waitMs ? 0 : RECONNECT_MS).call(name, input as never);
        if (page.events.some(({ type }) => type === "turn.ended")) await look(input.sessionId as string);
        return page;
      } catch (error) {
        const isDropped = error instanceof UnreachableError && error.state === "unreachable";
        if (!isDropped || !input.waitMs) throw error;
        // The reader asks again from its last event, for as long as it likes.
        await sleep(Math.min(input.waitMs as number, ASK_AGAIN_MS));
        return { events: [], interruption: error.message };
      }
    case "sessions.list": {
      const list = await client(RECONNECT_MS).call(name, input);
      return { ...list, sessions: list.sessions.map((session) => machines.see(session, machine)) };
    }
    case "sessions.remove": {
      const removed = await client(RECONNECT_MS).call(name, input as never);
      locations.forget(removed.sessionId);
      sessions.announce();
      return removed;
    }
    default: {
      const output = await client(RECONNECT_MS).call(name, input as never);
      const isSession = operations[name].output === operations["sessions.get"].output;
      return isSession ? machines.see(output as Session, machine) : output;
    }
  }
}

/** A folder in this home means the same place in that home, if there is one, and otherwise the same path. */
export function foldersFor(project: string, { cwd, env }: Caller): string[] {
  if (/^~(\/|$)/.test(project)) return [`.${project.slice(1)}`];
  const path = resolve(cwd, project);
  const inHome = env.HOME && isAbsolute(env.HOME) ? relative(env.HOME, path) : "..";
  return /^\.\.(\/|$)/.test(inHome) ? [path] : [`./${inHome}`, path];
}

/** Stops the turn that a message led to, and no other, once whoever sent it has gone. */
function stopWhenGone(client: Client, sent: Output<"sessions.send">, gone: AbortSignal): void {
  const { sessionId } = sent;
  async function stop(): Promise<void> {
    const { ending, lastSeq } = await client.call("sessions.get", { sessionId });
    if (ending) return;
    let hasBegun = sent.turn === 0;
    for await (const { type, seq } of followTurn(client, sent)) {
      hasBegun ||= type === "turn.started";
      if (!hasBegun || type === "turn.ended" || seq < lastSeq) continue;
      await client.call("sessions.stop", { sessionId });
      return;
    }
  }
  const onGone = (): void => void stop().catch(() => {});
  if (gone.aborted) onGone();
  else gone.addEventListener("abort", onGone);
}
