import type { Ending } from "./ending.ts";
import type { Activity, EventOf } from "./events.ts";
import type { Restoration } from "./file-changes.ts";
import type { SessionState } from "./session.ts";
import { listed } from "./words.ts";

export const STATE_LABELS: Record<SessionState, string> = {
  idle: "Ready",
  queued: "Queued",
  working: "Working",
  needs_approval: "Needs approval",
  done: "Done",
  ended_early: "Ended early",
  stopped: "Stopped",
};

/** Says what a Done rests on: "Done, verified by the check", or "Done, no files changed". */
export function endingLabel({ outcome, verifiedBy, steps }: Pick<Ending, "outcome" | "verifiedBy" | "steps">): string {
  const label = STATE_LABELS[outcome];
  if (outcome !== "done") return label;
  const verified = verifiedBy.length > 0 && `verified by the ${verifiedBy.join(" and the ")}`;
  return [label, verified, steps.filesEdited.length === 0 && "no files changed"].filter(Boolean).join(", ");
}

/** Why an attempt begins, in sentences. */
export function describeAttempt({ attempt, model, after, restored, copies }: EventOf<"attempt.started">): string {
  const kept = copies ? ` (its versions are in ${copies})` : "";
  const files = restored.length > 0 ? ` Put back: ${listed(restored)}${kept}.` : "";
  return `Attempt ${attempt - 1} ended early: ${after.message}${files} Attempt ${attempt} starts afresh, on ${model}.`;
}

const ACTIVITY_LABELS: Record<Activity, string> = {
  starting: "Starting the agent…",
  queued: "Queued…",
  waiting: "Waiting for the model…",
  streaming: "Writing…",
  retrying: "Retrying…",
  compacting: "Compacting context…",
  tool: "Running a tool…",
  approval: "Waiting for approval…",
  checking: "Running the check…",
  analysing: "The analyst is reading…",
};

/** "Waiting for the model… 0:42", or "Retrying in 4 s". */
export function activityLine({ activity, at, until }: EventOf<"activity">, now: number): string {
  if (until !== undefined && until > now) return `Retrying in ${Math.ceil((until - now) / 1000)} s`;
  const seconds = Math.max(0, Math.floor((now - at) / 1000));
  return `${ACTIVITY_LABELS[activity]} ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Windows are powers of two as often as round numbers: both 32768 and 32000 are called 32k. */
export function nominalWindow(tokens: number): number {
  return tokens % 1024 === 0 && tokens % 1000 !== 0 ? (tokens / 1024) * 1000 : tokens;
}

/** The period that the counts of a model's repairs and early ends cover. */
export const HEALTH_DAYS = 14;

/** "Undid turn 2: a.ts, b.ts." */
export function restorationLabel({ action, turn, files }: Restoration): string {
  return `${action === "undo" ? "Undid" : "Redid"} turn ${turn}: ${listed(files)}.`;
}

/** The last line of an ending's notice, where that can help. */
export const NEXT_STEP = 'Send "continue" to pick up from here.';
