// A small model that copies a file also drops, alters and invents lines. Much of that shows in the diff.
import { hasWord } from "@aos/turn";
import { termsIn, wordsIn } from "../terms.ts";
import { blockAt, functionAround, type Range } from "./excerpts.ts";
import type { Goal } from "./goal.ts";
import { applyEdits, type LineEdit, lineEdits } from "./line-edits.ts";

/** "harm" is done to what the task does not concern, while with "shortfall" the task itself seems not to be done. */
export interface Doubt {
  kind: "harm" | "shortfall";
  /** Tells the model what to do differently. */
  hint: string;
}

const DECLARATION = /\b(?:function|def|class|func|fn|interface|const|let|var)\s+(\w+)/g;
const TAKES_A_NAME_AWAY = /\b(?:remove|delete|drop|rename|replace|inline|merge|split|called|instead)\b/i;
const COMMENT = /^\s*(?:#|\/\/|;) /;
const SPEAKS_OF_COMMENTS = /comment|disabl|heading|title/i;
const ADDS_A_LINE = /\b(?:add|append|insert) (?:the|an?|a new) (?:line|row)\b/i;
/** As in "Make clean() also trim", which leaves all that it does now. */
const EXTENDS = /^(?:make|have|let)\b[^.,;]*(?<!and) also\b/i;
const MEANS_SEVERAL = /\b(?:all|both|each|every\w*|except|global\w*|default|top[- ]level|other than|but|not)\b/i;
const PLAIN_VALUE = /^(?:\d+|true|false|on|off|yes|no)$/i;
const KEEP_THE_REST: Doubt = { kind: "harm", hint: "Copy every other line exactly as it is." };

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
  if (goal.appends && !edits.some(({ kind }) => kind === "changed")) readings.unshift([...before, ...added]);
  // Asked to add something, a model often sends only the new part.
  const unquoted = (line: string): string => (wordsIn(line).length > 0 ? line.replaceAll(/["'\s]/g, "") : "");
  const oldLines = before.map(unquoted).filter(Boolean);
  const isOnlyNew = !proposed.map(unquoted).some((line) => oldLines.some((old) => line.startsWith(old)));
  if (goal.kind !== "add" || !isOnlyNew) return readings;
  return [[...before, ...(proposed.length > 1 && /^\s/m.test(proposed.join("\n")) ? [""] : []), ...proposed]];
}

export function doubtsAbout(before: string[], after: string[], goal: Goal): Doubt[] {
  const [was, is] = [before.join("\n"), after.join("\n")];
  const doubts = missingValues(is, goal);
  if (goal.replaced && stillHas(is, goal)) doubts.push({ kind: "shortfall", hint: `No ${goal.replaced} may be left.` });
  if (goal.isUnwanted && after.some(goal.isUnwanted)) doubts.push({ kind: "shortfall", hint: "Remove all of them." });

  const edits = lineEdits(before, after).filter(({ kind }) => kind !== "kept");
  const mayLoseNames = goal.kind === "set" || goal.kind === "remove" || TAKES_A_NAME_AWAY.test(goal.task);
  const lost = declaredIn(outermostLines(was))
    .difference(declaredIn(is))
    .difference(new Set(mayLoseNames ? wordsIn(goal.task) : []));
  // "Remove the retry limit" need not spell the name that goes.
  const losesSetting = !mayLoseNames && !assignedIn(was).isSubsetOf(new Set(wordsIn(`${is} ${goal.task}`)));
  const losesExport = goal.kind !== "remove" && occurrences(is, "export") < occurrences(was, "export");
  const doesHarm =
    goal.kind === "sort"
      ? before.toSorted().join() !== after.toSorted().join()
      : lost.size > 0 || losesSetting || losesExport || !edits.every(meantEdits(before, edits, goal));
  if (doesHarm) doubts.push(KEEP_THE_REST);
  const added = edits.flatMap((edit) => ("text" in edit ? [edit.text] : [])).join("\n");
  if (goal.test && occurrences(is, "assert") > occurrences(was, "assert"))
    doubts.push({ kind: "harm", hint: "Change the code, and add no test." });
  if (goal.kind === "add" && termsIn(added).isDisjointFrom(goal.terms))
    doubts.push({ kind: "shortfall", hint: "Add what the task names." });
  return doubts;
}

export function missingValues(text: string, { values }: Goal): Doubt[] {
  // The 8 of 80 is not the number that was asked for.
  const isThere = (value: string): boolean => new RegExp(`(?<!\\d)${RegExp.escape(value)}(?!\\d)`).test(text);
  const missing = values.filter((value) => !isThere(value));
  return missing.map((value) => ({ kind: "shortfall", hint: `The result must contain ${value}.` }));
}

/** Gives the test of whether the task can mean an edit. */
function meantEdits(
  lines: string[],
  edits: LineEdit[],
  { task, kind, terms, landmarks, replaced, isUnwanted }: Goal,
): (edit: LineEdit) => boolean {
  const mentions = (line: string): boolean => !termsIn(line).isDisjointFrom(landmarks);
  // A fix that one line of a function points to may be due in another.
  const reachOf = (index: number): Range => (kind === "other" && functionAround(lines, index)) || blockAt(lines, index);
  const blocks = lines.flatMap((line, index) => (mentions(line) ? [reachOf(index)] : []));
  // Where no line mentions the task's words, any may be meant.
  const concerns = (index: number): boolean =>
    blocks.length === 0 || blocks.some(({ start, end }) => index >= start && index < end);
  // In "Set the retries of upload", the retries of the other sections are not meant.
  function isNamesake(index: number): boolean {
    const key = keyOf(lines[index] ?? "");
    const sectionWords = landmarks.difference(termsIn(key));
    const sections = blocks.filter(({ start }) =>
      wordsIn(lines[start] ?? "").some((word) => termsIn(word).size > 0 && termsIn(word).isSubsetOf(sectionWords)),
    );
    const isInSection = (at: number): boolean => sections.some(({ start, end }) => at > start && at < end);
    return !isInSection(index) && lines.some((line, at) => isInSection(at) && keyOf(line) === key);
  }
  const meansOne = kind === "set" && !replaced && !MEANS_SEVERAL.test(task);
  const addsLines = edits.some((edit) => edit.kind === "added");
  const changesLines = edits.some((edit) => edit.kind === "changed" && !differInComma(edit.old, edit.text));

  function mayRemove(old: string, index: number): boolean {
    if (isUnwanted) return isUnwanted(old, index, lines);
    if (kind === "remove") return concerns(index) || old.trim() === "";
    // A fix may put other lines in a line's place. One that just vanishes was more likely forgotten.
    return kind === "other" && concerns(index) && (addsLines || blocks.length === 0 || mentions(old));
  }

  function mayChange(oldLine: string, newLine: string, index: number): boolean {
    // A comma comes or goes with its neighbour.
    if (differInComma(oldLine, newLine)) return true;
    if (COMMENT.test(newLine) && !COMMENT.test(oldLine) && !SPEAKS_OF_COMMENTS.test(task)) return false;
    const [old, words] = [wordsIn(oldLine), wordsIn(newLine)];
    if (kind === "add") return !ADDS_A_LINE.test(task) && isSubsequence(old, words) && words.length > old.length;
    if (!concerns(index) || (meansOne && isNamesake(index))) return false;
    if (kind === "remove") return isSubsequence(words, old);
    if (kind === "mark" || EXTENDS.test(task)) return isSubsequence(old, words);
    const isExplained = (word: string): boolean =>
      old.includes(word) || PLAIN_VALUE.test(word) || termsIn(word).isSubsetOf(terms);
    return kind === "other" || words.every(isExplained);
  }

  return (edit) => {
    if (edit.kind === "kept" || kind === "sort") return true;
    if (edit.kind === "removed") return mayRemove(edit.old, edit.index);
    if (edit.kind === "changed") return mayChange(edit.old, edit.text, edit.index);
    // A setting gets a new line only if it has none to change.
    if (kind === "set") return !changesLines && !termsIn(edit.text).isDisjointFrom(terms);
    return kind !== "remove" && kind !== "mark";
  };
}

function keyOf(line: string): string {
  return line.replace(/[:=].*/, "").trim();
}

function differInComma(one: string, other: string): boolean {
  return one.trimEnd().replace(/,$/, "") === other.trimEnd().replace(/,$/, "");
}

function stillHas(text: string, { replaced = "", values }: Goal): boolean {
  const rest = values.reduce((left, value) => left.replaceAll(value, ""), text);
  return hasWord(rest, replaced);
}

/** Names inside a block may come and go with a fix. */
function outermostLines(text: string): string {
  return text.replaceAll(/^[ \t].*/gm, "");
}

function declaredIn(text: string): Set<string> {
  return new Set(Array.from(text.matchAll(DECLARATION), ([, name = ""]) => name));
}

function assignedIn(text: string): Set<string> {
  return new Set(text.match(/^[A-Z][A-Z\d_]+(?= ?=)/gm));
}

function occurrences(text: string, word: string): number {
  return text.split(word).length - 1;
}

function isSubsequence(part: string[], whole: string[]): boolean {
  let found = 0;
  for (const word of whole) if (word === part[found]) found++;
  return found >= part.length;
}
