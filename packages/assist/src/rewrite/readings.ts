// A small model's reply is often right in part. Each reading is one way to make a new text of it.
import { wordsIn } from "../terms.ts";
import { declaredIn, lostDeclarations } from "./declarations.ts";
import { blockAt } from "./excerpts.ts";
import type { Goal } from "./goal.ts";
import { applyEdits, type LineEdit, lineEdits } from "./line-edits.ts";
import { differInComma, meantEdits } from "./meant-edits.ts";
import { placeAmong } from "./placement.ts";

const LIST_OF_EXPORTS = /^(?:module\.exports =|export) \{.*\}/;

/** The model's text, and what is left of it once the changes that the task cannot mean are taken out. */
export function readingsOf(before: string[], proposed: string[], goal: Goal): string[][] {
  const edits = lineEdits(before, proposed);
  const isMeant = meantEdits(before, edits, goal);
  // The last line of a passage from inside a list looks like the list's last, and loses its comma.
  const keepsCommas = (edit: LineEdit): boolean =>
    isMeant(edit) && !(edit.kind === "changed" && differInComma(edit.old, edit.text));
  const readings = [() => true, isMeant, keepsCommas].map((keeps) => applyEdits(edits, keeps));
  // A copy that loses lines at random says nothing of which line the task wants gone.
  const onlyLosesLines = edits.every(({ kind }) => kind === "kept" || kind === "removed");
  if (onlyLosesLines && goal.kind !== "remove") return [proposed];
  const added = edits.flatMap((edit) => (edit.kind === "added" ? [edit.text] : []));
  const place = goal.addsOneThing ? placeAmong(before, goal.task) : undefined;
  if (place !== undefined && !edits.some(({ kind }) => kind === "changed"))
    readings.unshift(before.toSpliced(place, 0, ...(place < before.length ? withoutBlankStart(added) : added)));
  // Asked to add something, a model often sends only the new part.
  const unquoted = (line: string): string => (wordsIn(line).length > 0 ? line.replaceAll(/["'\s]/g, "") : "");
  const oldLines = before.map(unquoted).filter(Boolean);
  const isOnlyNew = !proposed.map(unquoted).some((line) => oldLines.some((old) => line.startsWith(old)));
  const replacesOld = goal.addsFunction && lostDeclarations(before.join("\n"), proposed.join("\n")).size > 0;
  if (replacesOld && (!isOnlyNew || before.some((line) => LIST_OF_EXPORTS.test(line))))
    return [withNewFunction(before, proposed, goal), ...readings];
  if (goal.kind !== "add" || !isOnlyNew) return readings;
  if (place !== undefined && place < before.length) return [before.toSpliced(place, 0, ...proposed)];
  return [[...before, ...(proposed.length > 1 && /^\s/m.test(proposed.join("\n")) ? [""] : []), ...proposed]];
}

/** A model often writes the new function in place of an old one. */
function withNewFunction(before: string[], proposed: string[], { values }: Goal): string[] {
  const start = proposed.findIndex((line) => values.some((name) => declaredIn(line).has(name)));
  if (start === -1) return before;
  const added = proposed.slice(start, blockAt(proposed, start).end);
  const [list, newList] = [before, proposed].map((lines) => lines.findLast((line) => LIST_OF_EXPORTS.test(line)));
  if (list === undefined) return [...before, "", ...added];
  return before.toSpliced(before.lastIndexOf(list), 1, ...added, "", newList ?? list);
}

function withoutBlankStart(lines: string[]): string[] {
  return lines.slice(
    Math.max(
      0,
      lines.findIndex((line) => line.trim() !== ""),
    ),
  );
}
