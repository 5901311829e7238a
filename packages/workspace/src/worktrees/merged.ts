import type { Repository } from "./repository.ts";
import type { Worktree } from "./worktree.ts";

/** How many later commits of the same files are tried as the one that squashed a branch. */
const CANDIDATES = 50;
const FILES_COMPARED = 100;

/** Merges two commits in memory. No file and no ref changes. */
export async function tryMerge(
  repository: Repository,
  ours: string,
  theirs: string,
): Promise<{ tree: string; conflicts: string[]; isClean: boolean }> {
  const output = await repository.query(["merge-tree", "--write-tree", "--name-only", "-z", ours, theirs]);
  // An empty entry stands before git's messages, which a clean merge does not have.
  const [result = "", messages] = output.split("\0\0");
  const [tree = "", ...conflicts] = result.split("\0").filter(Boolean);
  return { tree, conflicts, isClean: tree !== "" && messages === undefined };
}

/** Whether another branch or a tag holds the commit, or took all its changes in a squash or a rebase. */
export async function isMerged(repository: Repository, tip: string, { branch, base }: Worktree): Promise<boolean> {
  const elsewhere = [`--exclude=${branch}`, "--branches", "--remotes", "--tags"];
  if (tip === base || !(await repository.run("rev-list", "--max-count=1", tip, "--not", ...elsewhere))) return true;
  const files = await repository.list(["diff", "--name-only", "--no-renames", "-z", base, tip]);
  if (files.length === 0) return false;
  const paths = files.slice(0, FILES_COMPARED).map((file) => `:(literal)${file}`);
  // The branches of other tasks do not count, since they may be removed too.
  const others = ["--exclude=aos/*", "--branches", "--remotes", `^${tip}`];
  const later = await repository.run(
    "log",
    "--format=%H %T",
    "--no-show-signature",
    "--reverse",
    ...others,
    "--",
    ...paths,
  );
  for (const line of later.split("\n").filter(Boolean).slice(0, CANDIDATES)) {
    const [commit = "", tree] = line.split(" ");
    const merged = await tryMerge(repository, commit, tip).catch(() => undefined);
    if (merged?.isClean && merged.tree === tree) return true;
  }
  return false;
}
