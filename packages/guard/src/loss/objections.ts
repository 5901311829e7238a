import { type FileChange, plainText, predictText } from "../file-change.ts";
import { contentLines } from "../matching/lines.ts";
import { findPlaceholder } from "./placeholders.ts";

/** What a session knows of a file as it is now. */
export type FileKnowledge =
  | { kind: "whole" }
  /** The lines that it was shown, trimmed. */
  | { kind: "part"; lines: ReadonlySet<string> }
  | { kind: "none" }
  /** The file changed after the session saw it. */
  | { kind: "outdated" };

/** Why a change is not to be made as it was sent. */
export type WriteObjection =
  /** The text still has a wrapping, such as a code fence. */
  | { kind: "transport"; what: string }
  | { kind: "placeholder"; line: string; lostLines: number; isSure: boolean }
  | { kind: "read_footer"; line: string }
  | { kind: "emptied" }
  | { kind: "fragment"; lostLines: number }
  | { kind: "unread_part"; lostLines: number }
  | { kind: "unseen" }
  | { kind: "outdated" }
  | { kind: "empty_old_text" }
  | { kind: "not_utf8" }
  | { kind: "new_encoding" }
  /** The path is new, and is probably a misspelling of the `real` one. */
  | { kind: "twin"; real: string }
  | { kind: "invented_folder"; project: string }
  | { kind: "no_such_file"; offered: string[]; project: string };

/** The ends of partial reads by Pi, by OpenCode and by aos itself. */
const READ_FOOTER =
  /^[[(](?:Showing lines \d|\d+ more lines in file|Output capped at|The rest does not fit).{0,120}[\])]$/m;

/** Whatever a prompt with one of these asks for, it may leave a small part of a file. */
const MAY_SHORTEN =
  /\b(?:remov|delet|drop|keep|only|trim|short|split|mov|extract|simplif|rewrit|refactor|dedup|duplicat|clean|truncat|replac|reduc|strip|prun|filter|cut|rid|revert|reset|overwrit)/i;
const MANY_LINES = 20;

/** What a change to an existing text file would lose. `before` is plain text, and `prompt` is the user's. */
export function findLoss(
  change: FileChange,
  before: string,
  known: FileKnowledge,
  prompt: string,
): WriteObjection | undefined {
  if (before.trim() === "") return undefined;
  if (change.edits?.some(({ oldText }) => oldText === "")) return { kind: "empty_old_text" };
  const after = predictText(before, change);
  if (after === before) return undefined;
  if (!change.edits && known.kind === "outdated") return { kind: "outdated" };

  for (const { oldText, newText } of change.edits ?? [{ oldText: before, newText: after ?? before }]) {
    const line = READ_FOOTER.exec(plainText(newText))?.[0];
    if (line && !before.includes(line) && !prompt.includes(line)) return { kind: "read_footer", line };
    const placeholder = findPlaceholder(oldText, newText);
    if (placeholder) {
      return { kind: "placeholder", ...placeholder, isSure: placeholder.isSure && !prompt.includes(placeholder.line) };
    }
  }
  // An edit quotes what it removes, so it may empty a file of a few lines.
  const isEmptied = after?.trim() === "" && (!change.edits || contentLines(before).length > 3);
  if (isEmptied) return { kind: "emptied" };
  if (change.movedFrom !== undefined && known.kind !== "whole") return { kind: "unseen" };
  if (change.edits || after === undefined) return undefined;
  return findUnseenLoss(before, after, known) ?? (MAY_SHORTEN.test(prompt) ? undefined : findFragment(before, after));
}

/** A model that means to change one function often writes just that function, as if it were the whole file. */
function findFragment(before: string, after: string): WriteObjection | undefined {
  const [old, now] = [contentLines(before), contentLines(after)];
  const lostLines = old.length - now.length;
  if (lostLines < MANY_LINES || now.length > old.length / 3) return undefined;
  const oldLines = new Set(old);
  const copied = now.filter((line) => oldLines.has(line));
  return copied.length >= now.length / 2 ? { kind: "fragment", lostLines } : undefined;
}

/** A write that keeps every line that the model has not seen loses nothing, however the model came to know them. */
function findUnseenLoss(before: string, after: string, known: FileKnowledge): WriteObjection | undefined {
  if (known.kind === "whole") return undefined;
  const kept = new Set(contentLines(after));
  const wasShown = (line: string): boolean => known.kind === "part" && known.lines.has(line);
  const lostLines = contentLines(before).filter((line) => !kept.has(line) && !wasShown(line)).length;
  if (lostLines === 0) return undefined;
  return known.kind === "part" ? { kind: "unread_part", lostLines } : { kind: "unseen" };
}

/** Whether the same call, sent again, is taken as meant. The others would lose work however often they came. */
export function isAllowedOnRepeat(objection: WriteObjection): boolean {
  if (objection.kind === "placeholder") return !objection.isSure;
  return !["read_footer", "outdated", "empty_old_text", "not_utf8", "no_such_file"].includes(objection.kind);
}
