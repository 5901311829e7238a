import { capture, type Change, type FileState, PathInspector, isFile, isSame } from "../files/file-state.ts";
import type { ObjectStore } from "../files/object-store.ts";
import { forEachYielding } from "../files/for-each-yielding.ts";
import type { RawPath } from "../files/raw-path.ts";
import { unlistedSpellings } from "../files/spellings.ts";
import { MAX_REPLACED_BYTES } from "../limits.ts";
import { RestoreError } from "./restore.ts";

/** A path is to go back to `target`, if it still is as `expected`. */
export interface RestoreTarget {
  path: RawPath;
  expected: FileState;
  target: FileState;
  /** Going back would also take back what somebody else did to it. */
  hasOthersChanges?: boolean;
}

export interface RestorePlan {
  /** Each starts from what is on disk now, of which a copy has been kept. The conflicts are included. */
  changes: Change[];
  /** The paths that somebody else has changed. */
  conflicts: RawPath[];
  /** The paths that have no copy to go back to. */
  unkept: RawPath[];
}

export async function planRestore(targets: RestoreTarget[], objects: ObjectStore): Promise<RestorePlan> {
  const plan: RestorePlan = { changes: [], conflicts: [], unkept: [] };
  const inspector = new PathInspector(unlistedSpellings(targets.map(({ path }) => path)));
  await forEachYielding(targets, ({ path, expected, target, hasOthersChanges }) => {
    const stats = inspector.stat(path);
    const now = capture(path, stats, objects);
    if (isSame(now, target)) return;
    if (target.kind === "unkept") return void plan.unkept.push(path);
    if (hasOthersChanges || !isSame(now, expected)) {
      // No content is at stake in a folder that somebody else has changed, so it is left as it is.
      const isInTheWay = target.kind === "folder" && isFile(now);
      if (!isFile(target) && !isFile(expected) && !isInTheWay) return;
      plan.conflicts.push(path);
    }
    const before = now.kind === "unkept" ? capture(path, stats, objects, MAX_REPLACED_BYTES) : now;
    if (before.kind === "unkept") throw new RestoreError(path, "is too large or unreadable to keep a copy of");
    plan.changes.push({ path, before, after: target });
  });
  return plan;
}

/**
 * What a redo must reverse. Beside the `planned` changes, those are the files that were already back: put there by the
 * user, or by an `earlier` undo that was cut short.
 */
export function changesOfUndo(targets: RestoreTarget[], earlier: Change[], planned: Change[]): Change[] {
  const expected = targets
    .filter(({ expected, target }) => expected.kind !== "unkept" && target.kind !== "unkept")
    .map(({ path, expected, target }) => ({ path, before: expected, after: target }));
  return [...new Map([...expected, ...earlier, ...planned].map((change) => [change.path, change])).values()];
}
