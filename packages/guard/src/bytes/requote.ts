import { type Edit, plainText } from "../file-change.ts";
import { linesIn } from "../matching/lines.ts";
import { normalizeTypography } from "../matching/normalize.ts";
import { SearchableFile } from "../matching/searchable-file.ts";

/**
 * Rewrites an edit's old text in the file's own spelling, if the two differ only in typography or trailing spaces. Pi
 * would match it too, but would then strip that typography and those spaces from every line that it touches.
 */
export function requote(edit: Edit, text: string): Edit {
  const oldText = plainText(edit.oldText);
  if (oldText.trim() === "" || text.includes(oldText)) return edit;
  const lines = text.split("\n");
  const [simple, quote] = [asPiCompares(text), asPiCompares(oldText)];
  const at = simple.indexOf(quote);
  if (at < 0 || simple.includes(quote, at + 1)) return edit;
  // Spaces at the quote's end count unless the line ends there: `count ` is not in `counter`.
  if (/[ \t]$/.test(oldText) && /\S/.test(simple.charAt(at + quote.length))) return edit;

  const offsetOf = (simpleOffset: number): number => {
    const passed = simple.slice(0, simpleOffset).split("\n");
    const lineStart = lines.slice(0, passed.length - 1).reduce((sum, line) => sum + line.length + 1, 0);
    return lineStart + columnIn(lines[passed.length - 1] ?? "", passed.at(-1)?.length ?? 0);
  };
  return respell(edit, text.slice(offsetOf(at), offsetOf(at + quote.length)));
}

/** The same for the hunk of a patch, whose matcher also overlooks indentation and saves the context as it was quoted. */
export function requoteLines(edit: Edit, text: string): Edit {
  if (`\n${text}\n`.includes(`\n${edit.oldText}\n`)) return edit;
  const file = new SearchableFile(text);
  const [place, other] = file.wholeLines(edit.oldText);
  if (!place || other) return edit;
  // Blank lines at the ends of a quote take no part in the search.
  const quoted = edit.oldText.split("\n");
  const first = place.first - quoted.findIndex((line) => line.trim() !== "");
  const found = first < 1 ? [] : linesIn(file.lines, { first, last: first + quoted.length - 1 });
  const fits = quoted.every(
    (line, index) => normalizeTypography(line).trim() === normalizeTypography(found[index] ?? "\0").trim(),
  );
  return fits ? respell(edit, found.join("\n")) : edit;
}

function asPiCompares(text: string): string {
  const lines = text.split("\n");
  return lines.map((line) => normalizeTypography(line).trimEnd()).join("\n");
}

/** A line that the edit only repeats stays as the file has it. */
function respell(edit: Edit, actual: string): Edit {
  const [quoted, actualLines] = [plainText(edit.oldText).split("\n"), actual.split("\n")];
  let next = 0;
  const newLines = plainText(edit.newText)
    .split("\n")
    .map((line) => {
      const index = line.trim() === "" && quoted[next] !== line ? -1 : quoted.indexOf(line, next);
      if (index < 0) return line;
      next = index + 1;
      return actualLines[index] ?? line;
    });
  return { ...edit, oldText: actual, newText: newLines.join("\n") };
}

/** Maps a column of the normalized line back to the real line, where a character may have had another length. */
function columnIn(line: string, length: number): number {
  let [low, high] = [0, line.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (normalizeTypography(line.slice(0, middle)).length <= length) low = middle;
    else high = middle - 1;
  }
  return low;
}
