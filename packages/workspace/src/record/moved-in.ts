import { type Change, contentIdOf, isFile, PathInspector } from "../files/file-state.ts";
import type { RawPath } from "../files/raw-path.ts";
import { CLOCK_SLACK_MS } from "../limits.ts";

/**
 * The new files of a step that are older than its turn. They were moved here from a place that no snapshot covers, so
 * nothing else may hold their content. `ofTurn` are the turn's changes, the step's included.
 */
export function movedIn(ofStep: Change[], ofTurn: Change[], turnBeganAt: number): RawPath[] {
  const idsOf = (changes: Change[], side: "before" | "after"): Set<string | undefined> =>
    new Set(changes.map((change) => contentIdOf(change[side])));
  const [known, written] = [idsOf(ofTurn, "before"), idsOf(ofStep, "after")];
  // A file that the step both renamed and changed cannot be told from one that came from elsewhere.
  if (ofStep.some(({ before, after }) => isFile(before) && !isFile(after) && !written.has(contentIdOf(before))))
    return [];
  const inspector = new PathInspector();
  function isOldAndOnly(path: RawPath): boolean {
    const { birthtimeMs = 0, nlink } = inspector.stat(path) ?? {};
    return birthtimeMs > 0 && birthtimeMs < turnBeganAt - CLOCK_SLACK_MS && nlink === 1;
  }
  const added = ofStep.filter(({ before, after }) => !isFile(before) && after.kind === "file" && !known.has(after.id));
  return added.map(({ path }) => path).filter(isOldAndOnly);
}
