import type { Edit } from "../file-change.ts";
import { type Match, resembles } from "../matching/closest-match.ts";
import { type LineRange, linesIn, splitLines } from "../matching/lines.ts";
import { squeeze } from "../matching/forgiveness.ts";
import type { SearchableFile } from "../matching/searchable-file.ts";

/** Shorter text is in most files by chance. */
const SHORTEST_TELLING_TEXT = 8;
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
  const onlyAdds = squeeze(newText).includes(squeeze(oldText).trim());
  const onlyRemoves = squeeze(oldText).includes(squeeze(newText).trim());
  // The old text is still there, and was quoted with other white space.
  if (!onlyAdds && file.loose(oldText).length > 0) return undefined;

  const places = placesOf(newText, onlyRemoves, file);
  const there = closest && places.find(({ first, last }) => first <= closest.last && last >= closest.first);
  if (there) {
    const kept = new Set(splitLines(squeeze(newText)));
    const dropped = splitLines(oldText).filter((line) => !kept.has(squeeze(line)));
    const around = linesIn(file.lines, closest).filter((_, index) => !within(there, closest.first + index));
    const stillThere = around.slice(0, 20).some((line) => dropped.slice(0, 20).some((old) => resembles(line, old)));
    return stillThere ? undefined : there;
  }
  const telling = places.length === 1 && squeeze(newText).trim().length >= SHORTEST_TELLING_TEXT;
  return telling && (closest?.score ?? 0) < STRONG_MATCH ? places[0] : undefined;
}

function placesOf(text: string, onlyRemoves: boolean, file: SearchableFile): LineRange[] {
  const whole = file.wholeLines(text);
  // What a removal leaves is part of the line before it too.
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
  return squeeze(oldText).replaceAll("\n", "") === squeeze(newText).replaceAll("\n", "");
}

function within({ first, last }: LineRange, line: number): boolean {
  return first <= line && line <= last;
}
