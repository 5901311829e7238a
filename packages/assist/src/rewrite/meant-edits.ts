// Tells the edits that a task can mean from those that a small model makes on the side.
import { hasWord } from "@aos/turn";
import { diffArrays } from "diff";
import { distance } from "fastest-levenshtein";
import { termsIn, wordsIn } from "../terms.ts";
import { blockAt, functionAround, type Range, removedWith } from "./excerpts.ts";
import type { Goal } from "./goal.ts";
import type { LineEdit } from "./line-edits.ts";

const COMMENT = /^\s*(?:#|\/\/|;) /;
const SPEAKS_OF_COMMENTS = /comment|disabl|heading|title/i;
const ADDS_A_LINE = /\b(?:add|append|insert) (?:the|an?|a new) (?:line|row)\b/i;
/** As in "Make clean() also trim", which leaves all that it does now. */
const EXTENDS = /^(?:make|have|let)\b[^.,;]*(?<!and) also\b/i;
const MEANS_SEVERAL = /\b(?:all|both|each|every\w*|except|global\w*|default|top[- ]level|other than|but|not)\b/i;
const PLAIN_VALUE = /^(?:\d+|true|false|on|off|yes|no)$/i;
const MOST_WRONG_LETTERS = 2;
/** Only a literal, since "a loop instead of forEach" changes more than that word. */
const OLD_VALUE = /\b(?:instead of|rather than|from(?= \S+ to )|not) (?:"([^"]+)"|(\S*\d\S*))/i;

/** Gives the test of whether the task can mean an edit. */
export function meantEdits(
  lines: string[],
  edits: LineEdit[],
  { task, kind, terms, landmarks, replaced, isUnwanted }: Goal,
): (edit: LineEdit) => boolean {
  const mentions = (line: string): boolean => !termsIn(line).isDisjointFrom(landmarks);
  // A fix that one line of a function points to may be due in another.
  const reachOf = (index: number): Range => (kind === "other" && functionAround(lines, index)) || blockAt(lines, index);
  const blocks = lines.flatMap((line, index) => (mentions(line) ? [reachOf(index)] : []));
  // Where no line mentions the task's words, any may be meant.
  const concerns = (index: number): boolean => blocks.length === 0 || blocks.some(holds(index));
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
  const meansOne = (kind === "set" || kind === "other") && !replaced && !MEANS_SEVERAL.test(task);
  const addsLines = edits.some((edit) => edit.kind === "added");
  const changed = edits.filter((edit) => edit.kind === "changed" && !differInComma(edit.old, edit.text));
  const oldValue = wordsIn(OLD_VALUE.exec(task)?.slice(1).join(" ") ?? "");
  // In "Remove the minify plugin", the list of plugins only tells where to look.
  const staysAround = ({ start, end }: Range): boolean =>
    !edits.some((edit) => edit.kind === "removed" && edit.index === start) &&
    blocks.some((inner) => inner.start > start && inner.start < end);
  const removable = blocks.filter((block) => !staysAround(block)).map(({ start }) => removedWith(lines, start, task));
  // A model may copy its task into the text.
  const ownWords = wordsIn(task).join(" ");
  const repeatsTask = (line: string): boolean =>
    wordsIn(line).length > 0.7 * wordsIn(task).length && ownWords.startsWith(wordsIn(line).join(" "));

  function mayRemove(old: string, index: number): boolean {
    if (isUnwanted) return isUnwanted(old, index, lines);
    if (kind === "remove") return blocks.length === 0 || removable.some(holds(index)) || old.trim() === "";
    // A fix may put other lines in a line's place. One that just vanishes was more likely forgotten.
    return kind === "other" && concerns(index) && (addsLines || blocks.length === 0 || mentions(old));
  }

  function mayChange(oldLine: string, newLine: string, index: number): boolean {
    // A comma comes or goes with its neighbour.
    if (differInComma(oldLine, newLine)) return true;
    if (COMMENT.test(newLine) && !COMMENT.test(oldLine) && !SPEAKS_OF_COMMENTS.test(task)) return false;
    const [old, words] = [wordsIn(oldLine), wordsIn(newLine)];
    const gained = [...new Set(words).difference(new Set(old))].join(" ");
    if (kind === "add") {
      const isLonger = isSubsequence(old, words) && words.length > old.length;
      return isLonger && !ADDS_A_LINE.test(task) && (!termsIn(gained).isDisjointFrom(terms) || !addsLines);
    }
    if (kind === "spell") return (concerns(index) || !/["'`]/.test(task)) && isRespelled(old, words, task);
    // Beside the line that gets the new value, one that only loses words was copied badly.
    if (kind === "set" && gained === "" && changed.length > 1 && !replaced) return false;
    // Where the task names the old value, the line's other words stay.
    const lost = old.filter((word) => !words.includes(word));
    if (lost.some((word) => oldValue.includes(word)) && !lost.every((word) => hasWord(task, word))) return false;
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
    if (repeatsTask(edit.text)) return false;
    // A setting gets a new line only if it has none to change.
    if (kind === "set") return changed.length === 0 && !termsIn(edit.text).isDisjointFrom(terms);
    return kind === "add" || kind === "other";
  };
}

/** Each run of words that went is spelled much like the one that came, or the task gives the new one. */
function isRespelled(old: string[], words: string[], task: string): boolean {
  const changes = diffArrays(old, words);
  return changes.every(({ added, removed, value }, index) => {
    const other = changes[added ? index - 1 : index + 1];
    if (!added && !removed) return true;
    // A word may be typed twice.
    if (!other?.added && !other?.removed)
      return value.every((word) => hasWord(task, word) || (removed && words.includes(word)));
    const isClose = distance(value.join(""), other.value.join("")) <= MOST_WRONG_LETTERS * value.length;
    return removed || isClose || value.every((word) => hasWord(task, word));
  });
}

function holds(index: number): (range: Range) => boolean {
  return ({ start, end }) => index >= start && index < end;
}

function keyOf(line: string): string {
  return line.replace(/[:=].*/, "").trim();
}

export function differInComma(one: string, other: string): boolean {
  return one.trimEnd().replace(/,$/, "") === other.trimEnd().replace(/,$/, "");
}

function isSubsequence(part: string[], whole: string[]): boolean {
  let found = 0;
  for (const word of whole) if (word === part[found]) found++;
  return found >= part.length;
}
