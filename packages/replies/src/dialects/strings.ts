import { anyOf, type Cursor } from "./cursor.ts";

/** Gemma's delimiters, between which nothing is escaped. */
const RAW_QUOTES = ['<|"|>', "<escape>"];
const QUOTES = [...RAW_QUOTES, '"""', "'''", '"', "'"];
const ENDS = new Map(QUOTES.map((quote) => [quote, anyOf(RAW_QUOTES.includes(quote) ? [quote] : [quote, "\\"], "g")]));

const JSON_ESCAPE = /\\(u[\da-fA-F]{4}|.)/gs;
const PYTHON_ESCAPE = /\\(u[\da-fA-F]{4}|x[\da-fA-F]{2}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[0-7]{1,3}|.)/gs;
const SHARED_ESCAPES = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f", '"': '"', "\\": "\\" };
const JSON_ESCAPES: Record<string, string> = { ...SHARED_ESCAPES, "/": "/" };
const PYTHON_ESCAPES: Record<string, string> = { ...SHARED_ESCAPES, "'": "'", a: "\x07", v: "\v", "\n": "" };

export type Syntax = "json" | "python";

export function seesString(cursor: Cursor): boolean {
  return QUOTES.some((quote) => cursor.sees(quote));
}

/** Reads a whole string. One that never ends is not completed. */
export function readString(cursor: Cursor, syntax: Syntax | "raw"): string | undefined {
  const quote = cursor.take(...QUOTES) ?? "";
  const ends = ENDS.get(quote);
  if (!ends) return undefined;
  const start = cursor.at;
  let end = cursor.seek(ends);
  while (end?.[0] === "\\") {
    cursor.at = Math.min(cursor.at + 1, cursor.text.length);
    end = cursor.seek(ends);
  }
  if (!end) return undefined;
  const body = cursor.text.slice(start, end.index);
  if (syntax === "raw" || RAW_QUOTES.includes(quote)) return body;
  return syntax === "json" && quote === '"' ? unescapeJson(body) : unescapePython(body);
}

/**
 * A backslash that JSON does not know, as in `grep a\.b`, was meant literally. Beside one that JSON does know, as in
 * `C:\work\new`, nobody can tell which were meant, and the string is refused.
 */
function unescapeJson(body: string): string | undefined {
  let literal = false;
  let escaped = false;
  const text = body.replace(JSON_ESCAPE, (whole, code: string) => {
    const character = code.length > 1 ? fromHex(code) : JSON_ESCAPES[code];
    if (character === undefined) literal = true;
    // Every JSON string needs \" for a quote, so that proves nothing. A \' shows that the model was escaping.
    if (code === "'" || (character !== undefined && code !== '"')) escaped = true;
    return character ?? whole;
  });
  return literal && escaped ? undefined : text;
}

function unescapePython(body: string): string {
  return body.replace(PYTHON_ESCAPE, (whole, code: string) => {
    if (/^[0-7]/.test(code)) return String.fromCharCode(Number.parseInt(code, 8));
    return code.length > 1 ? fromHex(code) : (PYTHON_ESCAPES[code] ?? whole);
  });
}

function fromHex(code: string): string {
  return String.fromCodePoint(Number.parseInt(code.slice(1), 16));
}
