import { hash } from "node:crypto";
import { isRecord } from "../is-record.ts";

const ROUNDS = 3;
const LONGEST_CYCLE = 32;

interface Call {
  name: string;
  input: unknown;
}

interface Step {
  call: string;
  /** The call together with its result. */
  outcome: string;
}

/** Notices a turn in which the same calls keep getting the same results. It keeps only hashes of the latest steps. */
export class LoopDetector {
  readonly #steps: Step[] = [];

  record(call: Call, result: string): void {
    const key = fingerprint(call);
    this.#steps.push({ call: key, outcome: hash("sha1", key + result) });
    if (this.#steps.length > ROUNDS * LONGEST_CYCLE) this.#steps.shift();
  }

  /** The latest steps are one cycle, seen three times, and this call goes on with it. */
  wouldRepeat(call: Call): boolean {
    const key = fingerprint(call);
    for (let period = 1; period * ROUNDS <= this.#steps.length; period++) {
      const latest = this.#round(period, 0);
      if (!latest.some((step) => step.call === key)) continue;
      const expected = outcomes(latest);
      let rounds = 1;
      while (rounds < ROUNDS && outcomes(this.#round(period, rounds)) === expected) rounds++;
      if (rounds === ROUNDS) return true;
    }
    return false;
  }

  #round(period: number, back: number): Step[] {
    const end = this.#steps.length - back * period;
    return this.#steps.slice(end - period, end);
  }
}

/** Sorted, because the calls of a parallel batch finish in any order. */
function outcomes(round: Step[]): string {
  return round
    .map((step) => step.outcome)
    .sort()
    .join();
}

function fingerprint({ name, input }: Call): string {
  const sortKeys = (_key: string, value: unknown): unknown =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return hash("sha1", JSON.stringify([name, input], sortKeys));
}
