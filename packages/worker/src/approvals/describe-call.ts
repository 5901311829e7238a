import { readFile, stat } from "node:fs/promises";
import type { Approval, FileChange, ToolCall } from "@aos/protocol";
import { displayPath, realTarget } from "@aos/workspace";
import { type Bounds, isPrivate } from "./policy.ts";

const TITLE_LENGTH = 200;
const MAX_DIFFED_BYTES = 1024 * 1024;
const DIFF_TIMEOUT_MS = 200;
const NEEDS_QUOTES = /[\p{C}\p{Zl}\p{Zp}"\\]/u;

/** One line for people: "Edit src/cart.ts". */
export function titleOf(
  call: Pick<ToolCall, "tool" | "action">,
  project: string,
  mask: (text: string) => string,
): string {
  const title = mask(wholeTitle(call, project)).trim();
  const line = title.slice(0, TITLE_LENGTH).split("\n")[0] ?? "";
  return line === title ? line : `${line.toWellFormed()} …`;
}

function wholeTitle({ tool, action }: Pick<ToolCall, "tool" | "action">, project: string): string {
  const shown = ({ path }: { path: string }): string => displayPath(project, path);
  switch (action.kind) {
    case "read":
      return `Read ${shown(action)}`;
    case "list":
      return action.pattern ? `Find ${action.pattern} in ${shown(action)}` : `List ${shown(action)}`;
    case "search":
      return `Search ${shown(action)} for ${action.pattern}`;
    case "edit":
      return `${action.changes[0]?.content === undefined ? "Edit" : "Write"} ${action.changes.map(shown).join(", ")}`;
    case "shell":
      return `Run ${action.command}`;
    default:
      return tool;
  }
}

/** All that the user would approve, uncut. */
export async function detailOf(
  { input, action }: ToolCall,
  bounds: Bounds,
): Promise<Pick<Approval, "detail" | "detailKind">> {
  if (action.kind === "shell") return { detailKind: "command", detail: action.command };
  if (action.kind !== "edit") return { detailKind: "text", detail: JSON.stringify(input, null, 2) ?? "" };
  const diffs =
    action.patch === undefined ? await Promise.all(action.changes.map((each) => diffOf(each, bounds))) : [action.patch];
  return { detailKind: "diff", detail: diffs.join("\n") };
}

/** The agent has not matched the edit yet, so this shows what the model asks for, in place where that is plain. */
async function diffOf({ path, content, edits = [] }: FileChange, bounds: Bounds): Promise<string> {
  const name = displayPath(bounds.project, path);
  const current = await currentText(path, bounds);
  if (content !== undefined) return unified(name, current, content);
  const diffs = edits.map(({ oldText, newText, replaceAll }) => {
    const parts = oldText ? current.split(oldText) : [];
    const isPlain = parts.length === 2 || (replaceAll && parts.length > 2);
    return isPlain ? unified(name, current, parts.join(newText)) : unified(name, `${oldText}\n`, `${newText}\n`);
  });
  return (await Promise.all(diffs)).join("");
}

async function unified(name: string, before: string, after: string): Promise<string> {
  const { createPatch, FILE_HEADERS_ONLY } = await import("diff");
  const options = { context: 3, timeout: DIFF_TIMEOUT_MS, headerOptions: FILE_HEADERS_ONLY };
  const marked = (mark: string, text: string): string => text.replaceAll(/^/gm, mark);
  const patch = createPatch(name, before, after, undefined, undefined, options);
  if (patch === undefined) return `${marked("-", before)}\n${marked("+", after)}\n`;
  // The library writes any letter outside ASCII in octal, as git does. Only a name that could mislead needs that.
  return NEEDS_QUOTES.test(name) ? patch : patch.replace(/^.*\n.*\n/, () => `--- ${name}\n+++ ${name}\n`);
}

async function currentText(path: string, bounds: Bounds): Promise<string> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats) return "";
  // The question is stored and sent to `notify.command`, whatever the answer, so it must not hold a private file's text.
  const isShown = stats.isFile() && stats.size <= MAX_DIFFED_BYTES && !isPrivate(path, realTarget(path), bounds);
  if (!isShown) return `[the ${stats.size} bytes that are there now]\n`;
  return readFile(path, "utf8").catch(() => "[what is there now cannot be read]\n");
}
