import { type Edit, plainText } from "../file-change.ts";
import { closestMatch, type Match } from "../matching/closest-match.ts";
import { normalizeLayout } from "../matching/normalize.ts";
import { type LineRange, linesIn, numberLines, splitLines } from "../matching/lines.ts";
import { SearchableFile } from "../matching/searchable-file.ts";
import { findApplied } from "./already-applied.ts";

export interface Miss {
  /** The file as the model should name it. */
  name: string;
  text: string;
  edits: Edit[];
  /** The edit that was refused, and why. */
  index: number;
  kind: "absent" | "ambiguous";
  /** The model may not read the file unasked, so it is shown none of its lines. */
  isPrivate?: boolean;
}

export interface MissReport {
  message: string;
  /** The file already is as the call would leave it. */
  alreadyApplied: boolean;
}

const CONTEXT_LINES = 3;
const LONGEST_EXCERPT = 40;
const MAX_PLACES = 5;
const MAX_EDITS = 4;
const READ_AGAIN = "Read the file again, then copy the old text from it exactly, without the line numbers.";

/** Tells the model why its edit was refused, with what it needs to get the next one right. */
export function reportMiss({ name, text, edits, index, kind, isPrivate }: Miss): MissReport {
  const file = new SearchableFile(text);
  // The agent stops at its first miss. Naming the later ones too saves the model a round each.
  const findings = edits
    .map(({ oldText, newText }, at) => ({ at, oldText: plainText(oldText), newText: plainText(newText) }))
    .filter(({ at, oldText }) => at === index || (at > index && !text.includes(oldText)))
    .slice(0, MAX_EDITS)
    .filter(({ at, oldText }) => at === index || file.loose(oldText).length === 0)
    .map((edit) => {
      const label = edits.length > 1 ? `edits[${edit.at}]: ` : "";
      const finding =
        edit.at === index && kind === "ambiguous" ? describePlaces(file, edit) : describeAbsence(file, edit);
      return { ...finding, message: label + finding.message };
    });

  const alreadyApplied = findings.length === edits.length && findings.every((finding) => finding.alreadyApplied);
  if (isPrivate) {
    const fault = `${edits.length > 1 ? `edits[${index}]` : "The old text"} fits ${kind === "absent" ? "no place" : "several places"}`;
    const message = alreadyApplied
      ? "needs no edit. The change is already there."
      : `was not changed. ${fault}. ${READ_AGAIN}`;
    return { alreadyApplied, message: `${name} ${message}` };
  }
  const body = findings.map((finding) => finding.message).join("\n\n");
  if (alreadyApplied) return { alreadyApplied, message: `${name} needs no edit. ${body}\nDo not send it again.` };
  const opening =
    edits.length > 1 ? `None of the ${edits.length} edits was made to ${name}.\n` : `${name} was not changed. `;
  return { alreadyApplied, message: `${opening}${body}\n${READ_AGAIN}` };
}

export function reportMissingFile(name: string): MissReport {
  const message = `${name} does not exist, so nothing was changed. Check the path, or create the file with the write tool.`;
  return { alreadyApplied: false, message };
}

export function reportRepeat(message: string): string {
  return `You already sent this same edit, and it failed the same way. Sending it again cannot work.\n${message}`;
}

function describePlaces(file: SearchableFile, { oldText }: Edit): MissReport {
  const exact = file.exact(oldText);
  const places = exact.length > 1 ? exact : file.loose(oldText);
  const advice = "Add neighbouring lines to the old text, so that it fits only the place that you mean.";
  if (places.length < 2) return { alreadyApplied: false, message: `The old text fits several places. ${advice}` };
  const shown = places.slice(0, MAX_PLACES);
  const starts = [...new Set(places.slice(0, 20).map(({ first }) => first))];
  const where = `${starts.length > 1 ? "lines" : "line"} ${starts.join(", ")}${places.length > 20 ? " and later" : ""}`;
  const excerpts = new Set(
    shown.map(({ first, last }) => numberLines(file.lines, { first, last: Math.min(last, first + 5) }, 1)),
  );
  const message = `The old text occurs ${places.length} times, at ${where}:\n${[...excerpts].join("\n--\n")}\n${advice}`;
  return { alreadyApplied: false, message };
}

function describeAbsence(file: SearchableFile, edit: Edit): MissReport {
  const closest = closestMatch(file.lines, edit.oldText);
  const applied = findApplied(edit, file, closest);
  if (applied) return { alreadyApplied: true, message: `This change is already there:\n${excerpt(file, applied)}` };
  return { alreadyApplied: false, message: `The old text is not in the file. ${describeClosest(file, edit, closest)}` };
}

function describeClosest(file: SearchableFile, { oldText }: Edit, closest: Match | undefined): string {
  if (file.lines.length === 0) return "The file is empty.";
  if (!closest) return `Nothing in it comes close. It begins:\n${excerpt(file, { first: 1, last: 20 })}`;
  const quoted = new Set(splitLines(normalizeLayout(oldText)));
  const differing = linesIn(file.lines, closest).findIndex((line) => line.trim() && !quoted.has(normalizeLayout(line)));
  // In a long block, the part worth showing starts where it first departs from the quote.
  const isLong = closest.last - closest.first >= LONGEST_EXCERPT;
  const shown = isLong ? { ...closest, first: closest.first + Math.max(0, differing) } : closest;
  const hint = closest.score === 1 && differing < 0 ? ", and differs only in indentation or spacing" : "";
  return `The closest match is at line ${closest.first}${hint}. The file now reads:\n${excerpt(file, shown)}`;
}

function excerpt(file: SearchableFile, { first, last }: LineRange): string {
  return numberLines(file.lines, { first, last: Math.min(last, first + LONGEST_EXCERPT) }, CONTEXT_LINES);
}
