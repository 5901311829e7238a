import type { Reason } from "@aos/protocol";
import type { Cause } from "@aos/turn";

/** What may help after an attempt has ended early. */
export type NextAttempt = "fresh_attempt" | "next_model" | "none";

/** The gateway gives these when its retries are spent, or the server refuses the account or the request. */
const SERVER_FAULTS: Reason[] = ["error", "cut_off", "stalled"];

export function nextAttemptAfter(cause: Cause): NextAttempt {
  switch (cause.kind) {
    // The user has decided, or has to.
    case "stopped":
    case "cloud_declined":
    case "instructions_declined":
    case "nobody_to_ask":
    case "check_denied":
    case "limit":
      return "none";
    // The model is not at fault, and its work may be good.
    case "died":
    case "error":
    case "analyst_silent":
    case "undelivered":
      return "none";
    // The user should see this before anything else runs there.
    case "project_deleted":
      return "none";
    // No model can pass a check that was mistyped.
    case "check_failed":
      return cause.lacksProgram ? "none" : "fresh_attempt";
    case "analyst_objects":
      return cause.verdict.verdict === "continue" ? "fresh_attempt" : "none";
    case "gateway_gave_up":
    case "summary_failed":
      return SERVER_FAULTS.includes(cause.failure.reason) ? "next_model" : "fresh_attempt";
    case "request_failed":
      return "next_model";
    case "stalled":
      return cause.during === "agent" ? "fresh_attempt" : "next_model";
    default:
      return "fresh_attempt";
  }
}
