import { resembles } from "../matching/closest-match.ts";
import { clipLine } from "../matching/lines.ts";

export interface Problem {
  offset: number;
  message: string;
}

export type FindProblems = (text: string) => Problem[];

export interface TextRevision {
  /** The file as the model should name it. */
  name: string;
  before: string;
  after: string;
}

interface PlacedProblem {
  message: string;
  line: number;
  column: number;
  linesBelow: number;
  source: string;
}

/** A file that had this many problems is not in the language that its name claims. */
const MAX_COMPARED = 200;

/** Ways to recognise an old problem of the same message, surest first: it stayed, it moved, its line was edited. */
const SAME_PROBLEM: ((old: PlacedProblem, now: PlacedProblem) => boolean)[] = [
  (old, now) => old.source === now.source && (old.line === now.line || old.linesBelow === now.linesBelow),
  (old, now) => old.source === now.source,
  (old, now) => (old.line === now.line || old.linesBelow === now.linesBelow) && resembles(old.source, now.source),
];

/** The problems that a change brought in, as `file:line:col message`. */
export function newProblems({ name, before, after }: TextRevision, find: FindProblems): string[] {
  const fresh = new Set(place(after, find(after)));
  if (fresh.size === 0) return [];
  const known = new Set(place(before, find(before)));
  if (known.size === MAX_COMPARED) return [];
  for (const isSame of SAME_PROBLEM) {
    for (const now of fresh) {
      const old = known.values().find((problem) => problem.message === now.message && isSame(problem, now));
      if (!old) continue;
      known.delete(old);
      fresh.delete(now);
    }
  }
  return [...new Set([...fresh].map(({ line, column, message }) => `${name}:${line}:${column} ${clipLine(message)}`))];
}

function place(text: string, problems: Problem[]): PlacedProblem[] {
  if (problems.length === 0) return [];
  const lines = text.split("\n");
  let index = 0;
  let start = 0;
  return problems
    .toSorted((one, other) => one.offset - other.offset)
    .slice(0, MAX_COMPARED)
    .map(({ offset, message }) => {
      while (index < lines.length - 1 && start + (lines[index]?.length ?? 0) < offset) {
        start += (lines[index++]?.length ?? 0) + 1;
      }
      const source = clipLine(lines[index]?.trim() ?? "");
      return { message, line: index + 1, column: offset - start + 1, linesBelow: lines.length - index, source };
    });
}
