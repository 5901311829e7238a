import { type Edit, plainText } from "../file-change.ts";
import { linesIn } from "../matching/lines.ts";
import { SearchableFile } from "../matching/searchable-file.ts";

/**
 * An edit whose old text differs from the file only in typography or trailing spaces, in the file's own spelling. Pi
 * would match it too, but would then strip those from all of each line that it touches.
 */
export function requote(edit: Edit, text: string): Edit {
  const oldText = plainText(edit.oldText);
  if (oldText.trim() === "" || text.includes(oldText)) return edit;
  const lines = text.split("\n");
  const simple = lines.map((line) => simplify(line).trimEnd()).join("\n");
  const quote = oldText
    .split("\n")
    .map((line) => simplify(line).trimEnd())
    .join("\n");
  const at = simple.indexOf(quote);
  if (at < 0 || simple.includes(quote, at + 1)) return edit;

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
  const fits = quoted.every((line, index) => simplify(line).trim() === simplify(found[index] ?? "\0").trim());
  return fits ? respell(edit, found.join("\n")) : edit;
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

/** What Pi's matcher makes of a line, apart from trimming its end. */
function simplify(line: string): string {
  return line
    .normalize("NFKC")
    .replace(/[\u2018-\u201B]/g, "'")
    .replace(/[\u201C-\u201F]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, "-");
}

/** The longest start of the line that is no longer than `length` once simplified. */
function columnIn(line: string, length: number): number {
  let [low, high] = [0, line.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (simplify(line.slice(0, middle)).length <= length) low = middle;
    else high = middle - 1;
  }
  return low;
}
