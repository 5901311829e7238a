import { Markdown } from "../stream/markdown.ts";
import { LISTED, QUOTED } from "./language.ts";

/** A promise stands at the end, so only this much prose is read. */
const LINES = 40;
const CHARACTERS = 600;

/** Table rows too. */
const LIST_ITEM = /^\s*(?:(?:[-*+•]|\d+[.)])\s|\|)/;
/** Block quotes, markup, JSON and indented code. */
const NOT_PROSE = /^(?:\s*(?:[><{}\]]|\[[[{\w]+[({]|-{3}|`{3}|~{3})|(?: {4}|\t|\s+")(?!\s*(?:[-*+•]|\d+[.)])\s))/;
const QUOTATION =
  /``.*?``|`[^`]*`|"[^"]*"|“[^”]*”|„[^“]*“|«[^»]*»|「[^」]*」|(?<![\wß-ɏ])'(?:[^']|'(?=[\wß-ɏ]))*'(?![\wß-ɏ])/g;
const QUOTED_FULL_STOP = /[.!?]["”](?= [A-ZÀ-ÞА-Я])/g;
const SENTENCE_END = /(?<=[.!?…]\)?)(?<!\b(?:e\.g|i\.e|vs|etc|z\. ?b)\.)\s+|(?<=[。！？])/i;
/** A capital after "Let's" makes it a name. */
const TITLE = /\bLet's [A-Z][a-z]+/g;
/** Emphasis, and the blocks that hold emoji. */
const DECORATION = /[*_#\u2190-\u2BFF\u{1F000}-\u{1FAFF}]|\uFE0F/gu;
const WORDLESS = /^[\s!-/:-@[-`{-¿\u2000-\u206F\u3000-\u303F]*$/;

export interface Closing {
  /** The last sentences in the model's own voice: lower case, with no quotations or emphasis. */
  sentences: string[];
  /** Nothing follows the last of them: no list, code or quote. */
  bare: boolean;
}

export function readClosing(text: string): Closing {
  const lines = proseLines(text).slice(-LINES);
  const last = lines.findLastIndex((line) => line !== "" && !LIST_ITEM.test(line));
  // A list speaks through the line that introduces it, unless its last item is itself in the first person.
  const speaking = /^\W*\d*\W*(?:(?:now|then|next|finally),? )?(?:let me|I'll|I will)\b/i.test(lines.at(-1) ?? "");
  const own = [...lines.slice(0, last + 1), ...(speaking && last < lines.length - 1 ? lines.slice(-1) : [])].filter(
    (line) => line !== "",
  );
  const bare = last === lines.length - 1 && toSentences(lines.at(-1) ?? "").length > 0;
  const sentences = own.slice(-3).flatMap(toSentences);
  const listed = LIST_ITEM.test(lines.at(-1) ?? "") && sentences.at(-1)?.endsWith(":");
  return { sentences: listed ? sentences.with(-1, `${sentences.at(-1)} ${LISTED}`) : sentences, bare };
}

/** The lines that are not blank, with "" in place of each that is not prose. */
function proseLines(text: string): string[] {
  const markdown = new Markdown();
  const lines: string[] = [];
  for (const line of text.split("\n")) {
    const fenced = markdown.fenced;
    markdown.write(`${line}\n`);
    if (!line.trim()) continue;
    const prose = fenced || NOT_PROSE.test(line.slice(0, CHARACTERS)) ? "" : line.trimEnd().slice(-CHARACTERS);
    if (prose || lines.at(-1) !== "") lines.push(prose);
  }
  return lines;
}

function toSentences(line: string): string[] {
  return line
    .replace(LIST_ITEM, "")
    .replaceAll("’", "'")
    .replace(QUOTED_FULL_STOP, "$&.")
    .replace(QUOTATION, QUOTED)
    .replace(TITLE, QUOTED)
    .replace(DECORATION, "")
    .split(SENTENCE_END)
    .map((sentence) => sentence.toLowerCase().replace(/\s+/g, " ").trim())
    .filter((sentence) => !WORDLESS.test(sentence));
}
