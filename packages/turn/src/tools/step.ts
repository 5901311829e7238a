import type { ToolCall } from "@aos/protocol";
import type { ToolRefusal } from "./decision.ts";

/** What became of one call that the model meant. */
export type Step =
  | { kind: "ran"; call: ToolCall; ok: boolean }
  | { kind: "refused"; call: ToolCall; refusal: ToolRefusal }
  /** The agent turned it down: an unknown tool, or a bad argument. */
  | { kind: "rejected" }
  /** It never reached the agent. */
  | { kind: "lost"; how: "cut" | "broken" };

export function onlyLooks({ action: { kind } }: ToolCall): boolean {
  return kind === "read" || kind === "list" || kind === "search";
}
