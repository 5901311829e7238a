import type { Failure } from "@aos/gateway";
import { count, type Limits, type Usage } from "@aos/protocol";

export function addUsage(sum: Usage | null, { inputTokens, outputTokens }: Usage): Usage {
  return { inputTokens: inputTokens + (sum?.inputTokens ?? 0), outputTokens: outputTokens + (sum?.outputTokens ?? 0) };
}

/** A turn's optional limits. What a member or an analyst spends also counts for the turn that called it. */
export class Budget {
  /** Null until a server reports some. */
  usage: Usage | null = null;
  readonly #limits: Limits;
  readonly #halt: (failure: Failure) => void;
  readonly #parent: Budget | undefined;
  #steps = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(limits: Limits, halt: (failure: Failure) => void, parent?: Budget) {
    this.#limits = limits;
    this.#halt = halt;
    this.#parent = parent;
  }

  startClock(): void {
    const { seconds } = this.#limits;
    if (seconds) this.#timer = setTimeout(() => this.#meet(`${seconds} s of time`), seconds * 1000);
  }

  stopClock(): void {
    clearTimeout(this.#timer);
  }

  spend(usage: Usage): void {
    this.#parent?.spend(usage);
    this.usage = addUsage(this.usage, usage);
  }

  /** Counts a step. Like `allowsMore`, it ends the turn if it says no. */
  allowsStep(): boolean {
    const { steps = Infinity } = this.#limits;
    if (++this.#steps > steps) return this.#meet(count(steps, "tool step"));
    return this.allowsMore() && (this.#parent?.allowsStep() ?? true);
  }

  /** Asked only before more work, so that a turn whose last reply crosses the limit is still Done. */
  allowsMore(): boolean {
    const { tokens = Infinity } = this.#limits;
    if (this.usage && this.usage.inputTokens + this.usage.outputTokens >= tokens) return this.#meet(`${tokens} tokens`);
    return this.#parent?.allowsMore() ?? true;
  }

  #meet(limit: string): false {
    this.#halt({ reason: "limit", message: `The task met its limit of ${limit}.` });
    return false;
  }
}
