import { existsSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { WorkspaceError } from "../errors.ts";
import type { Environment } from "../git.ts";
import { Repository } from "./repository.ts";

export interface Worktree {
  path: string;
  branch: string;
  /** The commit that the branch started from. */
  base: string;
}

let lastChange: Promise<unknown> = Promise.resolve();

/** Git fails on a worktree or a branch that another git is just making, moving or removing. */
export function oneAtATime<Result>(change: () => Promise<Result>): Promise<Result> {
  const result = lastChange.then(change);
  lastChange = result.catch(() => {});
  return result;
}

/** Starts from the project's HEAD. `cwd` is the project's own folder within the new tree. */
export async function addWorktree(
  project: string,
  place: Pick<Worktree, "path" | "branch">,
  env: Environment,
): Promise<{ worktree: Worktree; cwd: string }> {
  const repository = new Repository(project, env);
  const answer = await repository.tryRun("rev-parse", "--show-prefix", "--verify", "HEAD");
  if (!answer)
    throw new WorkspaceError(`A worktree needs a git repository with a commit, and ${project} is not in one.`);
  const [prefix = "", base = ""] = answer.split("\n");
  if (prefix && !(await repository.run("ls-tree", "HEAD"))) {
    throw new WorkspaceError(`${project} has no committed files, so it would not be in a worktree.`);
  }
  await oneAtATime(() => repository.run("worktree", "add", "-b", place.branch, place.path, base));
  const path = realpathSync(place.path);
  return { worktree: { path, branch: place.branch, base }, cwd: resolve(path, prefix) };
}

/** Gives nothing if the folder is gone, or git no longer knows it. Git would then use a repository further up. */
export async function openCheckout(path: string, env: Environment): Promise<Repository | undefined> {
  if (!existsSync(join(path, ".git"))) return undefined;
  const checkout = new Repository(path, { ...env, GIT_CEILING_DIRECTORIES: dirname(path) });
  return (await checkout.tryRun("rev-parse", "--show-toplevel")) === realpathSync(path) ? checkout : undefined;
}
