import { capture, type Change, PathInspector, isSame } from "../files/file-state.ts";
import { ancestorsOf, type RawPath } from "../files/raw-path.ts";
import type { LogEntry } from "./change-log.ts";
import { HEARTBEAT_MS, type RecorderOptions } from "./recorder.ts";

/** Ends the steps that a dead worker left open. What changed after its last sign of life is not put down to them. */
export async function endAbandonedSteps({ project, turn, log, watchers }: RecorderOptions): Promise<void> {
  const open = new Map<string, LogEntry>();
  for (const entry of log.read()) {
    if (entry.type === "step.ended") open.delete(entry.step);
    else if ("step" in entry && entry.turn === turn) open.set(entry.step, entry);
  }
  if (open.size === 0) return;
  const diedAt = log.touchedAt + HEARTBEAT_MS;
  const inspector = new PathInspector();
  const edited = new Map([...open.values()].flatMap((entry) => (entry.type === "edit.began" ? entry.states : [])));
  const changes: Change[] = [...edited].map(([path, before]) => {
    return { path, before, after: capture(path, inspector.stat(path), log.objects) };
  });
  if (open.values().some(({ type }) => type === "command.began")) {
    await watchers.of(project).endAbandoned({
      text: "",
      owner: log,
      objects: log.objects,
      changed: (scan) => {
        for (const change of scan.changes) if (!edited.has(change.path)) changes.push(change);
      },
      failed: () => log.append({ type: "incomplete", turn, why: "the worker died in a command" }),
    });
  }
  // A deletion has no time. It counts, since bringing a file back loses nothing.
  const isEarly = (path: RawPath): boolean => (inspector.stat(path)?.ctimeMs ?? 0) <= diedAt;
  // Files keep their times when their folder is moved, so a new folder's own time counts for all that is in it.
  const wasNoFolder = new Set(changes.filter(({ before }) => before.kind !== "folder").map(({ path }) => path));
  const isInTime = ({ path }: Change): boolean =>
    isEarly(path) && ancestorsOf(path).every((folder) => !wasNoFolder.has(folder) || isEarly(folder));
  const own = changes.filter((change) => !isSame(change.before, change.after) && isInTime(change));
  log.append(
    { type: "changed", turn, changes: own },
    ...[...open.keys()].map((step): LogEntry => ({ type: "step.ended", turn, step })),
  );
}
