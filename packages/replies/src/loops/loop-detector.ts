import { type ComparedCall, changesFiles, fingerprint, SIMILARITIES } from "./similarity.ts";
import { asksToWait, POLL_ROUNDS, pollRounds, startsBackgroundJob, timesAskedFor } from "./expected-repeats.ts";

const LONGEST_CYCLE = 32;
const REMEMBERED_STEPS = 320;
const SILENT = /^(?:\(no output\)|No (?:matches|files) found)?$/;

/** The hashes of a step at one level of similarity. */
interface Fingerprint {
  call: string;
  /** The call together with its result. */
  outcome: string | undefined;
}

interface RecordedStep {
  /** One for each level of similarity. */
  fingerprints: Fingerprint[];
  /** A cycle with this step in it may take at least this many rounds, because the step waits for something. */
  allowedRounds: number;
  silent: boolean;
}

/** Notices a turn in which much the same calls keep getting the same results. It keeps hashes of the latest steps. */
export class LoopDetector {
  readonly #steps: RecordedStep[] = [];
  readonly #timesAskedFor: number;
  /** The outcomes of each loop that the model was warned of. */
  readonly #warnings: Set<string | undefined>[] = [];
  #warnedRequest: number | undefined;
  /** Something is under way outside the turn, so looking again may show something new. */
  #waiting: boolean;
  #previous: ComparedCall | undefined;

  constructor(prompt: string) {
    this.#timesAskedFor = timesAskedFor(prompt);
    this.#waiting = asksToWait(prompt);
  }

  record(call: ComparedCall, result: string): void {
    const fingerprints = SIMILARITIES.map((similarity) => {
      const key = fingerprint(similarity.call(call, this.#previous));
      const rest = similarity.result(result);
      return { call: key, outcome: rest === undefined ? undefined : fingerprint(key + rest) };
    });
    const background = startsBackgroundJob(call);
    const looksAgain = this.#waiting && !background && !changesFiles(call);
    const allowedRounds = Math.max(pollRounds(call), looksAgain ? POLL_ROUNDS : 0);
    this.#steps.push({ fingerprints, allowedRounds, silent: SILENT.test(result.trim()) });
    if (this.#steps.length > REMEMBERED_STEPS) this.#steps.shift();
    this.#waiting ||= background;
    this.#previous = call;
  }

  /**
   * Judges a call before it runs. `request` numbers the model's reply. A reply that goes on with a loop is warned, with
   * all its further calls. A later reply that goes on with the same loop is stopped.
   */
  check(call: ComparedCall, request: number): "fine" | "warn" | "stop" {
    if (request === this.#warnedRequest) return "warn";
    for (const [level, similarity] of SIMILARITIES.entries()) {
      const cycle = this.#cycleWith(fingerprint(similarity.call(call, this.#previous)), level, similarity.rounds);
      if (!cycle) continue;
      const cycleOutcomes = cycle.map((step) => step.fingerprints[level]?.outcome);
      const wasWarned = this.#warnings.some((known) => cycleOutcomes.every((outcome) => known.has(outcome)));
      if (wasWarned) return "stop";
      this.#warnings.push(new Set(cycle.flatMap((step) => step.fingerprints.map(({ outcome }) => outcome))));
      this.#warnedRequest = request;
      return "warn";
    }
    return "fine";
  }

  /** The last round of a cycle that holds this call and has used up its rounds. */
  #cycleWith(call: string, level: number, minRounds: number): RecordedStep[] | undefined {
    for (let period = 1; period <= LONGEST_CYCLE && period * minRounds <= this.#steps.length; period++) {
      const latest = this.#round(period, 0);
      if (!latest.some((step) => step.fingerprints[level]?.call === call)) continue;
      const expected = outcomes(latest, level);
      if (expected === undefined) continue;
      const allowed = this.#allowedRounds(latest, level, minRounds);
      let rounds = 1;
      while (rounds < allowed && outcomes(this.#round(period, rounds), level) === expected) rounds++;
      if (rounds === allowed) return latest;
    }
    return undefined;
  }

  #allowedRounds(round: RecordedStep[], level: number, minRounds: number): number {
    // Commands that differ in a number and print nothing may each have done their own work, as `kill 41` does.
    const mayDiffer = level > 0 && round.every((step) => step.silent);
    const forPolling = Math.max(mayDiffer ? POLL_ROUNDS : 0, ...round.map((step) => step.allowedRounds));
    const rounds = Math.max(this.#timesAskedFor + minRounds, forPolling);
    return Math.min(rounds, Math.floor(REMEMBERED_STEPS / round.length));
  }

  /** The steps of one round of a cycle of `period` steps, `back` rounds before the latest. */
  #round(period: number, back: number): RecordedStep[] {
    const end = this.#steps.length - back * period;
    return end < period ? [] : this.#steps.slice(end - period, end);
  }
}

/** Sorted, because the calls of a parallel batch finish in any order. */
function outcomes(round: RecordedStep[], level: number): string | undefined {
  const all = round.map((step) => step.fingerprints[level]?.outcome);
  return all.every((outcome) => outcome !== undefined) ? all.sort().join() : undefined;
}
