import { readFileSync, statSync } from "node:fs";
import { messageOf, Refusal, repeatedKeyNotice } from "@aos/protocol";
import { type FSWatcher, watch } from "chokidar";

export interface ConfigState<Value> {
  /** The last good one. Undefined only if the file has been broken from the start. */
  value: Value | undefined;
  /** Why the file, as it is now, cannot be used. */
  problem?: Refusal;
  /** What is odd about a file that can be used. */
  notice?: string;
}

/** A config file that is always read as it stands. A missing file is read as an empty one. */
export class WatchedFile<Value> {
  readonly path: string;
  readonly #parse: (bytes: Uint8Array, path: string) => Value;
  #state: ConfigState<Value> = { value: undefined };
  #fingerprint: string | undefined;
  #watcher: FSWatcher | undefined;

  constructor(path: string, parse: (bytes: Uint8Array, path: string) => Value) {
    this.path = path;
    this.#parse = parse;
  }

  /** The same object until the file changes. It looks at the file itself, since a message can outrun the watcher. */
  read(): ConfigState<Value> {
    try {
      const stats = statSync(this.path, { throwIfNoEntry: false });
      const fingerprint = `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`;
      if (fingerprint === this.#fingerprint) return this.#state;
      this.#fingerprint = fingerprint;
      // An editor that saves in place empties the file first.
      if (stats?.size === 0 && this.#state.value !== undefined) {
        throw new Refusal(`${this.path} is empty. Write {} in it to clear it.`);
      }
      const bytes = stats ? readFileSync(this.path) : new Uint8Array();
      this.#state = { value: this.#parse(bytes, this.path), notice: repeatedKeyNotice(bytes, this.path) };
    } catch (error) {
      const problem =
        error instanceof Refusal ? error : new Refusal(`${this.path} cannot be read: ${messageOf(error)}`);
      if (problem.message !== this.#state.problem?.message) this.#state = { value: this.#state.value, problem };
    }
    return this.#state;
  }

  /** For when something else that its parser reads has changed. */
  invalidate(): void {
    this.#fingerprint = undefined;
  }

  /** Tells of each change as it is saved. */
  watch(onChange: (state: ConfigState<Value>) => void): void {
    this.#watcher = watch(this.path, { ignoreInitial: true, depth: 0, awaitWriteFinish: { stabilityThreshold: 100 } })
      .on("all", () => onChange(this.read()))
      // Out of inotify watches, say. `read` still sees every change.
      .on("error", () => {});
  }

  async close(): Promise<void> {
    await this.#watcher?.close();
  }
}
