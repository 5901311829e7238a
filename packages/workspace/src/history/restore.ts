import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { capture, type Change, type FileState, PathInspector, isSame, MISSING } from "../files/file-state.ts";
import type { ObjectStore } from "../files/object-store.ts";
import { forEachYielding } from "../files/for-each-yielding.ts";
import { ancestorsOf, bytesOf, parentOf, type RawPath } from "../files/raw-path.ts";
import { MAX_REPLACED_BYTES } from "../limits.ts";

const NEW_FOLDER: FileState = { kind: "folder", mode: 0o755 };

/** Why one path could not be restored. Its message completes a sentence that begins with the path. */
export class RestoreError extends Error {
  readonly path: RawPath;

  constructor(path: RawPath, message: string) {
    super(message);
    this.path = path;
  }
}

/**
 * Makes each change, or else none. No file is written in place, so a kill leaves it old or new, and another hard link
 * to it stays as it is. A folder that is to go stays if something else is in it.
 */
export async function restore(changes: Change[], objects: ObjectStore): Promise<void> {
  const outermostFirst = changes.toSorted((one, other) => (one.path < other.path ? -1 : 1));
  const done: Change[] = [];

  function make(change: Change): void {
    const { path, before, after } = change;
    const now = capture(path, new PathInspector().stat(path), objects, MAX_REPLACED_BYTES);
    if (!isSame(now, before)) throw new RestoreError(path, "changed just now");
    try {
      put(change, objects);
    } catch (error) {
      const { code = "", message } = error as NodeJS.ErrnoException;
      throw new RestoreError(
        path,
        `could not be ${after.kind === "missing" ? "removed" : "written"} (${code || message})`,
      );
    }
    done.push(change);
  }

  function clear({ path, before, after }: Change): void {
    if (before.kind === "folder" && fs.readdirSync(bytesOf(path)).length > 0) {
      if (after.kind !== "missing") throw new RestoreError(path, "is now a folder with other files in it");
    } else {
      make({ path, before, after: MISSING });
    }
  }

  function create(change: Change): void {
    const inspector = new PathInspector();
    for (const folder of ancestorsOf(change.path).reverse()) {
      const stats = inspector.stat(folder);
      if (!stats) make({ path: folder, before: MISSING, after: NEW_FOLDER });
      else if (!stats.isDirectory()) throw new RestoreError(folder, "is no longer a folder");
    }
    const before = needsClearing(change) ? MISSING : change.before;
    make({ ...change, before, after: writable(change.after) });
  }

  try {
    await forEachYielding(outermostFirst.filter(needsClearing).reverse(), clear);
    await forEachYielding(
      outermostFirst.filter(({ after }) => after.kind !== "missing"),
      create,
    );
    for (const { path, after } of outermostFirst.toReversed()) {
      if (!isSame(after, writable(after))) make({ path, before: writable(after), after });
    }
  } catch (error) {
    for (const { path, before, after } of done.reverse()) put({ path, before: after, after: before }, objects);
    throw error;
  }
}

/** A rename replaces one file with another. To delete, or to swap a file and a folder, the path must be cleared first. */
function needsClearing({ before, after }: Change): boolean {
  if (before.kind === "missing") return false;
  return after.kind === "missing" || (before.kind === "folder") !== (after.kind === "folder");
}

/** A folder gets its own mode only once it has been filled. */
function writable(state: FileState): FileState {
  return state.kind === "folder" ? { ...state, mode: state.mode | 0o700 } : state;
}

function put({ path, before, after }: Change, objects: ObjectStore): void {
  const target = bytesOf(path);
  if (after.kind === "missing") return before.kind === "folder" ? fs.rmdirSync(target) : fs.unlinkSync(target);
  if (after.kind === "unkept") throw new Error("there is no copy of it");
  if (after.kind === "folder") {
    if (before.kind === "missing") fs.mkdirSync(target);
    return fs.chmodSync(target, after.mode);
  }
  const staged = bytesOf(`${parentOf(path)}/.aos-${randomBytes(6).toString("hex")}`);
  try {
    if (after.kind === "link") {
      fs.symlinkSync(objects.read(after.id), staged);
    } else {
      fs.writeFileSync(staged, objects.read(after.id), { flag: "wx", mode: 0o600 });
      fs.chmodSync(staged, after.mode);
    }
    fs.renameSync(staged, target);
  } catch (error) {
    fs.rmSync(staged, { force: true });
    throw error;
  }
}
