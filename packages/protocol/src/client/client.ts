import type { Ending } from "../ending.ts";
import type { SessionEvent } from "../events.ts";
import type { Input, OperationName, Output } from "../operations/index.ts";
import type { Session } from "../session.ts";

/** The worker's operations, over any transport. */
export interface Client {
  /** A client that serves MCP ends the call's work in the worker when `signal` aborts. */
  call<Name extends OperationName>(name: Name, input: Input<Name>, signal?: AbortSignal): Promise<Output<Name>>;
}

const POLL_MS = 25_000;

/** Yields a session's events after `after`, a page at a time, until aborted. A slow reader holds up nobody. */
export async function* followEvents(
  client: Client,
  sessionId: string,
  after = 0,
  signal?: AbortSignal,
): AsyncGenerator<SessionEvent[]> {
  while (!signal?.aborted) {
    const { events } = await client.call("sessions.events", { sessionId, after, waitMs: POLL_MS });
    if (signal?.aborted) return;
    after = events.at(-1)?.seq ?? after;
    if (events.length > 0) yield events;
  }
}

/** Yields a session's events after `after`, as far as they went when it was described. */
export async function* readEvents(
  client: Client,
  { sessionId, lastSeq }: Pick<Session, "sessionId" | "lastSeq">,
  after = 0,
): AsyncGenerator<SessionEvent> {
  while (after < lastSeq) {
    const { events } = await client.call("sessions.events", { sessionId, after });
    yield* events;
    after = events.at(-1)?.seq ?? lastSeq;
  }
}

/** Whoever stops a turn does not want the next to start, and after a crash the user should look first. */
export function dropsQueue({ outcome, reason }: Pick<Ending, "outcome" | "reason">): boolean {
  return outcome === "stopped" || reason === "crashed";
}

/**
 * Yields the events of the turn that a message led to, up to its `turn.ended`, or the ending that dropped it.
 * Of the turns ahead it yields only the approvals, since the message waits for their answers too.
 */
export async function* followTurn(client: Client, sent: Output<"sessions.send">): AsyncGenerator<SessionEvent> {
  let turnsBefore = sent.turn;
  for await (const events of followEvents(client, sent.sessionId, sent.after)) {
    for (const event of events) {
      const isLast = event.type === "turn.ended" && (turnsBefore === 0 || dropsQueue(event));
      if (turnsBefore === 0 || isLast || event.type.startsWith("approval.")) yield event;
      if (isLast) return;
      if (turnsBefore > 0 && (event.type === "turn.ended" || event.type === "message.withdrawn")) turnsBefore--;
    }
  }
}
