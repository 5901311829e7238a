import { Markdown } from "../stream/markdown.ts";

/** A promise stands at the end, so only this much of a line is read. */
const CHARACTERS = 600;

/** An item of a list, or a row of a table. */
const LIST_ITEM = /^\s*(?:(?:[-*+•]|\d+[.)])\s|\|)/;
const FIRST_PERSON_ITEM = /^\W*\d*\W*(?:(?:now|then|next|finally),? )?(?:let me|I'll|I will)\b/i;
/** Block quotes, markup, JSON, fences and indented code. */
const NOT_PROSE =
  /^(?:\s*(?:`[^`]*`$|[><{}\]]|\[[[{\w]+[({]|-{3}|`{3}|~{3})|(?: {4}|\t|\s+")(?!\s*(?:[-*+•]|\d+[.)])\s))/;
/** Words that are not the model's own: inline code, quotations, and names such as Let's Encrypt. */
const QUOTATION = /``.*?``|`[^`]*`|"[^"]*"|“[^”]*”|„[^“]*“|«[^»]*»|「[^」]*」|\B'[^ ].*?'\B|\bLet's [A-Z][a-z]+/g;
const QUOTED_FULL_STOP = /[.!?]["”](?= [A-ZÀ-ÞА-Я])/g;
const SENTENCE_END = /(?<=[.!?…]\)?)(?<!\b(?:e\.g|i\.e|vs|etc|z\. ?b)\.)\s+|(?<=[。！？])/i;
/** Emphasis, and the blocks that hold emoji. */
const DECORATION = /[*_#\u2190-\u2BFF\u{1F000}-\u{1FAFF}]|\uFE0F/gu;

export interface Closing {
  /** The last sentences in the model's own voice: lower case, with no emphasis, and "it" for each quotation. */
  sentences: string[];
  /** The list, code or quote after the last of them. */
  after: string;
}

export function readClosing(text: string): Closing {
  const markdown = /```|~~~/.test(text) ? new Markdown() : undefined;
  const lines = text.trimEnd().split("\n");
  const own: number[] = [];
  for (const [index, line] of lines.entries()) {
    const fenced = markdown?.fenced;
    markdown?.write(`${line}\n`);
    const start = line.slice(0, CHARACTERS);
    // The items of a list are not read as promises, except a last item in the first person.
    const speaks = !LIST_ITEM.test(start) || (index === lines.length - 1 && FIRST_PERSON_ITEM.test(start));
    if (!fenced && speaks && line.trim() && !NOT_PROSE.test(start)) own.push(index);
  }
  return {
    sentences: own.slice(-3).flatMap((index) => toSentences(lines[index] ?? "")),
    after: lines
      .slice((own.at(-1) ?? -1) + 1)
      .join("\n")
      .trim(),
  };
}

function toSentences(line: string): string[] {
  return line
    .slice(-CHARACTERS)
    .replace(LIST_ITEM, "")
    .replaceAll("’", "'")
    .replace(QUOTED_FULL_STOP, "$&.")
    .replace(QUOTATION, "it")
    .replace(DECORATION, "")
    .split(SENTENCE_END)
    .map((sentence) => sentence.toLowerCase().replace(/\s+/g, " ").trim())
    .filter((sentence) => /[\p{L}\d]/u.test(sentence));
}
