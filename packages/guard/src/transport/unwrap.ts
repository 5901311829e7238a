import { type Edit, plainText } from "../file-change.ts";
import { unescape } from "../matching/normalize.ts";
import { decodeEntities, findEntities } from "./entities.ts";
import { countLooseBreaks, ESCAPED_BREAKS, findEscapedBreaks } from "./escapes.ts";
import { kindOfFile } from "./file-kinds.ts";
import type { Destination, Detector } from "./wrapping.ts";
import { findLineNumbers, readNumbered, sharesLineNumber } from "./line-numbers.ts";
import { findCallMarkup, findFence, findQuotes, findReadFrame } from "./wrappers.ts";

export interface Unwrapped<Value> {
  value: Value;
  /** What was taken out of it. */
  removed: string[];
  /** What is still in it, and is probably a wrapping too. */
  doubt?: string;
}

/** From the outside in, since one may hide the next. */
const DETECTORS: Detector[] = [
  findQuotes,
  findEscapedBreaks,
  findReadFrame,
  findCallMarkup,
  findFence,
  findLineNumbers,
  findEntities,
];

/** A file's content without what only served to carry it. */
export function unwrapContent(content: string, destination: Destination): Unwrapped<string> {
  let value = content;
  const removed: string[] = [];
  for (const detect of DETECTORS) {
    const finding = detect(plainText(value), destination);
    if (finding?.kind === "doubtful") return { value, removed, doubt: finding.what };
    if (!finding) continue;
    value = finding.text;
    removed.push(finding.what);
  }
  return { value, removed };
}

const withoutNumbers = (text: string): string => readNumbered(text)?.text ?? text;
const withoutFence = (text: string): string => /^```.*\n([^]*)\n```\s*$/.exec(text)?.[1] ?? text;
const withBreaks = (text: string): string => (text.includes("\n") ? text : unescape(text));

const DECODERS: [what: string, decode: (text: string) => string][] = [
  ["line numbers", withoutNumbers],
  ["a Markdown code fence", withoutFence],
  ["HTML entities", decodeEntities],
  [ESCAPED_BREAKS, withBreaks],
];

/** The file settles how an edit is to be read: the right reading of its old text is the one that is there. */
export function unwrapEdit(edit: Edit, destination: Destination): Unwrapped<Edit> {
  const { before } = destination;
  const [oldText, newText] = [plainText(edit.oldText), plainText(edit.newText)];
  if (before.includes(oldText))
    return { value: edit, removed: [], doubt: suspectedWrappingIn({ oldText, newText }, destination) };
  for (const [what, decode] of DECODERS) {
    const quote = decode(oldText);
    if (quote === oldText || quote.trim() === "" || !before.includes(quote)) continue;
    // In `3. Stir`, the number may be the text's own, misremembered. The line's place in the file tells.
    if (decode === withoutNumbers && !standsNear(before, quote, readNumbered(oldText)?.first ?? 0)) continue;
    // Often only the old text has line numbers, and those of the new text belong to a list.
    const hasOwnNumbers = decode === withoutNumbers && !sharesLineNumber(oldText, newText);
    return { value: { ...edit, oldText: quote, newText: hasOwnNumbers ? newText : decode(newText) }, removed: [what] };
  }
  return { value: edit, removed: [] };
}

function suspectedWrappingIn({ oldText, newText }: Edit, { name, before }: Destination): string | undefined {
  const numbered = /^\s*\d+[:|\t→]/.test(newText) && !/^\s*\d/.test(oldText) ? readNumbered(newText) : undefined;
  if (numbered && standsNear(before, oldText, numbered.first)) return "line numbers";
  const kind = kindOfFile(name);
  if (kind !== "code" && kind !== "config") return undefined;
  if (withoutFence(newText) !== newText && !before.includes("```")) return "a Markdown code fence";

  // The edit may begin inside a string, so the whole lines are judged.
  const at = before.indexOf(oldText);
  const start = before.slice(before.lastIndexOf("\n", at) + 1, at);
  const [end = ""] = before.slice(at + oldText.length).split("\n", 1);
  const [oldLines, newLines] = [start + oldText + end, start + newText + end];
  const isOneLine = !newText.trimEnd().includes("\n");
  if (isOneLine && countLooseBreaks(newLines) > countLooseBreaks(oldLines)) return ESCAPED_BREAKS;
  const entities = findEntities(newLines, { name, before: oldLines });
  const isJsxText = /\.[jt]sx?$/.test(name) && !/&amp;&amp;|=&gt;|&lt;\//.test(newText);
  return entities && !(isJsxText && /<\/\w|\/>/.test(before)) ? entities.what : undefined;
}

/** Earlier edits may have moved the lines a little since they were read. */
const LARGEST_DRIFT = 20;

function standsNear(text: string, quote: string, line: number): boolean {
  const at = text.indexOf(quote);
  const startsLine = at === 0 || text[at - 1] === "\n";
  const drift = Math.abs(text.slice(0, at).split("\n").length - line);
  return startsLine && (drift === 0 || (quote.trim().includes("\n") && drift <= LARGEST_DRIFT));
}
