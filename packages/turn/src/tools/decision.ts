import type { ToolAction } from "@aos/protocol";

export type ToolDecision = { kind: "run" } | { kind: "mended"; action: ToolAction } | ToolRefusal;

/** Why a call does not run. */
export type ToolRefusal =
  | { kind: "turn_over" }
  | { kind: "denied"; reason?: string }
  | { kind: "analyst_only_looks" }
  | { kind: "answer_expected" }
  /** It would spoil a file, or names one that does not exist. */
  | { kind: "guarded"; reason: string }
  | { kind: "loop" };

export const RUN: ToolDecision = { kind: "run" };

export const NO_RESULT = "The turn ended before this call had a result.";

/** What the model gets as the call's result. */
export function refusalText(refusal: ToolRefusal): string {
  switch (refusal.kind) {
    case "turn_over":
      return "The turn is over, so this call was not run.";
    case "denied":
      if (refusal.reason) return `The user did not allow this call, so it was not run. Their reason: ${refusal.reason}`;
      return "The user did not allow this call, so it was not run. Do not send it again. Do without it, or say what you need.";
    case "analyst_only_looks":
      return "You are an analyst, and may only read, list and search. This call was not run.";
    case "answer_expected":
      return "[aos] Not run: the user wants an answer, and no file changed. Say in your reply what you would change.";
    case "guarded":
      return refusal.reason;
    case "loop":
      return (
        "[aos] Not run: you are in a loop. You keep repeating the same call and getting the same result. " +
        "Do something different, or say what is in the way. If you repeat it again, the turn is stopped."
      );
  }
}
