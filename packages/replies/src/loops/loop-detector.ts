import { type Call, changesFiles, fingerprint, LIKENESSES } from "./likeness.ts";
import { asksToWait, POLL_ROUNDS, pollRounds, startsBackgroundJob, timesAskedFor } from "./patience.ts";

const LONGEST_CYCLE = 32;
const REMEMBERED_STEPS = 320;
const SILENT = /^(?:\(no output\)|No (?:matches|files) found)?$/;

/** A step as one likeness sees it. */
interface View {
  call: string;
  /** The call together with its result. */
  outcome: string | undefined;
}

interface Step {
  /** One for each likeness. */
  views: View[];
  /** The rounds that a cycle with this step in it may take in any case. */
  patience: number;
  silent: boolean;
}

/** Notices a turn in which much the same calls keep getting the same results. It keeps hashes of the latest steps. */
export class LoopDetector {
  readonly #steps: Step[] = [];
  readonly #timesAskedFor: number;
  /** The outcomes of each loop that the model was warned of. */
  readonly #warnings: Set<string | undefined>[] = [];
  #warnedRequest: number | undefined;
  /** Something is under way outside the turn, so looking again may show something new. */
  #waiting: boolean;
  #previous: Call | undefined;

  constructor(prompt: string) {
    this.#timesAskedFor = timesAskedFor(prompt);
    this.#waiting = asksToWait(prompt);
  }

  record(call: Call, result: string): void {
    const views = LIKENESSES.map((likeness) => {
      const key = fingerprint(likeness.call(call, this.#previous));
      const rest = likeness.result(result);
      return { call: key, outcome: rest === undefined ? undefined : fingerprint(key + rest) };
    });
    const background = startsBackgroundJob(call);
    const looksAgain = this.#waiting && !background && !changesFiles(call);
    const patience = Math.max(pollRounds(call), looksAgain ? POLL_ROUNDS : 0);
    this.#steps.push({ views, patience, silent: SILENT.test(result.trim()) });
    if (this.#steps.length > REMEMBERED_STEPS) this.#steps.shift();
    this.#waiting ||= background;
    this.#previous = call;
  }

  /**
   * Judges a call before it runs. `request` numbers the model's reply. A reply that goes on with a loop is warned, with
   * all its further calls. A later reply that goes on with the same loop is stopped.
   */
  check(call: Call, request: number): "fine" | "warn" | "stop" {
    if (request === this.#warnedRequest) return "warn";
    for (const [level, likeness] of LIKENESSES.entries()) {
      const cycle = this.#cycleWith(fingerprint(likeness.call(call, this.#previous)), level, likeness.rounds);
      if (!cycle) continue;
      if (this.#warnings.some((known) => cycle.every((step) => known.has(step.views[level]?.outcome)))) return "stop";
      this.#warnings.push(new Set(cycle.flatMap((step) => step.views.map((view) => view.outcome))));
      this.#warnedRequest = request;
      return "warn";
    }
    return "fine";
  }

  /** The last round of a cycle that holds this call and has used up its rounds. */
  #cycleWith(call: string, level: number, fewestRounds: number): Step[] | undefined {
    for (let period = 1; period <= LONGEST_CYCLE && period * fewestRounds <= this.#steps.length; period++) {
      const latest = this.#round(period, 0);
      if (!latest.some((step) => step.views[level]?.call === call)) continue;
      const expected = outcomes(latest, level);
      if (expected === undefined) continue;
      const allowed = this.#allowedRounds(latest, level, fewestRounds);
      let rounds = 1;
      while (rounds < allowed && outcomes(this.#round(period, rounds), level) === expected) rounds++;
      if (rounds === allowed) return latest;
    }
    return undefined;
  }

  #allowedRounds(round: Step[], level: number, fewestRounds: number): number {
    // Commands that differ in a number and print nothing may each have done their own work, as `kill 41` does.
    const mayDiffer = level > 0 && round.every((step) => step.silent);
    const reasons = [this.#timesAskedFor + fewestRounds, mayDiffer ? POLL_ROUNDS : 0];
    const rounds = Math.max(...reasons, ...round.map((step) => step.patience));
    return Math.min(rounds, Math.floor(REMEMBERED_STEPS / round.length));
  }

  #round(period: number, back: number): Step[] {
    const end = this.#steps.length - back * period;
    return end < period ? [] : this.#steps.slice(end - period, end);
  }
}

/** Sorted, because the calls of a parallel batch finish in any order. */
function outcomes(round: Step[], level: number): string | undefined {
  const all = round.map((step) => step.views[level]?.outcome);
  return all.every((outcome) => outcome !== undefined) ? all.sort().join() : undefined;
}
