import { type Edit, plainText } from "../file-change.ts";
import { normalizeLayout, unescape } from "../matching/normalize.ts";
import { linesIn } from "../matching/lines.ts";
import { SearchableFile } from "../matching/searchable-file.ts";
import { type Miss, type MissReport, reportMiss } from "./miss-report.ts";

export interface ProposedEdit extends Pick<Miss, "name" | "text" | "isPrivate"> {
  edit: Edit;
  /** OpenCode's unified diff of what it is about to write. */
  diff: string;
}

/** Refuses what OpenCode's matcher accepted wrongly: it takes a similar block, or one of several equal ones. */
export function reviewMatch({ name, text, edit, diff, isPrivate }: ProposedEdit): MissReport | undefined {
  const oldText = plainText(edit.oldText);
  if (oldText.trim() === "") return undefined;
  const { removed, added } = readDiff(diff);
  if (edit.replaceAll && manglesDollars(edit.newText, added)) {
    const message = `${name} was not changed: replaceAll would mangle the "$" signs in the new text. Edit each place on its own, without replaceAll.`;
    return { alreadyApplied: false, message };
  }

  const file = new SearchableFile(text);
  const exactCount = file.exact(oldText).length;
  if (exactCount === 1 || (exactCount > 1 && edit.replaceAll)) return undefined;
  const refuse = (kind: "absent" | "ambiguous"): MissReport =>
    reportMiss({ name, text, edits: [edit], index: 0, kind, isPrivate });
  // A quote that equals one whole line is not ambiguous just because a longer line contains it too.
  const whole = file.wholeLines(oldText);
  const places = whole.length === 1 ? whole : file.find(oldText);
  if (places.length > 1 && !edit.replaceAll) return refuse("ambiguous");

  // Compared by content, because a diff may blame a neighbouring line that reads the same.
  const placeLines = new Set(places.flatMap((place) => linesIn(file.lines, place)));
  const quoted = new Set(normalizeLayout(["", oldText, unescape(oldText), ...placeLines].join("\n")).split("\n"));
  const overwritesUnquoted = removed.some((line) => !quoted.has(normalizeLayout(file.lines[line - 1] ?? "")));
  const changesNothing = removed.length + added.length === 0;
  return overwritesUnquoted || (changesNothing && places.length === 0) ? refuse("absent") : undefined;
}

/** OpenCode hands the new text to `String.replaceAll`, which expands these patterns. */
function manglesDollars(newText: string, added: string[]): boolean {
  const written = added.join("\n");
  return added.length > 0 && (newText.match(/\$[$&`']/g) ?? []).some((pattern) => !written.includes(pattern));
}

/** A library's parser would not do, as OpenCode strips the diff's indentation. Only markers and line numbers are sound. */
function readDiff(diff: string): { removed: number[]; added: string[] } {
  const removed: number[] = [];
  const added: string[] = [];
  let line: number | undefined;
  for (const row of diff.split("\n")) {
    const hunk = /^@@ -(\d+)/.exec(row);
    if (hunk) line = Number(hunk[1]);
    else if (line === undefined || row.startsWith("\\")) continue;
    else if (row.startsWith("+")) added.push(row.slice(1));
    else if (row.startsWith("-")) removed.push(line++);
    else line++;
  }
  return { removed, added };
}
