import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { capture, type Change, type FileState, PathInspector, isSame } from "../files/file-state.ts";
import type { ObjectStore } from "../files/object-store.ts";
import type { RawPath } from "../files/raw-path.ts";
import { isInside } from "../paths.ts";
import type { SnapshotOptions } from "../snapshot/snapshot.ts";
import { CommandWatcher } from "./command-watcher.ts";

type StoreFolders = Pick<SnapshotOptions, "folder" | "aosHome" | "userHome">;

/** An edit step that has begun. */
export interface OpenEdit {
  states: Map<RawPath, FileState>;
  objects: ObjectStore;
}

/** Some agents write a file under such a name beside it, and then rename that. */
const TEMPORARY_SUFFIX = /\.tmp\.\d+\.\w+$|\.[\da-f]+\.tmp$/;

/** A command that has begun. */
interface OpenCommand {
  project: string;
  /** Where another project's command ran meanwhile, because one of the two projects lies inside the other. */
  sharedFolders: Set<string>;
}

/** Knows of every step that runs in the worker, so that no change is put down to two of them. */
export class Watchers {
  readonly #folders: StoreFolders;
  readonly #byProject = new Map<string, CommandWatcher>();
  readonly #edits = new Set<OpenEdit>();
  readonly #commands = new Set<OpenCommand>();
  readonly #restores = new Set<Set<RawPath>>();

  constructor(folders: StoreFolders) {
    this.#folders = folders;
  }

  of(project: string): CommandWatcher {
    const isBeingEdited = (path: RawPath): boolean =>
      this.#edits.values().some(({ states }) => states.has(path) || states.has(path.replace(TEMPORARY_SUFFIX, ""))) ||
      this.#restores.values().some((paths) => paths.has(path));
    const watcher =
      this.#byProject.get(project) ??
      new CommandWatcher({ ...this.#folders, folder: this.#folderOf(project), project, isBeingEdited });
    this.#byProject.set(project, watcher);
    return watcher;
  }

  /** Frees the memory of the snapshots that are not in use. They are read from the disk again when needed. */
  unloadIdle(): void {
    for (const [project, { isBusy }] of this.#byProject) if (!isBusy) this.#byProject.delete(project);
  }

  /** Deletes the snapshot in this folder, unless it is in use. */
  async discard(folder: string): Promise<void> {
    const [, watcher] = [...this.#byProject].find(([project]) => this.#folderOf(project) === folder) ?? [];
    if (watcher) await watcher.clear();
    else rmSync(folder, { recursive: true, force: true });
  }

  /** Nested projects have a snapshot each, so neither watcher knows of the other's commands. */
  beginCommand(project: string): OpenCommand {
    const command = { project, sharedFolders: new Set<string>() };
    for (const other of this.#commands) {
      const [outer, inner] = isInside(project, other.project) ? [project, other.project] : [other.project, project];
      if (outer === inner || !isInside(outer, inner)) continue;
      for (const { sharedFolders } of [command, other]) sharedFolders.add(inner);
    }
    this.#commands.add(command);
    return command;
  }

  endCommand(command: OpenCommand): void {
    this.#commands.delete(command);
  }

  async beginEdit(paths: RawPath[], objects: ObjectStore): Promise<OpenEdit> {
    await this.#beforeWriting(paths);
    const inspector = new PathInspector();
    const edit = {
      objects,
      states: new Map(paths.map((path) => [path, capture(path, inspector.stat(path), objects)])),
    };
    this.#edits.add(edit);
    return edit;
  }

  /** Ends an edit without looking at what changed. */
  dropEdit(edit: OpenEdit): void {
    this.#edits.delete(edit);
    this.#afterWriting([...edit.states.keys()]);
  }

  endEdit(edit: OpenEdit): Change[] {
    const inspector = new PathInspector();
    const changes: Change[] = [];
    for (const [path, before] of edit.states) {
      const after = capture(path, inspector.stat(path), edit.objects);
      if (isSame(before, after)) continue;
      changes.push({ path, before, after });
      // Pi announces all calls of a reply before it runs any, so another edit of this file may be under way.
      for (const other of this.#edits) {
        if (!other.states.has(path)) continue;
        if ("id" in after) edit.objects.share(after.id, other.objects);
        other.states.set(path, after);
      }
    }
    this.dropEdit(edit);
    return changes;
  }

  /** Keeps an undo's writes from being put down to a command of another session. */
  async whileRestoring<Result>(paths: RawPath[], restore: () => Promise<Result>): Promise<Result> {
    await this.#beforeWriting(paths);
    const held = new Set(paths);
    this.#restores.add(held);
    try {
      return await restore();
    } finally {
      this.#restores.delete(held);
      this.#afterWriting(paths);
    }
  }

  async #beforeWriting(paths: RawPath[]): Promise<void> {
    await Promise.all(this.#byProject.values().map((watcher) => watcher.beforeEdit(paths)));
  }

  #afterWriting(paths: RawPath[]): void {
    for (const watcher of this.#byProject.values()) watcher.afterEdit(paths);
  }

  #folderOf(project: string): string {
    return join(this.#folders.folder, createHash("sha256").update(project).digest("hex").slice(0, 24));
  }
}
