import { diffArrays } from "diff";
import { wordsIn } from "../terms.ts";

/** What became of one line. `index` is its place in the old text. */
export type LineEdit =
  | { kind: "kept"; index: number; old: string }
  | { kind: "removed"; index: number; old: string }
  | { kind: "changed"; index: number; old: string; text: string }
  | { kind: "added"; text: string };

/** Two lines that share this much of their words are one line that changed. */
const SIMILAR = 0.3;

export function linesOf(text: string): string[] {
  return text === "" ? [] : text.replace(/\n$/, "").split("\n");
}

export function lineEdits(before: string[], after: string[]): LineEdit[] {
  const edits: LineEdit[] = [];
  let index = 0;
  let removed: { index: number; old: string }[] = [];
  const flush = (added: string[]): void => void edits.push(...pair(removed.splice(0), added));
  for (const change of diffArrays(before, after, { comparator: (a, b) => a.trimEnd() === b.trimEnd() })) {
    const take = (): typeof removed => change.value.map(() => ({ index, old: before[index++] ?? "" }));
    if (change.removed) removed = take();
    else flush(change.added ? change.value : []);
    if (!change.added && !change.removed) edits.push(...take().map((line) => ({ kind: "kept" as const, ...line })));
  }
  flush([]);
  return edits;
}

/** The text with only those edits made that `keeps` accepts. */
export function applyEdits(edits: LineEdit[], keeps: (edit: LineEdit) => boolean): string[] {
  return edits.flatMap((edit) => {
    if (edit.kind === "added") return keeps(edit) ? [edit.text] : [];
    if (edit.kind === "kept" || !keeps(edit)) return [edit.old];
    return edit.kind === "changed" ? [edit.text] : [];
  });
}

/** Tells the lines that changed from those that went or came, keeping the order of both texts. */
function pair(removed: { index: number; old: string }[], added: string[]): LineEdit[] {
  const edits: LineEdit[] = [];
  let rest = removed;
  for (const text of added) {
    const scores = rest.map(({ old }) => similarity(old, text));
    const best = Math.max(...scores);
    const at = scores.indexOf(best);
    const line = rest[at];
    if (!line || (best < SIMILAR && removed.length !== added.length)) {
      edits.push({ kind: "added", text });
      continue;
    }
    edits.push(...rest.slice(0, at).map((gone) => ({ kind: "removed" as const, ...gone })), {
      kind: "changed",
      ...line,
      text,
    });
    rest = rest.slice(at + 1);
  }
  const firstNew = edits.findLastIndex(({ kind }) => kind !== "added") + 1;
  return edits.toSpliced(firstNew, 0, ...rest.map((gone) => ({ kind: "removed" as const, ...gone })));
}

function similarity(one: string, other: string): number {
  const [ones, others] = [new Set(wordsIn(one)), new Set(wordsIn(other))];
  if (ones.size + others.size === 0) return one.trim()[0] === other.trim()[0] ? 1 : 0;
  return ones.intersection(others).size / ones.union(others).size;
}
