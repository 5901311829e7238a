/**
 * OpenCode starts all calls of a reply at once. Here one that may write waits for the calls before it, and those after
 * it wait for it, so that each sees the files as the model meant. All other calls still run side by side.
 */
export class CallOrder {
  #everything: Promise<unknown> = Promise.resolve();
  #lastWrite: Promise<unknown> = Promise.resolve();

  /** Settles when a call may start. `done` is to settle when that call is over. */
  turnOf(done: Promise<void>, mayWrite: boolean): Promise<unknown> {
    const turn = mayWrite ? this.#everything : this.#lastWrite;
    this.#everything = this.#everything.then(() => done);
    if (mayWrite) this.#lastWrite = this.#everything;
    return turn;
  }
}
