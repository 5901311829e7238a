// ACP gives a call's kind, places and diffs. The names in its input are each agent's own, and these are the usual ones.
import { resolve } from "node:path";
import type { Diff, ToolCallUpdate } from "@agentclientprotocol/sdk";
import type { FileChange, ToolAction, ToolResult } from "@aos/protocol";

const OTHER: ToolAction = { kind: "other" };
/** Qwen Code and Gemini CLI call a command complete whatever its exit code, which they write in a line of its result. */
const FAILED_COMMAND = /^Exit Code: [1-9]\d*$/m;

export function toolOf({ name, _meta, title, kind }: ToolCallUpdate): string {
  return name ?? stringIn(_meta, "toolName") ?? title ?? kind ?? "a tool";
}

/** What cannot be told for certain is "other", which every mode but `full` asks about. */
export function actionOf(call: ToolCallUpdate, cwd: string): ToolAction {
  const { kind, rawInput: input } = call;
  const named = call.locations?.map(({ path }) => path) ?? [];
  const given = named.length > 0 ? named : [stringIn(input, "file_path", "filePath", "path") ?? []].flat();
  const paths = [...new Set(given.map((path) => resolve(cwd, path)))];
  const [onlyPath] = paths.length === 1 ? paths : [];
  switch (kind) {
    case "execute":
      return commandIn(input, cwd);
    case "edit":
    case "delete":
      return editOf(call, paths, cwd);
    case "read":
      return onlyPath ? { kind: "read", path: onlyPath } : OTHER;
    case "search": {
      const path = paths.length === 0 && namesNoPlace(input) ? cwd : onlyPath;
      return path ? { kind: "search", path, pattern: stringIn(input, "pattern") ?? "anything" } : OTHER;
    }
    case "think":
      return { kind: "internal" };
    default:
      return OTHER;
  }
}

export function resultOf({ status, kind, content, rawOutput }: ToolCallUpdate): ToolResult {
  const texts = (content ?? []).flatMap((part) =>
    part.type === "content" && part.content.type === "text" ? part.content.text : [],
  );
  const raw = typeof rawOutput === "string" ? rawOutput : stringIn(rawOutput, "output");
  const output = texts.join("\n") || (raw ?? "");
  return { ok: status === "completed" && !(kind === "execute" && FAILED_COMMAND.test(output)), output };
}

/** Such a search is of the project. Any other text in the input may be a folder, under a name that aos does not know. */
function namesNoPlace(input: unknown): boolean {
  const fields = Object.entries(Object(input) as Record<string, unknown>);
  const isHarmless = ([name, value]: [string, unknown]): boolean => {
    if (name === "pattern" || typeof value === "number" || typeof value === "boolean") return true;
    return (name === "glob" || name === "include") && typeof value === "string" && !/^[/~]|\.\./.test(value);
  };
  return stringIn(input, "pattern") !== undefined && fields.every(isHarmless);
}

function commandIn(input: unknown, project: string): ToolAction {
  const command = stringIn(input, "command", "cmd");
  const folder = stringIn(input, "cwd", "workdir", "directory", "dir_path");
  if (command === undefined) return OTHER;
  return { kind: "shell", command, ...(folder && { cwd: resolve(project, folder) }) };
}

function editOf({ content, rawInput }: ToolCallUpdate, paths: string[], cwd: string): ToolAction {
  const diffs = (content ?? []).filter((part) => part.type === "diff");
  const byPath = Map.groupBy(diffs, ({ path }) => resolve(cwd, path));
  if (diffs.length > 0 && paths.every((path) => byPath.has(path))) {
    return { kind: "edit", changes: Array.from(byPath, ([path, parts]) => changeOf(path, parts, rawInput)) };
  }
  // Without a diff of each file, the user is shown the call's input.
  const changes = [...new Set([...paths, ...byPath.keys()])].map((path) => ({ path }));
  return { kind: "edit", changes, patch: JSON.stringify(rawInput ?? {}, null, 2) };
}

/** An agent may show a small edit as the whole file before and after, while the guards need what the model wrote. */
function changeOf(path: string, diffs: Diff[], input: unknown): FileChange {
  const [first] = diffs;
  if (first && diffs.length === 1) {
    if (!first.oldText || stringIn(input, "content") === first.newText) return { path, content: first.newText };
    const oldText = stringIn(input, "old_string", "oldString");
    const newText = stringIn(input, "new_string", "newString");
    const isSameEdit = oldText && newText !== undefined && first.oldText.split(oldText).join(newText) === first.newText;
    if (isSameEdit) return { path, edits: [{ oldText, newText, replaceAll: first.oldText.split(oldText).length > 2 }] };
  }
  return { path, edits: diffs.map(({ oldText, newText }) => ({ oldText: oldText ?? "", newText })) };
}

function stringIn(object: unknown, ...names: string[]): string | undefined {
  const fields = Object(object) as Record<string, unknown>;
  return names.map((name) => fields[name]).find((value) => typeof value === "string");
}
