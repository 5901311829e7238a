import type { Limits, Usage } from "@aos/protocol";
import type { Clock } from "./clock.ts";
import type { Cause } from "./endings/cause.ts";

export function addUsage(sum: Usage | null, { inputTokens, outputTokens }: Usage): Usage {
  return { inputTokens: inputTokens + (sum?.inputTokens ?? 0), outputTokens: outputTokens + (sum?.outputTokens ?? 0) };
}

/** A turn's optional limits. What a member or an analyst spends also counts for the turn that called it. */
export class Budget {
  /** Null until a server reports some. */
  usage: Usage | null = null;
  readonly #limits: Limits;
  readonly #halt: (cause: Cause) => void;
  readonly #parent: Budget | undefined;
  #steps = 0;
  #clock: Clock | undefined;
  #timer: { since: number; cancel(): void } | undefined;
  #spentMs = 0;
  #waits = 0;

  constructor(limits: Limits, halt: (cause: Cause) => void, parent?: Budget) {
    this.#limits = limits;
    this.#halt = halt;
    this.#parent = parent;
  }

  startClock(clock: Clock): void {
    this.#clock = clock;
    this.#resume();
  }

  stopClock(): void {
    this.#pause();
    this.#clock = undefined;
  }

  /** Time that is spent waiting for the user does not count. */
  async offTheClock<Result>(wait: Promise<Result>): Promise<Result> {
    this.#waits++;
    this.#pause();
    try {
      return await wait;
    } finally {
      this.#waits--;
      this.#resume();
    }
  }

  spend(usage: Usage): void {
    this.#parent?.spend(usage);
    this.usage = addUsage(this.usage, usage);
  }

  /** Counts a step. Like the other `allows` methods, it ends the turn whenever it returns false. */
  allowsStep(): boolean {
    const { steps = Infinity } = this.#limits;
    if (++this.#steps > steps) return this.#reach("steps", steps);
    return this.allowsMore() && (this.#parent?.allowsStep() ?? true);
  }

  /** Asked only before more work, so that a turn whose last reply crosses the limit is still Done. */
  allowsMore(): boolean {
    const { tokens = Infinity } = this.#limits;
    if (this.usage && this.usage.inputTokens + this.usage.outputTokens >= tokens) return this.#reach("tokens", tokens);
    return this.#parent?.allowsMore() ?? true;
  }

  /** A new attempt undoes the work so far, so it must not start unless it may make at least one step. */
  allowsAttempt(): boolean {
    const { steps = Infinity } = this.#limits;
    return this.#steps >= steps ? this.#reach("steps", steps) : this.allowsMore();
  }

  #pause(): void {
    if (!this.#timer || !this.#clock) return;
    this.#timer.cancel();
    this.#spentMs += this.#clock.now() - this.#timer.since;
    this.#timer = undefined;
  }

  #resume(): void {
    const { seconds } = this.#limits;
    if (!seconds || !this.#clock || this.#timer || this.#waits > 0) return;
    const cancel = this.#clock.after(Math.max(0, seconds * 1000 - this.#spentMs), () =>
      this.#reach("seconds", seconds),
    );
    this.#timer = { since: this.#clock.now(), cancel };
  }

  #reach(limit: keyof Limits, amount: number): false {
    this.#halt({ kind: "limit", limit, amount });
    return false;
  }
}
