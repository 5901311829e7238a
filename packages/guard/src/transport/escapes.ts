import { kindOfFile } from "./file-kinds.ts";
import { type Detector, found } from "./wrapping.ts";
import { countOf, withoutLiterals } from "./literals.ts";
import { decodeJsonString } from "./wrappers.ts";

export const ESCAPED_BREAKS = String.raw`a backslash and an "n" in place of each line break`;

const BREAK = /\\n/g;
/** As a word of a sentence, which a comment may well hold. */
const MENTIONED_BREAK = / (?:\\r)?\\n(?= \S|[.,)]|$)/g;
const withoutEscapedBackslashes = (text: string): string => text.replaceAll("\\\\", "");

/** How often `\n` stands where no string or regular expression gives it a meaning. */
export function countLooseBreaks(line: string): number {
  if (!line.includes("\\n")) return 0;
  const loose = withoutEscapedBackslashes(withoutLiterals(line)).replace(MENTIONED_BREAK, "");
  // In `C:\new\notes` and in TeX's `\newline`, the backslash is meant.
  const isPathOrTex = /\b[A-Z]:\\|\\[^nrt"'u]|\\new[a-z]+[{\\]/.test(loose) && !/\\n(?![a-z])/.test(loose);
  return isPathOrTex ? 0 : countOf(BREAK, loose);
}

/** A file that was escaped once too often, and so has become one line. */
export const findEscapedBreaks: Detector = (text, { name, before }) => {
  const line = text.trimEnd();
  if (line.includes("\n")) return undefined;
  const loose = countLooseBreaks(line);
  if (loose === 0 || (!before.trimEnd().includes("\n") && countLooseBreaks(before) > 0)) return undefined;

  const kind = kindOfFile(name);
  const isProse = kind === "text" || kind === "markdown";
  const hadLines = before.trimEnd().includes("\n");
  const endsInBreak = line.endsWith("\\n");
  if (isProse && loose === 1 && !endsInBreak && !hadLines) return undefined;
  const allAreLoose = loose === countOf(BREAK, withoutEscapedBackslashes(line));
  const isSure = allAreLoose && (loose > 1 || endsInBreak) && (!isProse || hadLines);
  return found(ESCAPED_BREAKS, isSure ? decode(line) : undefined);
};

/** Either all that JSON escapes was escaped, or only the line breaks were. */
function decode(line: string): string | undefined {
  const onlyBreaks = !/\\[^n]/.test(line);
  return onlyBreaks ? line.replace(BREAK, "\n") : decodeJsonString(line);
}
