import { contentLines } from "../matching/lines.ts";

export interface Placeholder {
  line: string;
  /** False for a line that is also sound code or prose, such as Python's `...`. */
  isSure: boolean;
}

const LONGEST_PLACEHOLDER = 200;

const COMMENT_START = String.raw`\{?/\*+|//+|#+|<!--|--|;+|%+|\(\*|\{-|\{#|<%#|"""|'''|::|rem\b|['"!](?= )|\*`;
const OPENER = new RegExp(String.raw`^(?:${COMMENT_START}|[[(<_])\s*`, "i");
const CLOSER = /(?:\*\/.{0,3}|-->|\*\)|-\}|#\}|%>|"""|'''|[\])>*_])$/;
const TRAILING_COMMENT = /\S\s+((?:\/\/|\/\*|#) .*)$/;
const OPENING_DOTS = /^(?:\.{3,}|…|⋮|\. \. \.)/;
const CLOSING_DOTS = /(?:\.{3}|…)$/;

const anyOf = (list: string): string => String.raw`\b(?:${list.replaceAll(", ", "|")})\b`;

const REST = anyOf(
  "rest, remainder, remaining, existing, previous, original, others?, more, everything else, all else",
);
const LEFT_OUT = anyOf(
  "unchanged, unmodified, untouched, omitted, elided, truncated, snip(?:ped)?, for brevity, as before, as[ -]is, " +
    "as (?:they (?:are|were)|it (?:is|was)), " +
    "(?:remains?|stays?|are|is) the same, same as (?:before|above|original), no changes?, go(?:es)? here, and so on",
);
const SUBJECT = anyOf(
  "code, file, contents?, class, functions?, methods?, imports, implementation, logic, lines, tests, entries, " +
    "config(?:uration)?, settings, styles, rules, document, text, sections?, module, script, component, body, items, routes",
);
const FILLER = anyOf(
  "the, of, your, all, and, to, through, in, this, is, are, keep, kept, left, insert, here, below, above, " +
    "remains?, stays?, follows?, continues?, exactly",
);
/** Such as `f12`, `load_all` and `loadAll`. */
const IDENTIFIER = /\w*(?:[\d_]|[a-z][A-Z])\w*/g;
const STOCK_WORDS = new RegExp([LEFT_OUT, REST, SUBJECT, FILLER].join("|"), "gi");
const [NAMES_REST, SAYS_LEFT_OUT] = [new RegExp(REST, "i"), new RegExp(LEFT_OUT, "i")];
/** "Rest of the file" or "keep existing code": a subject, and nothing said about it. */
const BARE_SUBJECT = new RegExp(
  String.raw`(?:rest of|remainder of|existing|remaining|previous|original) .*${SUBJECT}`,
  "i",
);
const IN_OTHER_LANGUAGES =
  /(?:其余|其他|剩余|原有|现有).{0,12}(?:不变|省略|代码)|省略|以下略|変更なし|생략|나머지 코드|unverändert|inchangé|reste du code|sin cambios|resto del c[oó]di|restante do código|inalterad|invariat[oi]|без изменений|остальной код/i;

/** Tells whether a line only stands for text that is left out, in any language's comment style. */
export function readPlaceholder(rawLine: string): Placeholder | undefined {
  const line = rawLine.trim();
  if (line.length > LONGEST_PLACEHOLDER) return undefined;
  const remark = OPENER.test(line) ? line : (TRAILING_COMMENT.exec(line)?.[1] ?? line);
  const isComment = OPENER.test(remark);
  const words = remark.replace(OPENER, "").replace(CLOSER, "").trim();
  const isExampleInComment = /^(\/\/|#)/.test(words);
  const isSpread = /^\.{3}[^\s.]/.test(words) && !BARE_SUBJECT.test(words) && !SAYS_LEFT_OUT.test(words);
  const isSpreadInBrackets = isSpread && /^[[(]/.test(remark) && !CLOSING_DOTS.test(words);
  const isCode = isSpreadInBrackets || (!isComment && (isSpread || /[=;{}]|,$/.test(words)));
  if (isExampleInComment || isCode) return undefined;
  const likelihood = likelihoodOf(words, isComment);
  if (likelihood === "none") return undefined;
  // Inside a block or documentation comment, the line may be the end of any sentence.
  const mayContinueSentence = /^(\*\s|\/\/\/)/.test(line);
  return { line, isSure: likelihood === "sure" && !mayContinueSentence && !mayDescribe(line, words) };
}

/** "Clear existing items" may say what the next lines do, and "## Remaining items" may head a list. */
function mayDescribe(line: string, words: string): boolean {
  if (SAYS_LEFT_OUT.test(words) || /\.{3}|…|\b(?:code|here)\b/i.test(words) || IN_OTHER_LANGUAGES.test(words))
    return false;
  return line.startsWith("##") || countOwnWords(words.split(" ", 1).join()) > 0;
}

/** A placeholder consists of stock phrases, while a real comment has words of its own. */
function likelihoodOf(words: string, isComment: boolean): "sure" | "possible" | "none" {
  const [opensWithDots, closesWithDots] = [OPENING_DOTS.test(words), CLOSING_DOTS.test(words)];
  const [namesRest, saysLeftOut] = [NAMES_REST.test(words), SAYS_LEFT_OUT.test(words)];
  const isForeign = IN_OTHER_LANGUAGES.test(words);
  const hasStockPhrase = saysLeftOut || isForeign || BARE_SUBJECT.test(words) || (closesWithDots && namesRest);
  if (!opensWithDots && !hasStockPhrase) return "none";

  const ownWords = countOwnWords(words);
  const sureIf = (isSure: boolean): "sure" | "possible" => (isSure ? "sure" : "possible");
  // The stock words of other languages are not known, so more words are allowed there.
  if (isForeign) return ownWords <= 6 ? sureIf(isComment || opensWithDots) : "none";
  const isOnlyDots = !/[\p{L}\d]/u.test(words);
  if (isOnlyDots) return sureIf(isComment);
  if (opensWithDots) return ownWords <= 3 ? sureIf(namesRest || saysLeftOut || ownWords === 0) : "none";

  const allowedBesideRest = saysLeftOut || closesWithDots ? 2 : 1;
  if (ownWords <= (namesRest ? allowedBesideRest : 0)) return sureIf(isComment);
  return isComment && saysLeftOut && ownWords <= 3 ? "possible" : "none";
}

function countOwnWords(words: string): number {
  const rest = words.replace(IDENTIFIER, "").replace(STOCK_WORDS, "");
  return rest.match(/\p{L}+/gu)?.length ?? 0;
}

/** The first new placeholder in `after` that stands where `before` had more lines than now. A sure one comes first. */
export function findPlaceholder(before: string, after: string): (Placeholder & { lostLines: number }) | undefined {
  const oldLines = contentLines(before);
  const newLines = contentLines(after);
  const known = new Set(oldLines);
  const marks = newLines.map((line) => (known.has(line) ? undefined : readPlaceholder(line)));
  if (!marks.some(Boolean)) return undefined;

  const findings = gapsBetween(oldLines, newLines).flatMap(({ oldCount, from, to }) => {
    const placeholders = marks.slice(from, to).filter((mark) => mark !== undefined);
    const kept = newLines.slice(from, to).filter((_, index) => !marks[from + index]);
    const lostLines = oldCount - kept.length;
    // One line for another is an ordinary change.
    const replacesEnough = lostLines > placeholders.length;
    return placeholders
      .filter(({ isSure }) => replacesEnough || (isSure && lostLines > 0))
      .map((mark) => ({ ...mark, isSure: mark.isSure && replacesEnough, lostLines }));
  });
  return findings.find(({ isSure }) => isSure) ?? findings[0] ?? hiddenByAdditions(oldLines, newLines, marks);
}

/** New code beside a placeholder can be longer than what it stands for. */
function hiddenByAdditions(
  oldLines: string[],
  newLines: string[],
  marks: (Placeholder | undefined)[],
): (Placeholder & { lostLines: number }) | undefined {
  const sure = marks.find((mark) => mark?.isSure);
  const kept = new Set(newLines);
  const lostLines = oldLines.filter((line) => !kept.has(line)).length;
  return sure && lostLines > 2 && lostLines > oldLines.length / 2 ? { ...sure, lostLines } : undefined;
}

/** The stretches between lines that occur once in the old text and are kept in order. Linear, unlike a diff. */
function gapsBetween(oldLines: string[], newLines: string[]): { oldCount: number; from: number; to: number }[] {
  const places = new Map<string, number | undefined>();
  for (const [index, line] of oldLines.entries()) places.set(line, places.has(line) ? undefined : index);
  const gaps = [];
  let [oldFrom, from] = [0, 0];
  for (const [index, line] of newLines.entries()) {
    const place = places.get(line);
    if (place === undefined || place < oldFrom) continue;
    gaps.push({ oldCount: place - oldFrom, from, to: index });
    [oldFrom, from] = [place + 1, index + 1];
  }
  return [...gaps, { oldCount: oldLines.length - oldFrom, from, to: newLines.length }];
}
