import { diffArrays } from "diff";

const BOM = "\uFEFF";
/** The time that a diff takes grows with the square of its changes, so it gives up at this many. */
const MAX_ALIGNED_CHANGES = 500;

interface Line {
  text: string;
  ending: string;
}

/**
 * `after` with the byte order mark and the line endings of `before`. In a file of mixed endings, a line that stays
 * keeps its own, and a new one takes that of the line in whose place it stands.
 */
export function keepLineEndings(before: string, after: string): string {
  const mark = after !== "" && (before.startsWith(BOM) || after.startsWith(BOM)) ? BOM : "";
  const [oldBody, newBody] = [withoutMark(before), withoutMark(after)];
  if (!oldBody.includes("\r\n")) return mark + newBody;
  if (!/(?<!\r)\n/.test(oldBody)) return mark + newBody.replace(/\r?\n/g, "\r\n");

  const [oldLines, newLines] = [linesOf(oldBody), linesOf(newBody)];
  const endings = alignEndings(oldLines, newLines);
  const restored = newLines.map(({ text, ending }, index) => (ending ? text + (endings[index] || ending) : text));
  return mark + restored.join("");
}

/** Whether a prompt is about line endings or byte order marks, so that a write may be meant to change them. */
export function speaksOfLineEndings(prompt: string): boolean {
  return /\b(CRLF|LF|BOM|dos2unix|line[ -]endings?|carriage returns?|byte[ -]order mark)\b/i.test(prompt);
}

/** A patch ends every file with a line break. This removes it again if the last line is unchanged and had none. */
export function keepFinalLine(before: string, after: string): string {
  const lastLine = before.slice(before.lastIndexOf("\n") + 1);
  return lastLine !== "" && after.endsWith(`\n${lastLine}\n`) ? after.slice(0, -1) : after;
}

/** For each new line, the ending of the old line that it is, replaces or follows. */
function alignEndings(oldLines: Line[], newLines: Line[]): (string | undefined)[] {
  const comparator = (one: Line, other: Line): boolean => one.text === other.text;
  const parts = diffArrays(oldLines, newLines, { comparator, maxEditLength: MAX_ALIGNED_CHANGES });
  if (!parts) {
    const byText = new Map(oldLines.map(({ text, ending }) => [text, ending]));
    return newLines.map(({ text }) => byText.get(text) ?? oldLines[0]?.ending);
  }
  let next = 0;
  return parts.flatMap(({ added, removed, count }) => {
    if (added) return Array.from({ length: count }, () => oldLines[Math.max(0, next - 1)]?.ending);
    next += count;
    return removed ? [] : oldLines.slice(next - count, next).map(({ ending }) => ending);
  });
}

function linesOf(text: string): Line[] {
  return (text.match(/[^\n]*\n|[^\n]+/g) ?? []).map((line) => {
    const ending = /\r?\n$/.exec(line)?.[0] ?? "";
    return { text: line.slice(0, line.length - ending.length), ending };
  });
}

function withoutMark(text: string): string {
  return text.startsWith(BOM) ? text.slice(1) : text;
}
