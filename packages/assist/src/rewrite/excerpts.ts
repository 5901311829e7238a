import { hasWord } from "@aos/turn";
import { relevance, termsIn, wordsIn } from "../terms.ts";

/** Lines by their index, without the end. */
export interface Range {
  start: number;
  end: number;
}

const LONGEST_BLOCK = 16;
const NEIGHBOURS = 2;
const MOST_EXCERPTS = 6;
const CLOSER = /^\s*(?:[}\])]|<\/|end\b|fi\b|done\b)/;
const FUNCTION_HEAD = /\b(?:function|def|func|fn)\b|=> *\{/;
const QUOTATION = /(?<!\b(?:to|with|be|say|add) )(["`])(.{4,80}?)\1/i;
const HEADING = /^(?:\[.+\]|#{1,6} .+)\s*$/;

const indentOf = (line: string): number => line.search(/\S/);

/** The line with what it heads: the deeper lines below it and their closer, or a section up to the next heading. */
export function blockAt(lines: string[], start: number): Range {
  const head = lines[start] ?? "";
  const belongs = (line: string): boolean =>
    HEADING.test(head) ? !HEADING.test(line) : line.trim() === "" || indentOf(line) > indentOf(head);
  let end = start + 1;
  while (end < lines.length && belongs(lines[end] ?? "")) end++;
  const closer = lines[end] ?? "";
  if (end > start + 1 && CLOSER.test(closer) && indentOf(closer) === indentOf(head)) end++;
  while (end > start + 1 && lines[end - 1]?.trim() === "") end--;
  return { start, end };
}

/** What goes with a line that is removed. A comment looks like a heading, but heads nothing. */
export function removedWith(lines: string[], start: number, task: string): Range {
  const isComment = /^\s*#/.test(lines[start] ?? "") && !/\b(?:section|heading|chapter|block|part)s?\b/i.test(task);
  return isComment ? { start, end: start + 1 } : blockAt(lines, start);
}

/** The innermost function that holds the line. */
export function functionAround(lines: string[], index: number): Range | undefined {
  const start = lines.findLastIndex(
    (line, at) => at <= index && FUNCTION_HEAD.test(line) && blockAt(lines, at).end > index,
  );
  return start === -1 ? undefined : blockAt(lines, start);
}

/** The small block that bears most on the task, or with `everywhere` each one that holds that text. */
export function excerptsOf(lines: string[], terms: Set<string>, everywhere?: string): Range[] {
  if (everywhere !== undefined) {
    const hits = lines.flatMap((line, index) => (line.includes(everywhere) ? [{ start: index, end: index + 1 }] : []));
    if (hits.length > 0) return hits.length <= MOST_EXCERPTS ? hits : [];
  }
  const scores = relevance(lines, terms);
  const best = scores.reduce((most, score) => Math.max(most, score), 0);
  const blocks = scores.flatMap((score, index) => (best > 0 && score >= best / 2 ? [around(lines, index)] : []));
  // A key is told from its namesakes by its section, so blocks are compared whole.
  const distinct = [...new Map(blocks.map((block) => [block.start, block])).values()].slice(0, 50);
  const byBlock = relevance(
    distinct.map(({ start, end }) => lines.slice(start, end).join("\n")),
    terms,
  );
  const top = Math.max(...byBlock);
  const winners = distinct.filter((_block, index) => byBlock[index] === top);
  // A number tells one row of a table from the others, while its header only has the columns' names.
  const numbers = new Set([...terms].filter((term) => /\d/.test(term)));
  const numbered = winners.filter(
    ({ start, end }) => !termsIn(lines.slice(start, end).join("\n")).isDisjointFrom(numbers),
  );
  return winners.length <= 2 ? [...numbered, ...winners].slice(0, 1) : [];
}

/** The one line that bears on the task more than any other, if there is one. */
export function bestLine(lines: string[], terms: Set<string>): number | undefined {
  const scores = relevance(lines, terms);
  const best = Math.max(...scores);
  return best > 0 && scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : undefined;
}

/** The short block that a line with this word heads, if there is just one. */
export function sectionCalled(lines: string[], word: string): Range | undefined {
  const heads = lines.flatMap((line, index) => (wordsIn(line.toLowerCase())[0] === word.toLowerCase() ? [index] : []));
  const [only, another] = heads.map((index) => blockAt(lines, index)).filter(({ start, end }) => end - start > 1);
  return only && !another && only.end - only.start <= LONGEST_BLOCK ? only : undefined;
}

/** The surroundings of the one line that holds the task's first quotation, if there is just one. */
export function passageQuotedBy(lines: string[], task: string): Range | undefined {
  const [, , quotation] = QUOTATION.exec(task) ?? [];
  const [only, another] = lines.flatMap((line, index) => (quotation && hasWord(line, quotation) ? [index] : []));
  return only !== undefined && another === undefined ? around(lines, only) : undefined;
}

export function firstBlock(lines: string[]): Range {
  return { start: 0, end: around(lines, 0).end };
}

/** The end of a file, where something new can go. */
export function lastBlock(lines: string[]): Range {
  const last = lines.findLastIndex((line) => line.trim() !== "");
  return { start: around(lines, Math.max(0, last - 1)).start, end: last + 1 };
}

/** The outermost block that holds the line and is still short, or else the line's neighbours. */
function around(lines: string[], index: number): Range {
  const starts = Array.from({ length: Math.min(LONGEST_BLOCK, index + 1) }, (_, back) => index - back);
  const holding = starts
    .filter((start) => lines[start]?.trim())
    .map((start) => blockAt(lines, start))
    .findLast(({ start, end }) => end > index && end - start > 1 && end - start <= LONGEST_BLOCK);
  return holding ?? { start: Math.max(0, index - NEIGHBOURS), end: Math.min(lines.length, index + NEIGHBOURS + 1) };
}
