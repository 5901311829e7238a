import { dropsQueue, messageOf, type SessionEvent, type Steps, type Usage } from "@aos/protocol";
import { addUsage, composeEnding, NO_RESULT } from "@aos/turn";
import type { Services } from "../services.ts";
import { logEarlyEnd } from "./early-end-log.ts";
import type { LiveSession } from "./session.ts";
import { UnsentMessages } from "./unsent.ts";

const WORKER_DIED = { kind: "died", who: "worker" } as const;

/** Ends the turns that an earlier worker died in, from what their histories hold. */
export async function recoverSessions(services: Services): Promise<void> {
  for (const record of services.store.busySessions()) {
    const session = services.sessions.load(record);
    const files = await recoverChanges(services, session);
    const steps = record.underWay && { ...record.underWay, filesEdited: files ?? record.underWay.filesEdited };
    endCrashedTurn(services, session, steps ?? undefined);
  }
}

/** Gives the turn's files, with those of the steps that were cut short. */
async function recoverChanges({ changes, log }: Services, { record }: LiveSession): Promise<string[] | undefined> {
  try {
    await changes.recover(record, record.turns);
    return changes.history(record).turns.find(({ turn }) => turn === record.turns)?.files;
  } catch (error) {
    log.warn({ error: messageOf(error) }, "the changes of a crashed turn cannot be read");
    return undefined;
  }
}

function endCrashedTurn(services: Services, session: LiveSession, steps: Steps | undefined): void {
  const { record, journal } = session;
  const openSteps = new Map<string, { title: string; parentCallId?: string }>();
  const openApprovals = new Set<string>();
  const unsent = new UnsentMessages();
  let usage: Usage | null = null;
  let text = "";
  for (const event of journal.all(record.turnSeq)) {
    unsent.see(event);
    if (event.type === "tool.started") openSteps.set(event.callId, event);
    if (event.type === "tool.finished") openSteps.delete(event.callId);
    if (event.type === "approval.requested") openApprovals.add(event.approvalId);
    if (event.type === "approval.answered") openApprovals.delete(event.approvalId);
    if (event.type === "usage") usage = addUsage(usage, event);
    if (event.parentCallId) continue;
    if (event.type === "text") text += event.text;
    if (event.type === "tool.finished" || event.type === "attempt.started") text = "";
  }
  for (const approvalId of openApprovals)
    journal.append({ type: "approval.answered", approvalId, answer: "cancelled" });
  for (const [callId, { parentCallId }] of openSteps) {
    journal.append({ type: "tool.finished", callId, ok: false, output: NO_RESULT }, parentCallId);
  }
  const unfinished = [...openSteps.values()].map(({ title }) => title);
  const queuedMessages = queueLengthAfter(journal.all());
  const ending = composeEnding(WORKER_DIED, { steps, text, usage, unfinished, queuedMessages });
  if (!record.parentId) logEarlyEnd(services, record, WORKER_DIED, ending);
  session.end(ending, unsent);
}

/** It takes the whole history, since a message may have been queued several turns ago. */
function queueLengthAfter(events: Iterable<SessionEvent>): number {
  let length = 0;
  for (const event of events) {
    if (event.type === "message.queued" && !event.parentCallId) length++;
    if (event.type === "message.withdrawn" && !event.parentCallId) length--;
    if (event.type === "turn.ended") length = dropsQueue(event) ? 0 : Math.max(0, length - 1);
  }
  return length;
}
