import { splitLines } from "../matching/lines.ts";
import { kindOfFile } from "./file-kinds.ts";
import { type Detector, doubtful, found } from "./wrapping.ts";

/** As OpenCode, `cat -n`, `grep -n`, Claude Code and editors' gutters write them. */
const GUTTER = /^ {0,8}L?(\d{1,7})(?:: ?|\t| ?[|│] ?|→|$)/;
/** Lists and tables are numbered like this too, so it counts only in code, or where the lines match the file's. */
const ANY_NUMBER = /^ {0,8}L?(\d{1,7})(?:: ?|\t| ?[|│] ?|→|[.)] ?| |$)/;

interface Numbered {
  first: number;
  /** The text without its numbers. */
  text: string;
  /** Each line has a number, one higher than the last. */
  isRegular: boolean;
}

/** Text in which most lines begin with rising numbers. A line that the model added may have none. */
export function readNumbered(text: string, prefix = ANY_NUMBER): Numbered | undefined {
  if (!prefix.test(text.split("\n", 1)[0] ?? "") && !prefix.test(text.split("\n", 2)[1] ?? "")) return undefined;
  const lines = splitLines(text);
  const numbers = lines.flatMap((line) => prefix.exec(line)?.[1] ?? []).map(Number);
  const steps = numbers.slice(1).map((number, index) => number - (numbers[index] ?? 0));
  const consecutive = steps.filter((step) => step === 1).length;
  const mostAreNumbered = numbers.length >= 0.6 * lines.filter(Boolean).length;
  if (!mostAreNumbered || consecutive < 0.6 * steps.length) return undefined;
  return {
    first: numbers[0] ?? 0,
    text: text
      .split("\n")
      .map((line) => line.replace(prefix, ""))
      .join("\n"),
    isRegular: numbers.length === lines.length && consecutive === steps.length,
  };
}

/** Whether a line of each text begins with the same number, written in the same way. */
export function sharesLineNumber(one: string, other: string): boolean {
  const numbersIn = (text: string): Set<string> =>
    new Set(splitLines(text).flatMap((line) => ANY_NUMBER.exec(line)?.[0].trim() ?? []));
  return !numbersIn(one).isDisjointFrom(numbersIn(other));
}

export const findLineNumbers: Detector = (text, { name, before }) => {
  const numbered = readNumbered(text);
  if (!numbered || numbered.text.trim() === "" || readNumbered(before)) return undefined;
  const what = "line numbers";
  const kind = kindOfFile(name);
  const lines = splitLines(numbered.text).filter(Boolean);
  const hasGutter = readNumbered(text, GUTTER) !== undefined;
  const isProgram = kind === "code" || kind === "markup";
  // To number the lines of a list or a table is an ordinary task.
  if (kind === "table" || (!hasGutter && !isProgram)) return undefined;

  const known = new Set(splitLines(before));
  const matchesFile = lines.length > 1 && lines.filter((line) => known.has(line)).length >= lines.length / 2;
  const isListing = hasGutter && numbered.isRegular && (lines.length > 1 || numbered.first === 1);
  if (isProgram && (matchesFile || isListing)) return found(what, numbered.text);
  if (matchesFile) return found(what, kind === "config" ? numbered.text : undefined);
  if (lines.length < 2 || numbered.first !== 1) return undefined;
  // `1: low` is a sound line of YAML, and `1: name: low` is not.
  const isMapOfNumbers = kind === "config" && !lines.some((line) => /^[\s#[-]|[:=]( |$)|^\w+=/.test(line));
  return isMapOfNumbers ? undefined : doubtful(what);
};

/** The lines that a tool's output shows, trimmed, each with and without a number before it. */
export function shownLines(output: string): Set<string> {
  return new Set(splitLines(output).flatMap((line) => [line.trim(), line.replace(GUTTER, "").trim()]));
}
