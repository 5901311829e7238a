import { type Dirent, readdirSync } from "node:fs";
import { TooLarge } from "../errors.ts";
import { forEachYielding } from "../files/for-each-yielding.ts";
import { bytesOf, parentOf, type RawPath } from "../files/raw-path.ts";
import { MAX_IGNORED_FOLDER_FILES, MAX_PROJECT_FILES } from "../limits.ts";
import type { Scope } from "./scope.ts";

export interface FolderEntry {
  path: RawPath;
  isFolder: boolean;
}

export interface Walk {
  /** The files and folders that a snapshot holds. */
  found: RawPath[];
  /** What it does not hold, without what is inside. */
  leftOut: Set<RawPath>;
  /** Those of `leftOut` that may hold work: folders that are ignored and large, or unreadable. */
  unkeptFolders: Set<RawPath>;
}

/** Finds all that is at and under `starts`. An ignored folder that `wasUnkept` is not counted again. */
export async function walk(
  starts: FolderEntry[],
  scope: Scope,
  wasUnkept: (folder: RawPath) => boolean,
): Promise<Walk> {
  const found: RawPath[] = [];
  const leftOut = new Set<RawPath>();
  const unkeptFolders = new Set<RawPath>();
  const inIgnoredFolder = new Map<RawPath, RawPath[]>();
  const pending = [...starts];

  function visit({ path, isFolder }: FolderEntry): void {
    const folder = isFolder ? path : parentOf(path);
    // A start may lie in such a folder, since git lists what is beside each file that it has.
    const outside = scope.leftOutAt(folder) ?? (!isFolder && scope.leavesOutFile(path) ? path : undefined);
    if (outside) return void leftOut.add(outside);
    const ignored = scope.rules.ignoredFolderAt(folder);
    let list = found;
    if (ignored) {
      list = inIgnoredFolder.get(ignored) ?? [];
      inIgnoredFolder.set(ignored, list);
      if (list.length > MAX_IGNORED_FOLDER_FILES || wasUnkept(ignored)) return void unkeptFolders.add(ignored);
    }
    const children = isFolder ? entriesOf(path) : [];
    if (!children) return void unkeptFolders.add(path);
    list.push(path);
    for (const child of children) pending.push(child);
    if (found.length > MAX_PROJECT_FILES) {
      throw new TooLarge(`the project has more than ${MAX_PROJECT_FILES.toLocaleString("en")} files`);
    }
  }

  await forEachYielding(pending, visit);
  const small = [...inIgnoredFolder].flatMap(([folder, paths]) => (unkeptFolders.has(folder) ? [] : paths));
  return { found: found.concat(small), leftOut: leftOut.union(unkeptFolders), unkeptFolders };
}

/** Gives nothing if the folder cannot be read. */
export function entriesOf(folder: RawPath): FolderEntry[] | undefined {
  let entries: Dirent<Buffer>[];
  try {
    entries = readdirSync(bytesOf(folder), { withFileTypes: true, encoding: "buffer" });
  } catch {
    return undefined;
  }
  return entries.map((entry) => ({
    path: `${folder}/${entry.name.toString("latin1")}`,
    isFolder: entry.isDirectory(),
  }));
}
