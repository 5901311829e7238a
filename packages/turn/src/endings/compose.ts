import { count, dropsQueue, type Ending, listed, NEXT_STEP, type Steps } from "@aos/protocol";
import type { Cause } from "./cause.ts";
import { describeCause } from "./wording.ts";

export interface EndingFacts extends Partial<Omit<Ending, "outcome" | "reason" | "notice">> {
  /** The titles of the steps that had begun, and have no result. */
  unfinished?: string[];
  queuedMessages?: number;
}

/** With no cause, the turn is Done. */
export function composeEnding(cause: Cause | undefined, facts: EndingFacts): Ending {
  const { text = "", usage = null, verdict, verifiedBy = [], warnings = [], model, attempts } = facts;
  const { steps = { toolCalls: 0, filesEdited: [], editsFailed: [] } } = facts;
  const description = cause && describeCause(cause);
  const finishReason = description?.finishReason ?? facts.finishReason ?? null;
  const shared = { finishReason, text, steps, usage, verdict, verifiedBy, warnings, model, attempts };
  if (!cause || !description) return { outcome: "done", reason: null, notice: null, ...shared };

  const { reason, message } = description;
  const how = { outcome: reason ? "ended_early" : "stopped", reason } as const;
  const dropped = dropsQueue(how) ? (facts.queuedMessages ?? 0) : 0;
  const notice = [message, finished(steps), ...notFinished(steps, facts.unfinished ?? [], dropped)];
  if (canContinue(cause)) notice.push(NEXT_STEP);
  return { ...how, notice: notice.join("\n"), ...shared, verifiedBy: [] };
}

/** False where the same request would only end in the same way. Those causes' own sentences say what to do. */
function canContinue(cause: Cause): boolean {
  switch (cause.kind) {
    case "cloud_declined":
    case "instructions_declined":
    case "nobody_to_ask":
    case "check_denied":
    case "project_deleted":
    case "loop":
      return false;
    case "gateway_gave_up":
    case "summary_failed":
      return !cause.failure.refused && cause.failure.reason !== "context";
    case "nothing_changed":
    case "nothing_ran":
    case "files_not_in_place":
      return cause.inaction !== "asked_user" && cause.inaction !== "denied";
    case "analyst_objects":
      return cause.verdict.verdict === "continue";
    default:
      return true;
  }
}

function finished({ toolCalls, filesEdited }: Steps): string {
  const edited = filesEdited.length > 0 ? `edited ${listed(filesEdited)}` : "no files edited";
  return `Finished: ${toolCalls > 0 ? count(toolCalls, "tool step") : "no tool steps"}; ${edited}.`;
}

function notFinished({ editsFailed }: Steps, unfinished: string[], droppedMessages: number): string[] {
  const items = [
    ...(editsFailed.length > 0 ? [`edits failed in ${listed(editsFailed)}`] : []),
    ...unfinished,
    ...(droppedMessages > 0 ? [`${count(droppedMessages, "queued message")}, now dropped`] : []),
  ];
  return items.length > 0 ? [`Not finished: ${items.join("; ")}.`] : [];
}
