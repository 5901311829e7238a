// An analyst that judges after the coder has stopped. Its verdict revises how that turn ended.
import type { Ending, Verdict } from "@aos/protocol";
import { composeEnding } from "@aos/turn";
import type { Resources } from "../resources.ts";
import { logEarlyEnd } from "../sessions/early-end-log.ts";
import type { LiveSession } from "../sessions/session.ts";

/** Until the analyst has judged, the coder counts as working, so that nobody who waits is told Done too soon. */
export async function holdForReview(coder: LiveSession, analyst: LiveSession, review: Promise<Ending>): Promise<void> {
  coder.lateReviewer = analyst;
  coder.journal.append({ type: "activity", activity: "analysing" });
  coder.journal.saveRecord();
  await review;
  const { ending } = coder.record;
  if (coder.lateReviewer !== analyst || !ending) return;
  coder.end({ ...ending, warnings: [...ending.warnings, "The analyst gave no verdict."] });
}

export function applyLateVerdict(resources: Resources, coder: LiveSession, verdict: Verdict): void {
  const { ending } = coder.record;
  if (!ending) return;
  if (ending.outcome !== "done") return coder.end({ ...ending, verdict });
  if (verdict.verdict === "done") {
    return coder.end({ ...ending, verdict, verifiedBy: [...new Set([...ending.verifiedBy, "analyst" as const])] });
  }
  const cause = { kind: "analyst_objects", verdict } as const;
  const revised = composeEnding(cause, { ...ending, verdict });
  logEarlyEnd(resources, coder.record, cause, revised);
  coder.end(revised);
}
