/** Lines counted from 1, both ends included. */
export interface LineRange {
  first: number;
  last: number;
}

const LONGEST_SHOWN_LINE = 300;

export function splitLines(text: string): string[] {
  const lines = text.split("\n");
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

/** The lines that hold more than white space, trimmed. */
export function contentLines(text: string): string[] {
  return splitLines(text)
    .map((line) => line.trim())
    .filter(Boolean);
}

export function linesIn(lines: string[], { first, last }: LineRange): string[] {
  return lines.slice(first - 1, last);
}

export function clipLine(line: string): string {
  return line.length > LONGEST_SHOWN_LINE ? `${line.slice(0, LONGEST_SHOWN_LINE).toWellFormed()}…` : line;
}

/** The range with `context` lines either side, each behind its number. */
export function numberLines(lines: string[], range: LineRange, context: number): string {
  const first = Math.max(1, range.first - context);
  return linesIn(lines, { first, last: range.last + context })
    .map((line, index) => `${first + index}: ${clipLine(line)}`)
    .join("\n");
}
