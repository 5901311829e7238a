import type { WrittenCall } from "../types.ts";

export const BLOCK = 512;
const LONGEST_PERIOD = 8 * 1024;
/** Characters of exact repetition after which a stream counts as endless. Files repeat themselves far more than prose. */
const PROSE_LIMIT = 4 * 1024;
const CONTENT_LIMIT = 128 * 1024;
/** A long passage must also have come back this often. */
const FEWEST_REPEATS = 3;
/** Calls after which a reply that has only a few different ones counts as endless. */
export const CALL_WINDOW = 32;
const FEW_CALLS = 4;

export function repeatsCalls(calls: WrittenCall[]): boolean {
  if (calls.length < CALL_WINDOW) return false;
  return (
    new Set(calls.slice(-CALL_WINDOW).map((call) => JSON.stringify([call.name, call.arguments]))).size <= FEW_CALLS
  );
}

/** Notices a stream that has become periodic, in bounded memory. */
export class Repetition {
  endless = false;
  #recent = "";
  #pending = "";
  #period = 0;
  /** The share of its limit that the repetition has used. Each block counts by the place where it stood. */
  #spent = 0;

  write(delta: string, inContent: boolean): void {
    const text = this.#pending + delta;
    let at = 0;
    for (; at + BLOCK <= text.length && !this.endless; at += BLOCK) {
      const block = text.slice(at, at + BLOCK);
      if (!this.#repeats(block)) this.#spent = 0;
      else {
        const limit = inContent || isData(block) ? CONTENT_LIMIT : PROSE_LIMIT;
        this.#spent += BLOCK / Math.max(limit, this.#period * FEWEST_REPEATS);
      }
      this.endless = this.#spent >= 1;
    }
    this.#pending = this.endless ? "" : text.slice(at);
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

/** Rows of a table, a matrix or a drawing. One or two characters over and over are a model that is stuck. */
function isData(block: string): boolean {
  return /\|\r?\n\|/.test(block) || (!/\p{L}/u.test(block) && new Set(block).size > 2);
}
