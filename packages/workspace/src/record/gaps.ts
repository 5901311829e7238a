import type { Change } from "../files/file-state.ts";
import type { RawPath } from "../files/raw-path.ts";
import { listOf } from "../list-of.ts";
import { isOfAFile, nameIn } from "./net-changes.ts";

/** What the record of a turn lacks, or cannot be sure of. */
export class RecordGaps {
  readonly #project: string;
  readonly #failures = new Set<string>();
  readonly #passedOver = new Set<RawPath>();
  readonly #shared = new Set<RawPath>();

  constructor(project: string) {
    this.#project = project;
  }

  /** The files that a command of another session may have changed. */
  get shared(): string[] {
    return [...this.#shared].map((path) => nameIn(this.#project, path));
  }

  /** Notes a failure to record, and tells whether it is a new one. */
  fail(why: string): boolean {
    const isNew = !this.#failures.has(why);
    this.#failures.add(why);
    return isNew;
  }

  passOver(paths: RawPath[]): void {
    for (const path of paths) this.#passedOver.add(path);
  }

  share(changes: Change[]): void {
    for (const { path } of changes.filter(isOfAFile)) this.#shared.add(path);
  }

  describe(changes: Change[]): string[] {
    const unkept = changes.filter(({ before }) => before.kind === "unkept").map(({ path }) => path);
    return [
      ...[...this.#failures].map((why) => `Some changes may not be listed and cannot be undone, because ${why}.`),
      ...this.#about(unkept, "Too large or unreadable for a snapshot, so undo cannot bring back"),
      ...this.#about(
        [...this.#passedOver],
        "Changed, but ignored and too large for a snapshot, so not listed or undone",
      ),
      ...this.#about([...this.#shared], "Changed while a command of another session also ran, which may have done it"),
    ];
  }

  #about(paths: RawPath[], lead: string): string[] {
    return paths.length > 0 ? [`${lead}: ${listOf(paths.map((path) => nameIn(this.#project, path)))}.`] : [];
  }
}
