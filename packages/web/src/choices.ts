import type { Mode } from "@aos/protocol/browser";

export const MODES: Record<Mode, string> = { ask: "Ask first", edits: "Edits", auto: "Auto", full: "Full access" };

export const MODE_HINTS: Record<Mode, string> = {
  ask: "Reads the project freely, and asks before all else.",
  edits: "Edits the project freely, and asks before commands.",
  auto: "Edits the project, and runs commands in a sandbox.",
  full: "Edits and runs anything, without asking.",
};

/** What the next turn must yield. "auto" leaves it to the worker, which reads the prompt. */
export const EXPECTATIONS = { auto: "Any result", change: "Must change files", answer: "Answer only" };
export type ExpectationChoice = keyof typeof EXPECTATIONS;
