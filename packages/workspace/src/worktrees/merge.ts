import { existsSync } from "node:fs";
import { WorkspaceError } from "../errors.ts";
import type { Environment } from "../git.ts";
import { tryMerge } from "./merged.ts";
import type { Repository } from "./repository.ts";
import { classifyWork } from "./classify-work.ts";
import type { Work } from "./work.ts";
import { oneAtATime, openCheckout, type Worktree } from "./worktree.ts";

/** `into` is the user's branch, or "HEAD" if they are on none. */
export type MergeResult = { into: string } & (
  | { kind: "merged"; commit: string; files: string[] }
  | { kind: "up_to_date" }
  | { kind: "conflict"; files: string[]; head: string }
);

/** What git leaves in its folder while each is under way. */
const OPERATIONS = {
  MERGE_HEAD: "merge",
  CHERRY_PICK_HEAD: "cherry-pick",
  REVERT_HEAD: "revert",
  BISECT_LOG: "bisection",
  "rebase-merge": "rebase",
  "rebase-apply": "rebase",
};

/** Ends a conflict that `beginMerge` has left in a file, since that merges a commit by its id. */
const OWN_MARKER = "^>{7} [0-9a-f]{40}";

interface MergeOptions {
  env: Environment;
  message: string;
  squash: boolean;
}

/**
 * Brings a branch into the user's checkout, or changes nothing. The result is made in memory, and the checkout only moves
 * forward to it, which git refuses if an uncommitted or ignored file is in the way.
 */
export function mergeBranch(
  origin: string,
  branch: string,
  { env, message, squash }: MergeOptions,
): Promise<MergeResult> {
  return oneAtATime(async () => {
    const checkout = await openCheckout(origin, env);
    if (!checkout) throw new WorkspaceError(`The project's repository, ${origin}, is gone.`);
    const [head, tip] = [await checkout.commitOf("HEAD"), await checkout.commitOf(`refs/heads/${branch}`)];
    if (!tip) throw new WorkspaceError(`The branch ${branch} is gone.`);
    if (!head) throw new WorkspaceError(`${origin} is on a branch that has no commit yet.`);
    const into = (await checkout.run("branch", "--show-current")) || "HEAD";
    if (await checkout.containsCommit(head, tip)) return { kind: "up_to_date", into };
    await refuseUnfinishedOperation(checkout);
    const { tree, conflicts, isClean } = await tryMerge(checkout, head, tip);
    if (!isClean) return { kind: "conflict", into, files: conflicts, head };
    const files = await checkout.list(["diff-tree", "-r", "--name-only", "-z", head, tree]);
    if (squash && files.length === 0) return { kind: "up_to_date", into };
    const marked = await filesWithMarkers(checkout, head, tree);
    if (marked.length > 0) return { kind: "conflict", into, files: marked, head };

    const parents = squash ? ["-p", head] : ["-p", head, "-p", tip];
    const text = squash ? message : `Merge ${branch}: ${message}`;
    const isFastForward = !squash && (await checkout.containsCommit(tip, head));
    const commit = isFastForward
      ? tip
      : await checkout.runAsAuthor("commit-tree", "--no-gpg-sign", ...parents, "-m", text, tree);
    await moveForward(checkout, commit);
    return { kind: "merged", into, commit, files };
  });
}

/** The files of `work` that are in the worktree, and not on its branch. */
export async function uncommittedWork({ path }: Worktree, work: Work, env: Environment): Promise<string[]> {
  const checkout = await openCheckout(path, env);
  if (!checkout) return [];
  const changed = new Set((await checkout.changes()).map(({ file }) => file));
  const classified = await classifyWork(checkout, work);
  const isUncommitted = ({ kind, file }: (typeof classified)[number]): boolean =>
    kind === "present" || kind === "deleted" ? changed.has(file) : kind !== "env_file";
  return classified.filter(isUncommitted).map(({ file }) => file);
}

/** Merges `commit` into the worktree, and leaves the conflicts in its files for the task to resolve. */
export async function beginMerge({ path, branch }: Worktree, commit: string, env: Environment): Promise<void> {
  const checkout = await openCheckout(path, env);
  if ((await checkout?.run("branch", "--show-current")) !== branch || !checkout) {
    throw new WorkspaceError(`${path} is gone, or no longer on ${branch}.`);
  }
  if (await checkout.commitOf("MERGE_HEAD")) return;
  const flags = ["--no-commit", "--no-ff", "--no-autostash", "--no-rerere-autoupdate"];
  await checkout.runAsAuthor("merge", ...flags, commit).catch(async (error: unknown) => {
    // Git also fails when it has begun the merge and met the conflicts.
    if (!(await checkout.commitOf("MERGE_HEAD"))) throw error;
  });
}

/** A branch holds markers once the turn that resolved them is undone, or if the model committed them itself. */
async function filesWithMarkers(checkout: Repository, head: string, tree: string): Promise<string[]> {
  const touched = await checkout.list(["diff-tree", "-r", "--name-only", "-z", `-G${OWN_MARKER}`, head, tree]);
  if (touched.length === 0) return [];
  const paths = touched.map((file) => `:(literal)${file}`);
  const holders = await checkout.list(["grep", "--no-color", "-lzE", OWN_MARKER, tree, "--", ...paths]);
  return holders.map((entry) => entry.slice(`${tree}:`.length));
}

async function refuseUnfinishedOperation(checkout: Repository): Promise<void> {
  for (const [file, operation] of Object.entries(OPERATIONS)) {
    if (!existsSync(await checkout.gitPath(file))) continue;
    throw new WorkspaceError(`${checkout.path} is in the middle of a ${operation}. Finish that first.`);
  }
}

async function moveForward(checkout: Repository, commit: string): Promise<void> {
  const flags = ["--ff-only", "--no-overwrite-ignore", "--no-autostash", "--no-squash", "--no-verify-signatures"];
  await checkout.runAsAuthor("merge", ...flags, "--quiet", commit).catch((error: Error) => {
    throw new WorkspaceError(`Nothing was merged. ${error.message.replaceAll(/\s+/g, " ")}`);
  });
}
