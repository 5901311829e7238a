import { closeSync, constants, lstatSync, openSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import { MAX_FILE_BYTES } from "../limits.ts";
import type { ObjectStore } from "./object-store.ts";
import { bytesOf, parentOf, type RawPath } from "./raw-path.ts";

/** What is at a path at one moment. An `id` names the content, which for a link is its target. */
export type FileState =
  | { kind: "missing" }
  | { kind: "folder"; mode: number }
  | { kind: "file"; id: string; mode: number }
  | { kind: "link"; id: string }
  /** Too large, unreadable or special. There is no copy, only a fingerprint that changes when it does. */
  | { kind: "unkept"; fingerprint: string };

export interface Change {
  /** Absolute. */
  path: RawPath;
  before: FileState;
  after: FileState;
}

export const MISSING: FileState = { kind: "missing" };

const PERMISSIONS = 0o7777;

export function modeOf(stats: Stats): number {
  return stats.mode & PERMISSIONS;
}

export function isSame(one: FileState, other: FileState): boolean {
  return keyOf(one) === keyOf(other);
}

function keyOf(state: FileState): string {
  if (state.kind === "unkept") return state.fingerprint;
  return `${state.kind} ${contentIdOf(state)} ${"mode" in state ? state.mode : ""}`;
}

export function contentIdOf(state: FileState): string | undefined {
  return "id" in state ? state.id : undefined;
}

/** The ids of all the content, before and after, that these changes refer to. */
export function contentIdsOf(changes: Change[]): string[] {
  return changes.flatMap(({ before, after }) => [before, after]).flatMap((state) => contentIdOf(state) ?? []);
}

/** True for anything but a folder or a missing path, neither of which belongs in a list of changed files. */
export function isFile({ kind }: FileState): boolean {
  return kind !== "missing" && kind !== "folder";
}

export function fingerprintOf(stats: Stats | undefined): string {
  return stats ? `${stats.ino} ${stats.mode} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : "";
}

/** Looks at paths without following any link. It remembers the folders on the way, so use each only briefly. */
export class PathInspector {
  readonly #isFolder = new Map<RawPath, boolean>([["", true]]);
  readonly #unlisted: ReadonlySet<RawPath> | undefined;

  /** `unlisted` are spellings that lead to a file of another name. They count as missing. */
  constructor(unlisted?: ReadonlySet<RawPath>) {
    this.#unlisted = unlisted;
  }

  /** A path that leads through a link or a file counts as missing. */
  stat(path: RawPath): Stats | undefined {
    if (this.#unlisted?.has(path) || !this.#isRealFolder(parentOf(path))) return undefined;
    try {
      return lstatSync(bytesOf(path), { throwIfNoEntry: false });
    } catch {
      return undefined;
    }
  }

  #isRealFolder(path: RawPath): boolean {
    const isFolder = this.#isFolder.get(path) ?? this.stat(path)?.isDirectory() === true;
    this.#isFolder.set(path, isFolder);
    return isFolder;
  }
}

/** Reads what `stats` describes, and keeps a copy of its content in `objects`. */
export function capture(
  path: RawPath,
  stats: Stats | undefined,
  objects: ObjectStore,
  limit = MAX_FILE_BYTES,
): FileState {
  if (!stats) return MISSING;
  if (stats.isDirectory()) return { kind: "folder", mode: modeOf(stats) };
  const content = stats.size > limit ? undefined : readContent(path, stats);
  if (!content) return { kind: "unkept", fingerprint: fingerprintOf(stats) };
  const id = objects.write(content);
  return stats.isFile() ? { kind: "file", id, mode: modeOf(stats) } : { kind: "link", id };
}

function readContent(path: RawPath, stats: Stats): Buffer | undefined {
  let file: number | undefined;
  try {
    if (stats.isSymbolicLink()) return readlinkSync(bytesOf(path), "buffer");
    if (!stats.isFile()) return undefined;
    // A pipe or a link may have just taken the file's place.
    file = openSync(bytesOf(path), constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW);
    return readFileSync(file);
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
