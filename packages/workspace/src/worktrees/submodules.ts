import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "./repository.ts";
import { statOf } from "./work.ts";

export const SUBMODULE_MODE = "160000";

/** Whether a submodule's folder holds files or commits that are nowhere else. A commit of the parent takes neither. */
export async function holdsOnlyCopy(parent: Repository, submodule: string): Promise<boolean> {
  const path = join(parent.path, submodule);
  if (!statOf(path)?.isDirectory()) return false;
  // In a new worktree a submodule is an empty folder, and git does not see what is put there.
  if (!existsSync(join(path, ".git"))) return readdirSync(path).length > 0;
  const inner = parent.with({ path });
  if ((await inner.changes()).length > 0) return true;
  return (await inner.tryRun("rev-list", "--max-count=1", "HEAD", "--branches", "--not", "--remotes", "--tags")) !== "";
}
