import { existsSync } from "node:fs";
import { ancestorsOf, bytesOf, type RawPath } from "./raw-path.ts";

export function isRepositoryRoot(folder: RawPath): boolean {
  return existsSync(bytesOf(`${folder}/.git`));
}

/** The top of the repository or worktree that holds this folder, if one does. */
export function repositoryRootOf(folder: RawPath): RawPath | undefined {
  return [folder, ...ancestorsOf(folder)].find(isRepositoryRoot);
}
