import { setMaxListeners } from "node:events";
import type { Cause } from "./endings/cause.ts";

/** The decision that a turn is over. The user, a limit or the turn itself may make it, and the first cause wins. */
export class Halt {
  /** Stays unset for a turn that is Done. */
  cause: Cause | undefined;
  readonly #controller = new AbortController();

  constructor() {
    setMaxListeners(0, this.signal);
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  get isDecided(): boolean {
    return this.signal.aborted;
  }

  decide(cause: Cause | undefined): void {
    if (this.isDecided) return;
    this.cause = cause;
    this.#controller.abort();
  }
}
