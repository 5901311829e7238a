/** Lets callers wait until something has changed. */
export class ChangeSignal {
  readonly #waiting = new Set<() => void>();

  announce(): void {
    for (const check of this.#waiting) check();
  }

  /** Settles when `holds` does, the time is up, or the caller has gone. */
  async until(holds: () => boolean, waitMs: number, callerGone?: AbortSignal): Promise<void> {
    if (waitMs === 0 || callerGone?.aborted || holds()) return;
    const { promise, resolve } = Promise.withResolvers<void>();
    const giveUp = (): void => resolve();
    const check = (): void => {
      if (holds()) resolve();
    };
    const timer = setTimeout(giveUp, waitMs);
    callerGone?.addEventListener("abort", giveUp);
    this.#waiting.add(check);
    await promise;
    clearTimeout(timer);
    callerGone?.removeEventListener("abort", giveUp);
    this.#waiting.delete(check);
  }
}
