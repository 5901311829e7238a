/** Holds back the requests beyond a server's slots. Clients take turns, so one with many requests starves nobody. */
export class SlotQueue {
  slots = 1;
  #busy = 0;
  /** In the order in which the clients are to be served. */
  readonly #waiting = new Map<object, Set<() => void>>();

  /** Takes a slot if one is free. */
  take(): boolean {
    this.#admit();
    if (this.#busy >= this.slots) return false;
    this.#busy++;
    return true;
  }

  /** Resolves once the client holds a slot. */
  wait(client: object, signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const line = this.#waiting.get(client) ?? new Set();
      const enter = (): void => {
        signal.removeEventListener("abort", leave);
        resolve();
      };
      const leave = (): void => {
        line.delete(enter);
        if (line.size === 0) this.#waiting.delete(client);
        reject(signal.reason);
      };
      signal.addEventListener("abort", leave, { once: true });
      this.#waiting.set(client, line.add(enter));
    });
  }

  release(): void {
    this.#busy--;
    this.#admit();
  }

  #admit(): void {
    for (const [client, line] of this.#waiting) {
      const [enter] = line;
      if (!enter || this.#busy >= this.slots) return;
      line.delete(enter);
      this.#waiting.delete(client);
      if (line.size > 0) this.#waiting.set(client, line);
      this.#busy++;
      enter();
    }
  }
}
