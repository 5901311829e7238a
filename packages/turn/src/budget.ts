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
  #cancelTimer: (() => void) | undefined;

  constructor(limits: Limits, halt: (cause: Cause) => void, parent?: Budget) {
    this.#limits = limits;
    this.#halt = halt;
    this.#parent = parent;
  }

  startClock(clock: Clock): void {
    const { seconds } = this.#limits;
    if (seconds) this.#cancelTimer ??= clock.after(seconds * 1000, () => this.#meet("seconds", seconds));
  }

  stopClock(): void {
    this.#cancelTimer?.();
  }

  spend(usage: Usage): void {
    this.#parent?.spend(usage);
    this.usage = addUsage(this.usage, usage);
  }

  /** Counts a step. Like `allowsMore`, it ends the turn if it says no. */
  allowsStep(): boolean {
    const { steps = Infinity } = this.#limits;
    if (++this.#steps > steps) return this.#meet("steps", steps);
    return this.allowsMore() && (this.#parent?.allowsStep() ?? true);
  }

  /** Asked only before more work, so that a turn whose last reply crosses the limit is still Done. */
  allowsMore(): boolean {
    const { tokens = Infinity } = this.#limits;
    if (this.usage && this.usage.inputTokens + this.usage.outputTokens >= tokens) return this.#meet("tokens", tokens);
    return this.#parent?.allowsMore() ?? true;
  }

  /** A new attempt takes back the work so far, which is a loss if it has no step left to make. */
  allowsAttempt(): boolean {
    const { steps = Infinity } = this.#limits;
    return this.#steps >= steps ? this.#meet("steps", steps) : this.allowsMore();
  }

  #meet(limit: keyof Limits, amount: number): false {
    this.#halt({ kind: "limit", limit, amount });
    return false;
  }
}
