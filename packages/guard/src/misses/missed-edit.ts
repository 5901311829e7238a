import { type Edit, plainText } from "../file-change.ts";
import { closestMatch, resembles } from "../matching/closest-match.ts";
import { normalizeLayout } from "../matching/normalize.ts";
import { contentLines, linesIn, splitLines } from "../matching/lines.ts";
import { SearchableFile } from "../matching/searchable-file.ts";
import { findApplied } from "./already-applied.ts";

/** With a score below this, the closest lines say nothing about where the edit was aimed. */
const LIKELY_PLACE = 0.5;
/** With this score, the edit was plainly aimed at this file, so an edit of another file cannot replace it. */
const CERTAIN_PLACE = 0.85;

/** An edit that did not land, and the place in its file that it was aimed at. */
export class MissedEdit {
  /** It changes nothing, or its change is already there. */
  readonly isNeedless: boolean;
  readonly #edit: Edit;
  readonly #text: string;
  readonly #place: string | undefined;
  readonly #score: number;

  /** `text` is the file as the edit left it. */
  constructor(edit: Edit, text: string) {
    const [oldText, newText] = [plainText(edit.oldText), plainText(edit.newText)];
    this.#edit = { oldText, newText };
    this.#text = text;
    const file = new SearchableFile(text);
    const { lines } = file;
    const closest = closestMatch(lines, oldText);
    const isQuoted = oldText !== "" && text.includes(oldText);
    this.isNeedless = oldText === newText || (!isQuoted && findApplied(this.#edit, file, closest) !== undefined);
    this.#score = isQuoted ? 1 : (closest?.score ?? 0);
    // An addition leaves the quoted lines as they are, and shows only between them and their neighbours.
    const margin = newText.includes(oldText) ? 1 : 0;
    if (isQuoted && margin === 0) this.#place = oldText;
    else if (closest && this.#score >= LIKELY_PLACE) {
      const range = { first: Math.max(1, closest.first - margin), last: closest.last + margin };
      this.#place = `\n${linesIn(lines, range).join("\n")}\n${range.last > lines.length ? "\0" : ""}`;
    }
  }

  /** The same edit, held against a later text of its file. */
  against(text: string): MissedEdit {
    return new MissedEdit(this.#edit, text);
  }

  /** Whether the file has gained each line that the edit was to add. */
  isIn(text: string): boolean {
    const quoted = new Set(splitLines(normalizeLayout(this.#edit.oldText)));
    const added = splitLines(normalizeLayout(this.#edit.newText)).filter((line) => line && !quoted.has(line));
    const [before, now] = [normalizeLayout(this.#text), normalizeLayout(text)];
    return added.length > 0 && added.every((line) => count(line, now) > count(line, before));
  }

  /** Whether the file has since changed as the edit wanted, or at least at the place that it was aimed at. */
  isResolvedBy(text: string): boolean {
    if (text === this.#text) return false;
    if (this.#place === undefined) return true;
    return count(this.#place, framed(text)) !== count(this.#place, framed(this.#text)) || this.isIn(text);
  }

  /** Whether an edit that landed in another file is this same edit, now sent to the right file. */
  isReplacedBy(other: Edit): boolean {
    if (this.#score >= CERTAIN_PLACE) return false;
    const isAlike = (side: "oldText" | "newText"): boolean =>
      other[side] === this.#edit[side] || resembles(other[side], this.#edit[side].replaceAll("\n", " "));
    if (this.#place !== undefined) return isAlike("oldText") && isAlike("newText");
    // A word that this file lacks, and that the other edit found, shows where the model was looking for it.
    const [here, there] = [this.#text.toLowerCase(), other.oldText.toLowerCase()];
    const words = this.#edit.oldText.toLowerCase().match(/\p{L}{4,}/gu) ?? [];
    const foundWordThere = words.some((word) => there.includes(word) && !here.includes(word));
    return isAlike("oldText") || isAlike("newText") || foundWordThere;
  }
}

/** Any change, as one edit of the lines that went and the lines that came. */
export function changedLines(before: string, after: string): Edit {
  const [oldLines, newLines] = [new Set(contentLines(before)), new Set(contentLines(after))];
  return {
    oldText: [...oldLines.difference(newLines)].join("\n"),
    newText: [...newLines.difference(oldLines)].join("\n"),
  };
}

/** Marks the file's start and end, so that whole lines are found there too. */
function framed(text: string): string {
  return `\n${text.replace(/\n?$/, "\n")}\0`;
}

function count(part: string, text: string): number {
  return text.split(part).length - 1;
}
