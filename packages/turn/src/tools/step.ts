import type { ToolCall, ToolResult } from "@aos/protocol";
import type { ToolRefusal } from "./decision.ts";

/** What became of one call that the model meant. */
export type ToolStep =
  /** `outputEnd` is kept only of a command, where a test runner's summary stands. */
  | { kind: "ran"; call: ToolCall; ok: boolean; outputEnd: string; isUnknownCommand: boolean }
  | { kind: "refused"; call: ToolCall; refusal: ToolRefusal }
  /** The agent turned it down: an unknown tool, or a bad argument. */
  | { kind: "rejected" }
  /** It never reached the agent. */
  | { kind: "lost"; how: "cut" | "broken" };

const KEPT_OUTPUT_CHARACTERS = 2000;
/** All that the shell printed, before or after the agent's line with the exit code. */
const NO_SUCH_COMMAND =
  /^(?:Exit code 127\n)?\S*sh: .{1,300}: (?:command not found|No such file or directory)\s*(?:Command exited with code 127\s*)?$/;

export function ranStep(call: ToolCall, { ok, output }: ToolResult): ToolStep {
  // The end is copied, because a slice of a string would keep the whole output in memory.
  const outputEnd = call.action.kind === "shell" ? structuredClone(output.slice(-KEPT_OUTPUT_CHARACTERS)) : "";
  return { kind: "ran", call, ok, outputEnd, isUnknownCommand: NO_SUCH_COMMAND.test(outputEnd) };
}

/** The shell command that a step ran, or "" for any other step. */
export function commandOf(step: ToolStep): string {
  return step.kind === "ran" && step.call.action.kind === "shell" ? step.call.action.command.trim() : "";
}

/** The files of an edit that succeeded, also if it was later reverted or wrote what was already there. */
export function editedPaths(step: ToolStep): string[] {
  const action = step.kind === "ran" && step.ok ? step.call.action : undefined;
  return action?.kind === "edit" ? action.changes.map(({ path }) => path) : [];
}

export function wasDenied(step: ToolStep | undefined): boolean {
  return step?.kind === "refused" && step.refusal.kind === "denied";
}

export function mayChangeFiles(step: ToolStep): boolean {
  return step.kind === "ran" && (step.call.action.kind === "edit" || step.call.action.kind === "shell");
}

export function onlyLooks({ action: { kind } }: ToolCall): boolean {
  return kind === "read" || kind === "list" || kind === "search";
}
