import { setTimeout as sleep } from "node:timers/promises";
import type { Client, EventOf, Session, SessionEvent } from "@aos/protocol";
import { connect, EXIT, followEvents, MAX_TIMER_MS, Refusal } from "@aos/protocol/client";
import { ringFor } from "../terminal/bell.ts";
import { complain, type JsonFlag, print, printJson } from "../terminal/output.ts";
import { oneLine } from "../terminal/safe-text.ts";
import { columns, truncate, style } from "../terminal/style.ts";
import { describeEnding, describeWaitingApproval } from "./describe.ts";
import { reconnectingOnce } from "./reconnecting.ts";
import { Transcript } from "./transcript.ts";

const WORST_LAST = ["done", "stopped", "ended_early"] as const;

interface WaitFlags extends JsonFlag {
  any?: boolean;
  /** In seconds. */
  timeout?: number;
}

type TurnEnded = EventOf<"turn.ended">;
type Show = (event: SessionEvent, session: Session) => void;

/** Only watches: Ctrl-C leaves the tasks running. */
export async function wait(ids: string[], { json, any, timeout }: WaitFlags): Promise<void> {
  process.exitCode = EXIT.stopped;
  const client = reconnectingOnce(await connect());
  const found = await Promise.all(ids.map((sessionId) => client.call("sessions.get", { sessionId })));
  const sessions = [...new Map(found.map((session) => [session.sessionId, session])).values()];
  const idle = sessions.find(({ state }) => state === "idle");
  if (idle) throw new Refusal(`Session ${idle.sessionId} has had no message, so there is nothing to wait for.`);

  const transcript = json || sessions.length > 1 ? undefined : new Transcript({ showsPrompts: true });
  const showInBrief: Show = json ? (event) => printJson(event) : showSummary;
  const showNow = transcript ? showWhole(transcript) : showInBrief;
  // A script reads the last line, which must not say Done for a batch that is not.
  const comesLast = ({ outcome }: TurnEnded): boolean => json === true && outcome !== "done";
  const endings: TurnEnded[] = [];
  let isOver = false;
  const show: Show = (event, session) => {
    if (isOver) return;
    showNow(event, session);
    if (!json) ringFor(event);
  };
  const following = sessions.map(async (session) => {
    const ending = await followUntilIdle(client, session, show);
    if (isOver) return;
    if (!comesLast(ending)) show(ending, session);
    endings.push(ending);
    isOver = any === true || endings.length === sessions.length;
  });
  const timeIsUp = timeout === undefined ? [] : [sleep(Math.min(timeout * 1000, MAX_TIMER_MS))];
  try {
    await Promise.race([any ? Promise.race(following) : Promise.all(following), ...timeIsUp]);
  } finally {
    transcript?.output.close();
  }
  const isTimedOut = !isOver;
  isOver = true;
  endings.sort((a, b) => WORST_LAST.indexOf(a.outcome) - WORST_LAST.indexOf(b.outcome));
  for (const ending of endings.filter(comesLast)) printJson(ending);
  process.exitCode = isTimedOut ? EXIT.timed_out : EXIT[endings.at(-1)?.outcome ?? "fault"];
  if (!isTimedOut) return;
  const ended = new Set(endings.map(({ sessionId }) => sessionId));
  const sessionIds = sessions.map(({ sessionId }) => sessionId).filter((sessionId) => !ended.has(sessionId));
  if (json) printJson({ type: "wait.timed_out", sessionIds });
  complain(`The time is up. Still at work: ${sessionIds.join(", ")}.`);
}

/** Shows the latest turn and the turns that are queued behind it. Gives the last ending, without showing it. */
async function followUntilIdle(client: Client, session: Session, show: Show): Promise<TurnEnded> {
  const { sessionId } = session;
  for await (const events of followEvents(client, sessionId, session.turnSeq)) {
    for (const event of events) {
      if (event.type === "turn.ended") {
        const { ending, state, turnSeq } = await client.call("sessions.get", { sessionId });
        // The session's own ending has the last word, since a late analyst may have revised it.
        if (state === ending?.outcome && turnSeq < event.seq) return { ...event, ...ending };
      }
      show(event, session);
    }
  }
  throw new Error(`The events of session ${sessionId} stopped before its ending.`);
}

function showWhole(transcript: Transcript): Show {
  return (event, session) => {
    transcript.show(event);
    const approval = waitingApproval(event, session);
    if (approval) transcript.output.lines(approval, "approval");
  };
}

/** With several sessions at once, this shows only what needs an answer, and how each ended. */
function showSummary(event: SessionEvent, session: Session): void {
  const news = event.type === "turn.ended" ? describeEnding(event) : waitingApproval(event, session);
  const title = truncate(oneLine(session.title), columns() - session.sessionId.length - 2);
  if (news) print(`${style.bold(session.sessionId)}  ${title}\n${news}\n`);
}

/** Passes over the approvals that had been answered before the wait began. */
function waitingApproval(event: SessionEvent, { sessionId, lastSeq, approvals }: Session): string | undefined {
  if (event.type !== "approval.requested") return undefined;
  const waits = event.seq > lastSeq || approvals.some(({ approvalId }) => approvalId === event.approvalId);
  return waits ? describeWaitingApproval(sessionId, event) : undefined;
}
