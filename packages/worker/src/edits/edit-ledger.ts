import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { FileChange } from "@aos/guard";
import { type Snapshot, takeSnapshot } from "./snapshot.ts";

/** Which files a turn edited, and which edits are still owed. Files go by their names in the project. */
export class EditLedger {
  readonly #edited = new Set<string>();
  /** For each file whose last edit failed: the file as it was then, and the changes that failed on it. */
  readonly #failed = new Map<string, { path: string; snapshot: Snapshot; changes: FileChange[] }>();

  get edited(): string[] {
    return [...this.#edited];
  }

  get failed(): string[] {
    return [...this.#failed.keys()];
  }

  recordSuccess(name: string, change: FileChange): void {
    this.#edited.add(name);
    this.settle(name);
    // An edit that went to a wrong path is made good by the same edit, or one of a file so named, at the right path.
    for (const [other, { snapshot, changes }] of this.#failed) {
      const isSameEdit = change.edits && isDeepStrictEqual(changes.at(-1)?.edits, change.edits);
      if (snapshot.kind === "missing" && (isSameEdit || basename(other) === basename(name))) this.settle(other);
    }
  }

  recordFailure(name: string, change: FileChange, snapshot: Snapshot): { isRepeat: boolean } {
    const last = this.#failed.get(name);
    const earlier = last && isDeepStrictEqual(last.snapshot, snapshot) ? last.changes : [];
    this.#failed.set(name, { path: change.path, snapshot, changes: [...earlier, change] });
    return { isRepeat: earlier.some(({ edits }) => edits && isDeepStrictEqual(edits, change.edits)) };
  }

  settle(name: string): void {
    this.#failed.delete(name);
  }

  async unresolved(): Promise<string[]> {
    const names: string[] = [];
    for (const [name, { path, snapshot }] of this.#failed) {
      if (isDeepStrictEqual(snapshot, await takeSnapshot(path))) names.push(name);
    }
    return names;
  }
}
