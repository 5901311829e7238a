import { homedir } from "node:os";
import { resolve } from "node:path";
import { expandHome, type ToolAction } from "@aos/protocol";
import type { Arguments } from "../wire.ts";

const INTERNAL = /^(Skill|ToolSearch|TodoWrite|Task(Create|Get|List|Update)|AskUserQuestion|(Enter|Exit)PlanMode)$/;
const SHARED_NAMES = /^(Bash|Read|Edit|Write|Glob|Grep)$/;

/** In events, the tools that every agent has go by the same names. */
export function toolName(tool: string): string {
  return SHARED_NAMES.test(tool) ? tool.toLowerCase() : tool;
}

/** What a call would do. */
export function actionOf(tool: string, input: Arguments, cwd: string, home = homedir()): ToolAction {
  const text = (name: string): string => (typeof input[name] === "string" ? input[name] : "");
  const path = (name: string): string => resolve(cwd, expandHome(text(name).trim(), home));
  switch (tool) {
    case "Bash":
      return { kind: "shell", command: text("command"), cwd };
    case "Read":
      return { kind: "read", path: path("file_path") };
    case "Glob":
      return {
        kind: "list",
        path: resolve(path("path"), fixedFolderOf(text("pattern"), home)),
        pattern: text("pattern"),
      };
    case "Grep":
      return { kind: "search", path: path("path"), pattern: text("pattern"), include: text("glob") || undefined };
    case "Write":
      return { kind: "edit", changes: [{ path: path("file_path"), content: text("content") }] };
    case "Edit": {
      const edit = { oldText: text("old_string"), newText: text("new_string"), replaceAll: input.replace_all === true };
      return { kind: "edit", changes: [{ path: path("file_path"), edits: [edit] }] };
    }
    case "NotebookEdit":
      return { kind: "edit", changes: [{ path: path("notebook_path") }], patch: text("new_source") };
    case "Agent":
      // An isolated subagent gets a git worktree, or another machine.
      return { kind: input.isolation ? "other" : "internal" };
    default:
      return { kind: INTERNAL.test(tool) ? "internal" : "other" };
  }
}

/** A pattern that begins at the root, the home or a parent looks there, whatever the call's path is. */
function fixedFolderOf(pattern: string, home: string): string {
  if (!/^(\/|~\/|\.\.\/)/.test(pattern)) return ".";
  const [fixed = ""] = pattern.split(/[*?[{]/, 1);
  return expandHome(fixed.slice(0, fixed.lastIndexOf("/") + 1), home);
}

/** The call's arguments, changed so that it does what `mended` says. */
export function mendedInput(tool: string, input: Arguments, mended: ToolAction): Arguments {
  if (mended.kind === "shell") return { ...input, command: mended.command };
  if (mended.kind === "read") return { ...input, file_path: mended.path };
  if ("path" in mended) return { ...input, path: mended.path };
  const [change] = mended.kind === "edit" ? mended.changes : [];
  if (!change) return input;
  if (tool === "NotebookEdit") return { ...input, notebook_path: change.path };
  const [edit] = change.edits ?? [];
  const texts = edit ? { old_string: edit.oldText, new_string: edit.newText } : { content: change.content };
  return { ...input, file_path: change.path, ...texts };
}
