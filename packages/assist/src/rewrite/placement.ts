// A small model puts a new line at the end, wherever it was wanted.
import { termsOfTask } from "../terms.ts";
import { bestLine, blockAt } from "./excerpts.ts";

const AT_THE_END =
  /\b(?:to|at) the (?:very )?(?:end|bottom) of (?:the file\b|[@`]?[\w/-]*\.\w)|\bas the last line(?! (?:of|in) (?![@`]?[\w/-]*\.\w))/i;
const AT_THE_TOP =
  /\b(?:(?:to|at) the (?:very )?(?:top|start|beginning)|as the first line)(?! (?:of|in) (?!the file\b|[@`]?[\w/-]*\.\w))|\b(?:after|below|under) the shebang\b/i;
const BESIDE = /\b(?:(after|below)|before|above) ((?:(?!(?:in|and|that|with) )[^\s,;]+ ?){1,5})/i;
/** These must stay first. */
const OPENING_LINE = /^(?:#!|<\?(?:xml|php)|<!doctype)/i;

export function belongsAtTheEnd(task: string): boolean {
  return AT_THE_END.test(task);
}

export function belongsAtTheTop(task: string): boolean {
  return AT_THE_TOP.test(task);
}

/** The index at which the task wants its new lines, if it says so. */
export function placeAmong(lines: string[], task: string): number | undefined {
  if (belongsAtTheEnd(task)) return lines.length;
  if (belongsAtTheTop(task)) return OPENING_LINE.test(lines[0] ?? "") ? 1 : 0;
  const [, isAfter, words] = BESIDE.exec(task) ?? [];
  const anchor = words === undefined ? undefined : bestLine(lines, termsOfTask(words));
  // Beside a heading or a function, "after" may mean inside it or past its end.
  if (anchor === undefined || blockAt(lines, anchor).end > anchor + 1) return undefined;
  return isAfter ? anchor + 1 : anchor;
}
