import type { ToolAction } from "@aos/protocol";
import type { PiPaths } from "../installed-pi.ts";

type Input = Record<string, unknown>;

const textOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

/** What a call would do. An extension may replace a tool with one of another shape, and such a call is "other". */
export function describeCall(tool: string, input: Input, cwd: string, paths: PiPaths): ToolAction {
  const [path, pattern, command, content] = [input.path, input.pattern, input.command, input.content].map(textOf);
  const existing = (): string => paths.resolveReadPath(path || ".", cwd);
  if (tool === "read" && path !== undefined) return { kind: "read", path: existing() };
  if (tool === "ls") return { kind: "list", path: existing() };
  if (tool === "find") return { kind: "list", path: existing(), pattern };
  if (tool === "grep" && pattern !== undefined) {
    return { kind: "search", path: existing(), pattern, include: textOf(input.glob) };
  }
  if (tool === "write" && path !== undefined && content !== undefined) {
    return { kind: "edit", changes: [{ path: paths.resolveToCwd(path, cwd), content }] };
  }
  if (tool === "edit" && path !== undefined && isEditList(input.edits)) {
    return { kind: "edit", changes: [{ path: existing(), edits: input.edits }] };
  }
  if ((tool === "bash" || tool === "powershell") && command !== undefined) return { kind: "shell", command };
  // It only makes other tools visible, and their calls pass the gate.
  return { kind: tool === "tool_search" ? "internal" : "other" };
}

/** The arguments that make a call do what the worker mended it to. */
export function mendedInput(action: ToolAction): Input {
  if (action.kind === "shell") return { command: action.command };
  if (action.kind === "edit") return { ...action.changes[0] };
  return "path" in action ? { path: action.path } : {};
}

function isEditList(edits: unknown): edits is { oldText: string; newText: string }[] {
  const isEdit = (edit: Input | null): boolean => typeof edit?.oldText === "string" && typeof edit.newText === "string";
  return Array.isArray(edits) && edits.every(isEdit);
}
