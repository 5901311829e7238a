import { dirname } from "node:path";

/** A folder and those above it, the nearest first. */
export function foldersUp(folder: string): string[] {
  return folder === dirname(folder) ? [folder] : [folder, ...foldersUp(dirname(folder))];
}
