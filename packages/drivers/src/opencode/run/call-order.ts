/**
 * OpenCode starts all calls of a reply at once. Here an edit waits for the calls before it, and those after it wait for
 * the edit, so that each sees the files as the model meant. All other calls still run side by side.
 */
export class CallOrder {
  #everything: Promise<unknown> = Promise.resolve();
  #lastEdit: Promise<unknown> = Promise.resolve();

  /** Settles when a call may start. `done` is to settle when that call is over. */
  turnOf(done: Promise<void>, isEdit: boolean): Promise<unknown> {
    const turn = isEdit ? this.#everything : this.#lastEdit;
    this.#everything = this.#everything.then(() => done);
    if (isEdit) this.#lastEdit = this.#everything;
    return turn;
  }
}
