import { setTimeout as sleep } from "node:timers/promises";

/** A holder may be waiting for its user, in an agent's own interface. */
const LONGEST_WAIT_MS = 30_000;

/** Lets one call at a time change a file, whichever session it belongs to. */
export class FileLocks {
  /** For each real path, what settles when the last call that asked for it is over. */
  readonly #queues = new Map<string, Promise<unknown>>();
  readonly #longestWaitMs: number;

  constructor(longestWaitMs = LONGEST_WAIT_MS) {
    this.#longestWaitMs = longestWaitMs;
  }

  /**
   * Joins the queues of all the paths in one step, so a call only ever waits for earlier ones, and none can deadlock.
   * `held` is false if the wait was given up. `release` is to be called either way, and ends a wait too.
   */
  request(paths: string[], signal: AbortSignal): { held: Promise<boolean>; release: () => void } {
    const earlier = paths.flatMap((path) => this.#queues.get(path) ?? []);
    const { promise: released, resolve: release } = Promise.withResolvers<void>();
    const over = Promise.all([...earlier, released]).then(() => {
      for (const path of paths) if (this.#queues.get(path) === over) this.#queues.delete(path);
    });
    for (const path of paths) this.#queues.set(path, over);
    return { held: earlier.length === 0 ? Promise.resolve(true) : this.#wait(earlier, released, signal), release };
  }

  async #wait(earlier: Promise<unknown>[], released: Promise<void>, signal: AbortSignal): Promise<boolean> {
    const settled = new AbortController();
    const timeUp = sleep(this.#longestWaitMs, false, { signal: AbortSignal.any([signal, settled.signal]) });
    try {
      return await Promise.race([
        released.then(() => false),
        Promise.all(earlier).then(() => true),
        timeUp.catch(() => false),
      ]);
    } finally {
      settled.abort();
    }
  }
}
