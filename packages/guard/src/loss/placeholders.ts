import { contentLines } from "../matching/lines.ts";

export interface Placeholder {
  line: string;
  /** False for a line that is also sound code or prose, such as Python's `...`. */
  isSure: boolean;
}

const LONGEST_PLACEHOLDER = 200;

const COMMENT_START = String.raw`\{?/\*+|//+|#+|<!--|--|;+|%+|\(\*|\{-|\{#|<%#|"""|'''|::|rem\b|['"*!]`;
const OPENER = new RegExp(String.raw`^(?:${COMMENT_START}|[[(<_])\s*`, "i");
const CLOSER = /(?:\*\/\}?|-->|\*\)|-\}|#\}|%>|"""|'''|[\])>*_"]),?$/;
const TRAILING_COMMENT = /\S\s+((?:\/\/|\/\*|#) .*)$/;
const ELLIPSIS = /^(?:\.{3,}|…|⋮|\. \. \.)|(?:\.{3}|…)$/;

const REST = /\b(?:rest|remainder|remaining|existing|previous|original|other|more|everything else|all else|etc)\b/i;
const LEFT_OUT =
  /\b(?:unchanged|unmodified|untouched|omitted|elided|truncated|snip(?:ped)?|for brevity|as before|as[ -]is|(?:remains?|stays?|are|is) the same|same as (?:before|above|original)|no changes?|go(?:es)? here|and so on)\b/i;
const SUBJECT =
  String.raw`(?:code|file|contents?|class|functions?|methods?|imports|implementation|logic|lines|tests|entries|` +
  String.raw`config(?:uration)?|styles|rules|document|text|sections?|module|script|component|body|items|routes)`;
/** "Rest of the file", "keep existing code", "your code here": a subject, and nothing said about it. */
const BARE_SUBJECT = new RegExp(
  String.raw`^(?:keep |insert |and )?(?:all )?(?:the |your )?(?:(?:rest|remainder) of (?:the |your )?|` +
    String.raw`existing |remaining |previous |original |unchanged )(?:\w+ )?${SUBJECT}(?: here| follows?| continues?| below| above)?\W*$`,
  "i",
);
const IN_OTHER_LANGUAGES =
  /(?:其余|其他|剩余|原有|现有).{0,12}(?:不变|省略|代码)|省略|以下略|変更なし|残りの|생략|나머지|unverändert|inchangée?s?|reste du|sin cambios|resto del|restante do|inalterad|invariat|без изменений|остальн/i;

/** Tells whether a line only stands for text that is left out, in any language's comment style. */
export function readPlaceholder(rawLine: string): Placeholder | undefined {
  const line = rawLine.trim();
  if (line.length > LONGEST_PLACEHOLDER) return undefined;
  const remark = OPENER.test(line) ? line : (TRAILING_COMMENT.exec(line)?.[1] ?? line);
  const isAside = OPENER.test(remark);
  const words = remark.replace(OPENER, "").replace(CLOSER, "").trim();
  // `...rest` is a spread.
  const hasEllipsis = ELLIPSIS.test(words) && (isAside || !/^\.{3}[\w$[({]\S*$|^\.{3}[\w$.]+[(,]/.test(words));
  const isShort = words.split(/\s+/).length <= 12;
  const [namesRest, saysLeftOut] = [REST.test(words), LEFT_OUT.test(words)];
  const isForeign = IN_OTHER_LANGUAGES.test(words);

  if (hasEllipsis) {
    const isOnlyDots = !/[\p{L}\d]/u.test(words);
    const opensWithDots = /^[.…⋮]/.test(words);
    if (isOnlyDots) return { line, isSure: isAside && remark === line };
    if (saysLeftOut || isForeign || (namesRest && (isAside || opensWithDots))) return { line, isSure: isShort };
    return opensWithDots && isShort ? { line, isSure: isAside && /[.…]{3}$|…$/.test(words) } : undefined;
  }
  if (BARE_SUBJECT.test(words) || (isShort && namesRest && saysLeftOut)) return { line, isSure: isAside };
  return isAside && isShort && (saysLeftOut || isForeign) ? { line, isSure: false } : undefined;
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
