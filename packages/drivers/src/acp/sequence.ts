/** An agent goes on without waiting for the worker, which must still hear of its steps one by one, and in order. */
export class Sequence {
  /** Settles when all that was added so far is through. */
  done: Promise<unknown> = Promise.resolve();

  add(tell: () => unknown): void {
    // A step that the worker failed to take stays open, and the turn's end closes it.
    this.done = this.done.then(tell).catch(() => {});
  }
}
