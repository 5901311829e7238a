import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { WorkspaceError } from "../errors.ts";
import type { Environment } from "../git.ts";
import { isMerged } from "./merged.ts";
import { Repository } from "./repository.ts";
import { unsavedFiles } from "./unsaved.ts";
import { listed } from "./wording.ts";
import type { Work } from "./work.ts";
import { oneAtATime, openCheckout, type Worktree } from "./worktree.ts";

export interface Removal {
  worktree: Worktree;
  /** The root of the user's own checkout. It may be gone. */
  origin: string;
  /** The work of all the session's turns. */
  work: Work;
  env: Environment;
}

/** With "unknown", git no longer knows the folder, so nothing can tell whether its work is safe elsewhere. */
interface Risk {
  kind: "loss" | "unknown";
  why: string;
}

/** Says what deleting the worktree and its branch could lose, if anything. */
export async function riskOfRemoving(removal: Removal): Promise<Risk | undefined> {
  const { worktree, work } = removal;
  const { path, branch } = worktree;
  const { repository, checkout, head } = await inspect(removal);
  const unsaved = checkout ? await unsavedFiles(checkout, work) : [];
  if (unsaved.length > 0) return { kind: "loss", why: `${path} has uncommitted work: ${listed(unsaved)}.` };
  for (const tip of new Set([await repository?.commitOf(`refs/heads/${branch}`), head])) {
    if (!repository || !tip || (await isMerged(repository, tip, worktree))) continue;
    return { kind: "loss", why: `${branch} has work that is not merged.` };
  }
  const hasWorked = work.changed.length > 0 || work.commands.length > 0;
  if (checkout || !hasWorked || !existsSync(path)) return undefined;
  return { kind: "unknown", why: `Git no longer knows ${path}, which may hold the only copy of its work.` };
}

/** Deletes the worktree and its branch, and touches no other. A folder that git no longer knows is moved aside, and its new path given. */
export async function removeWorktree(removal: Removal, force: boolean): Promise<string | undefined> {
  const { path, branch } = removal.worktree;
  const risk = force ? undefined : await riskOfRemoving(removal);
  if (risk?.kind === "loss")
    throw new WorkspaceError(`${risk.why} Merge or move it first, or discard it with --force.`);
  const { repository, checkout, head, isInUseElsewhere } = await inspect(removal);
  const kept = risk && join(dirname(path), `kept-${basename(path)}`);
  if (kept) await rename(path, kept);
  else if (!checkout) await rm(path, { recursive: true, force: true });
  await oneAtATime(async () => {
    // Twice forced, git also removes a worktree that the user has locked.
    if (head) await repository?.run("worktree", "remove", "--force", ...(force ? ["--force"] : []), path);
    if (!isInUseElsewhere && (await repository?.commitOf(`refs/heads/${branch}`)))
      await repository?.run("branch", "-D", branch);
  });
  return kept;
}

interface WorktreeState {
  repository?: Repository;
  /** The folder, if it is still one of the repository's worktrees. */
  checkout?: Repository;
  /** The worktree's HEAD, if the repository lists it. */
  head?: string;
  /** Whether the user has checked the branch out somewhere else. */
  isInUseElsewhere?: boolean;
}

async function inspect({ worktree: { path, branch }, origin, env }: Removal): Promise<WorktreeState> {
  const checkout = await openCheckout(path, env);
  // The user's checkout may itself have been a worktree, of a repository that is still there.
  const shared = await checkout?.run("rev-parse", "--path-format=absolute", "--git-common-dir");
  const isLinked = shared !== undefined && shared !== join(path, ".git");
  const repository = isLinked ? new Repository(shared, env) : await openCheckout(origin, env);
  if (!repository) return {};
  const entries = (await repository.run("worktree", "list", "--porcelain"))
    .split("\n\n")
    .map((entry) => entry.split("\n"));
  const own = entries.find((lines) => lines.includes(`worktree ${path}`));
  return {
    repository,
    checkout: own && isLinked ? checkout : undefined,
    head: own?.find((line) => line.startsWith("HEAD "))?.slice("HEAD ".length),
    isInUseElsewhere: entries.some((lines) => lines !== own && lines.includes(`branch refs/heads/${branch}`)),
  };
}
