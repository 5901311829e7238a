import type { Edit } from "../file-change.ts";
import { type Match, resembles } from "../matching/closest-match.ts";
import { type LineRange, linesIn, splitLines } from "../matching/lines.ts";
import { normalizeLayout } from "../matching/normalize.ts";
import type { SearchableFile } from "../matching/searchable-file.ts";

/** Shorter text is in most files by chance. */
const SHORTEST_DISTINCT_TEXT = 8;
const STRONG_MATCH = 0.5;

/**
 * Where a missed edit's new text already stands in place of its old text. A wrong yes lets a turn end with its work
 * undone, so the new text being somewhere in the file is not enough.
 */
export function findApplied(
  { oldText, newText }: Edit,
  file: SearchableFile,
  closest: Match | undefined,
): LineRange | undefined {
  if (changesOnlyLayout(oldText, newText)) return file.exact(newText)[0];
  const onlyAdds = normalizeLayout(newText).includes(normalizeLayout(oldText).trim());
  const onlyRemoves = normalizeLayout(oldText).includes(normalizeLayout(newText).trim());
  // The old text is still there, and was quoted with other white space.
  if (!onlyAdds && file.loose(oldText).length > 0) return undefined;

  const places = placesOf(newText, onlyRemoves, file);
  const there = closest && places.find(({ first, last }) => first <= closest.last && last >= closest.first);
  if (there) {
    const kept = new Set(splitLines(normalizeLayout(newText)));
    const dropped = splitLines(oldText).filter((line) => !kept.has(normalizeLayout(line)));
    const around = linesIn(file.lines, closest).filter((_, index) => !within(there, closest.first + index));
    const stillThere = around.slice(0, 20).some((line) => dropped.slice(0, 20).some((old) => resembles(line, old)));
    return stillThere ? undefined : there;
  }
  const isDistinct = places.length === 1 && normalizeLayout(newText).trim().length >= SHORTEST_DISTINCT_TEXT;
  return isDistinct && (closest?.score ?? 0) < STRONG_MATCH ? places[0] : undefined;
}

function placesOf(text: string, onlyRemoves: boolean, file: SearchableFile): LineRange[] {
  const whole = file.wholeLines(text);
  // The new text of a removal is also part of the unedited line, so only whole lines prove that it was made.
  if (whole.length > 0 || onlyRemoves) return whole;
  // `limit = 1` is not in `limit = 10`.
  const splitsWord = (edge: string | undefined, neighbour: string | undefined): boolean =>
    /^\w\w$/.test(`${edge ?? ""}${neighbour ?? ""}`);
  return file
    .exact(text)
    .slice(0, 100)
    .filter((place) => {
      const [before, after] = linesIn(file.lines, place).join("\n").split(text, 2);
      return !splitsWord(text[0], before?.at(-1)) && !splitsWord(text.at(-1), after?.[0]);
    });
}

function changesOnlyLayout(oldText: string, newText: string): boolean {
  return normalizeLayout(oldText).replaceAll("\n", "") === normalizeLayout(newText).replaceAll("\n", "");
}

function within({ first, last }: LineRange, line: number): boolean {
  return first <= line && line <= last;
}
