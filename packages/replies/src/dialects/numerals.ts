// A number that JavaScript would respell, such as 1.50 or a 64-bit id, stays raw JSON and so keeps its digits.
const NUMERAL = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i;

interface RawJson {
  rawJSON: string;
}

// TypeScript's library does not have these yet.
const json = JSON as JSON & { rawJSON(text: string): RawJson; isRawJSON(value: unknown): value is RawJson };

export function readNumeral(word: string): number | RawJson | undefined {
  if (!NUMERAL.test(word)) return undefined;
  return String(Number(word)) === word ? Number(word) : json.rawJSON(word);
}

export function isRawNumeral(value: unknown): value is RawJson {
  return json.isRawJSON(value);
}
