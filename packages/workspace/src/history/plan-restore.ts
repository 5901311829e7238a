import { capture, type Change, type FileState, Inspector, isFile, isSame } from "../files/file-state.ts";
import type { Objects } from "../files/objects.ts";
import { forEachPaced } from "../files/pace.ts";
import type { RawPath } from "../files/raw-path.ts";
import { MAX_REPLACED_BYTES } from "../limits.ts";
import { Obstacle } from "./restore.ts";

/** A path is to go back to `target`, if it still is as `expected`. */
export interface Goal {
  path: RawPath;
  expected: FileState;
  target: FileState;
  /** Going back would also take back what somebody else did to it. */
  isEntangled?: boolean;
}

export interface RestorePlan {
  /** From what is there now, all of which has been copied. They include the conflicts. */
  changes: Change[];
  /** Those that somebody else has changed. */
  conflicts: RawPath[];
  /** Those of which there is no copy to go back to. */
  unkept: RawPath[];
}

export async function planRestore(goals: Goal[], objects: Objects): Promise<RestorePlan> {
  const plan: RestorePlan = { changes: [], conflicts: [], unkept: [] };
  const inspector = new Inspector();
  await forEachPaced(goals, ({ path, expected, target, isEntangled }) => {
    const stats = inspector.stat(path);
    const now = capture(path, stats, objects);
    if (isSame(now, target)) return;
    if (target.kind === "unkept") return void plan.unkept.push(path);
    if (isEntangled || !isSame(now, expected)) {
      // No content is at stake in a folder that somebody else has changed, so it is left as it is.
      const isInTheWay = target.kind === "folder" && isFile(now);
      if (!isFile(target) && !isFile(expected) && !isInTheWay) return;
      plan.conflicts.push(path);
    }
    const before = now.kind === "unkept" ? capture(path, stats, objects, MAX_REPLACED_BYTES) : now;
    if (before.kind === "unkept") throw new Obstacle(path, "is too large or unreadable to keep a copy of");
    plan.changes.push({ path, before, after: target });
  });
  return plan;
}

/**
 * What a redo must reverse. Beside the `planned` changes, those are the files that were already back: put there by the
 * user, or by an `earlier` undo that was cut short.
 */
export function wholeUndo(goals: Goal[], earlier: Change[], planned: Change[]): Change[] {
  const expected = goals
    .filter(({ expected, target }) => expected.kind !== "unkept" && target.kind !== "unkept")
    .map(({ path, expected, target }) => ({ path, before: expected, after: target }));
  return [...new Map([...expected, ...earlier, ...planned].map((change) => [change.path, change])).values()];
}
