import { resolve } from "node:path";
import type { EventOf, SessionEvent, Steps } from "@aos/protocol";
import type { CommandRun, Work } from "@aos/workspace";
import type { LiveSession } from "../sessions/session.ts";

interface TurnWork extends Work {
  isDone: boolean;
}

/** What all the session's turns did, members included. */
export function allWork(session: LiveSession): Work {
  return combined(session, turnsOf(session));
}

/** What the turns did since the last one that was Done, and so was committed. */
export function pendingWork(session: LiveSession): Work {
  const turns = turnsOf(session);
  return combined(session, turns.slice(turns.findLastIndex(({ isDone }) => isDone) + 1));
}

function turnsOf({ record, journal, turn }: LiveSession): TurnWork[] {
  const turns: TurnWork[] = [];
  let events: SessionEvent[] = [];
  for (const event of journal.all()) {
    if (["tool.started", "tool.finished", "attempt.started"].includes(event.type)) events.push(event);
    if (event.type !== "turn.ended") continue;
    turns.push({ ...workOf(events, event.steps, record.cwd), isDone: event.outcome === "done" });
    events = [];
  }
  return turn ? [...turns, { ...workOf(events, turn.steps, record.cwd), isDone: false }] : turns;
}

function workOf(events: SessionEvent[], { filesEdited }: Steps, cwd: string): Work {
  const open = new Map<string, EventOf<"tool.started">>();
  const changed = filesEdited.map((file) => resolve(cwd, file));
  const edited: string[] = [];
  const commands: CommandRun[] = [];
  // The first release stored neither field, and listed only the files that edits changed.
  const isRecorded = events.some((event) => event.type === "tool.started" && (event.edits ?? event.command));
  for (const event of events) {
    // A failed attempt may have committed its work, so putting that back is a change for the branch too.
    if (event.type === "attempt.started") changed.push(...event.restored.map((file) => resolve(cwd, file)));
    if (event.type === "tool.started") open.set(event.callId, event);
    const started = event.type === "tool.finished" && open.get(event.callId);
    if (!started) continue;
    if (event.ok) edited.push(...(started.edits ?? []));
    const text = isRecorded ? started.command : (started.input as { command?: unknown } | null)?.command;
    if (typeof text === "string") commands.push({ text, startedAt: started.at, endedAt: event.at, isRecorded });
  }
  return { folder: cwd, changed: [...changed, ...edited], edited: isRecorded ? edited : changed, commands };
}

function combined({ record }: LiveSession, turns: Work[]): Work {
  return {
    folder: record.cwd,
    changed: [...new Set(turns.flatMap(({ changed }) => changed))],
    edited: [...new Set(turns.flatMap(({ edited }) => edited))],
    commands: turns.flatMap(({ commands }) => commands),
  };
}
