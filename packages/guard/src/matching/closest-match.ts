import { type LineRange, splitLines } from "./lines.ts";

export interface Match extends LineRange {
  /** From 0 to 1, which means equal but for white space. */
  score: number;
}

const BUCKET_BITS = 16;
const SPACE = 32;
const WEAKEST_MATCH = 0.2;
/** A quote is often only part of a line, so extra text in the file lowers the score less than missing text does. */
const SURPLUS_WEIGHT = 0.3;

/** The run of lines that shares most character triples with the quote. Linear in the file's size. */
export function closestMatch(lines: string[], quote: string): Match | undefined {
  const quoted = splitLines(quote.trim());
  const window = new TripleWindow(quoted);
  let best: Match | undefined;
  for (const [index, line] of lines.entries()) {
    window.add(line);
    window.remove(lines[index - quoted.length] ?? "");
    if (window.score > (best?.score ?? WEAKEST_MATCH)) {
      best = { first: Math.max(1, index + 2 - quoted.length), last: index + 1, score: window.score };
    }
  }
  return best;
}

export function resembles(line: string, other: string): boolean {
  return (closestMatch([line], other)?.score ?? 0) >= 0.5;
}

/** Counts the triples that a sliding window of lines shares with the quote. */
class TripleWindow {
  /** For each hashed triple, how many more the quote has than the window. */
  readonly #wanted = new Int32Array(2 ** BUCKET_BITS);
  readonly #quoteSize: number = 0;
  #size = 0;
  #shared = 0;

  constructor(quoted: string[]) {
    for (const line of quoted) this.remove(line);
    this.#quoteSize = -this.#size;
    this.#size = this.#shared = 0;
  }

  get score(): number {
    return this.#shared / (this.#quoteSize + SURPLUS_WEIGHT * (this.#size - this.#shared));
  }

  add(line: string): void {
    this.#count(line, 1);
  }

  remove(line: string): void {
    this.#count(line, -1);
  }

  #count(line: string, step: 1 | -1): void {
    let triple = 0;
    for (let index = 0; index < line.length; index++) {
      const code = line.charCodeAt(index);
      if (code <= SPACE) continue;
      triple = ((triple << 10) ^ code) & 0x3fffffff;
      const bucket = Math.imul(triple, 0x9e3779b1) >>> (32 - BUCKET_BITS);
      const wanted = this.#wanted[bucket] ?? 0;
      this.#wanted[bucket] = wanted - step;
      if (Math.max(wanted, wanted - step) > 0) this.#shared += step;
      this.#size += step;
    }
  }
}
