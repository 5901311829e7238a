import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

/** A folder and those above it, the nearest first. */
export function foldersUp(folder: string): string[] {
  return folder === dirname(folder) ? [folder] : [folder, ...foldersUp(dirname(folder))];
}

/** From a folder up to its repository's root. Outside a repository, only the folder. */
export function foldersToRoot(folder: string): string[] {
  const folders = foldersUp(folder);
  const root = folders.findIndex((each) => existsSync(join(each, ".git")));
  return root === -1 ? [folder] : folders.slice(0, root + 1);
}
