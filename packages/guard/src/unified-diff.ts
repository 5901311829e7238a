import { structuredPatch } from "diff";
import { clipLine, splitLines } from "./matching/lines.ts";

const CONTEXT_LINES = 3;
const MAX_LINES = 400;

/** A diff for people to read: quick on a file of any size, and cut short when long. Empty if no line changed. */
export function unifiedDiff(name: string, before: string, after: string): string {
  const { skipped, oldLines, newLines } = trimEqualEnds(splitLines(before), splitLines(after));
  const join = (lines: string[]): string => lines.map((line) => `${line}\n`).join("");
  const options = { context: CONTEXT_LINES, maxEditLength: MAX_LINES, timeout: 100 };
  const hunks = structuredPatch(name, name, join(oldLines), join(newLines), "", "", options)?.hunks ?? [
    {
      oldStart: 1,
      oldLines: oldLines.length,
      newStart: 1,
      newLines: newLines.length,
      lines: [...oldLines.map((line) => `-${line}`), ...newLines.map((line) => `+${line}`)],
    },
  ];
  if (hunks.length === 0) return "";

  const range = (start: number, count: number): string => `${start + skipped - (count === 0 ? 1 : 0)},${count}`;
  const rows = hunks.flatMap((hunk) => [
    `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
    ...hunk.lines,
  ]);
  const rest = rows.length > MAX_LINES ? [`… ${rows.length - MAX_LINES} more lines`] : [];
  return join([`--- ${name}`, `+++ ${name}`, ...rows.slice(0, MAX_LINES).map(clipLine), ...rest]);
}

function trimEqualEnds(before: string[], after: string[]): { skipped: number; oldLines: string[]; newLines: string[] } {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shortest - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const skipped = Math.max(0, head - CONTEXT_LINES);
  const middle = (lines: string[]): string[] => lines.slice(skipped, lines.length - tail + CONTEXT_LINES);
  return { skipped, oldLines: middle(before), newLines: middle(after) };
}
