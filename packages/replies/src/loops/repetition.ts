import type { WrittenCall } from "../types.ts";

export const BLOCK = 512;
const LONGEST_PERIOD = 8 * 1024;
/** Characters of exact repetition after which a stream counts as endless. Files repeat themselves far more than prose. */
const PROSE_LIMIT = 4 * 1024;
const CONTENT_LIMIT = 128 * 1024;
/** The same for prose that repeats apart from a counter, which a list may also do for a while. */
const COUNTED_LIMIT = 16 * 1024;
/** A shorter unit, such as "Row 12 is fine.", is the item of a list. */
const SHORTEST_SENTENCE = 28;
const NUMBER = /\d{1,12}/g;
const RECENT_NUMBERS = 4;
/** A long passage must also have come back this often. */
const MIN_REPEATS = 3;
/** Calls after which a reply that has only a few different ones counts as endless. */
export const CALL_WINDOW = 32;
const FEW_CALLS = 4;

export function repeatsCalls(calls: WrittenCall[]): boolean {
  if (calls.length < CALL_WINDOW) return false;
  const latest = calls.slice(-CALL_WINDOW).map((call) => JSON.stringify([call.name, call.arguments]));
  return new Set(latest).size <= FEW_CALLS;
}

/** Notices a stream that has become periodic, exactly or apart from a counter, in bounded memory. */
export class Repetition {
  readonly #exact = new Periodicity((block, inContent) => (inContent || isData(block) ? CONTENT_LIMIT : PROSE_LIMIT));
  readonly #counted = new Periodicity((block, _inContent, period) =>
    isSentences(block, period) ? COUNTED_LIMIT : Infinity,
  );
  readonly #counters = new Counters();
  #pending = "";

  get endless(): boolean {
    return this.#exact.endless || this.#counted.endless;
  }

  write(delta: string, inContent: boolean): void {
    this.#pending += delta;
    if (this.#pending.length < BLOCK) return;
    const text = this.#pending;
    this.#pending = "";
    this.#exact.write(text, inContent);
    // A file may well number its rows.
    if (!inContent && this.#counters.seenIn(text)) this.#counted.write(this.#counters.mask(text), false);
  }
}

/** Hides each number that repeats a recent one or is one more. The numbers of real data stay. */
class Counters {
  readonly #recent: number[] = [];
  /** Digits at the end of the text so far, whose number may go on. */
  #unfinished = "";

  seenIn(text: string): boolean {
    return this.#recent.length > 0 || /\d/.test(text);
  }

  mask(delta: string): string {
    const text = this.#unfinished + delta;
    this.#unfinished = "";
    return text.replace(NUMBER, (digits, at: number) => {
      if (at + digits.length === text.length) {
        this.#unfinished = digits;
        return "";
      }
      const number = Number(digits);
      const counts = this.#recent.includes(number - 1) || this.#recent.includes(number);
      if (this.#recent.push(number) > RECENT_NUMBERS) this.#recent.shift();
      return counts ? "#" : digits;
    });
  }
}

/** How many characters may repeat, for a block of this kind. */
type Limit = (block: string, inContent: boolean, period: number) => number;

/** Follows how long a stream has repeated itself exactly. */
class Periodicity {
  endless = false;
  readonly #limit: Limit;
  #recent = "";
  #pending = "";
  #period = 0;
  /** The share of its limit that the repetition has used. It is a share because prose and code have different limits. */
  #spent = 0;

  constructor(limit: Limit) {
    this.#limit = limit;
  }

  write(delta: string, inContent: boolean): void {
    const text = this.#pending + delta;
    let at = 0;
    for (; at + BLOCK <= text.length && !this.endless; at += BLOCK) {
      const block = text.slice(at, at + BLOCK);
      if (!this.#repeats(block)) this.#spent = 0;
      else this.#spent += BLOCK / this.#allowedLength(block, inContent);
      this.endless = this.#spent >= 1;
    }
    this.#pending = this.endless ? "" : text.slice(at);
  }

  #allowedLength(block: string, inContent: boolean): number {
    return Math.max(this.#limit(block, inContent, this.#period), this.#period * MIN_REPEATS);
  }

  #repeats(block: string): boolean {
    const start = this.#recent.length;
    const text = this.#recent + block;
    const repeats = this.#period > 0 && text.startsWith(block, start - this.#period);
    if (!repeats) {
      const earliest = text.indexOf(block);
      // The next match after the earliest is one period on, if the text is periodic at all.
      this.#period = earliest < start ? text.indexOf(block, earliest + 1) - earliest : 0;
    }
    this.#recent = text.slice(-LONGEST_PERIOD);
    return repeats;
  }
}

function isSentences(block: string, period: number): boolean {
  return period >= SHORTEST_SENTENCE && !isData(block);
}

/** Rows of a table, a matrix or a drawing. One or two characters over and over are a model that is stuck. */
function isData(block: string): boolean {
  return /\|\r?\n\|/.test(block) || (!/\p{L}/u.test(block) && new Set(block).size > 2);
}
