export { commitWork } from "./commit.ts";
export { copyDependencies, environmentIn } from "./dependencies.ts";
export { diffWorktree } from "./diff.ts";
export { noteLeftovers } from "./leftovers.ts";
export { beginMerge, mergeBranch, type MergeResult, uncommittedWork } from "./merge.ts";
export { type Removal, removeWorktree, riskOfRemoving } from "./remove.ts";
export type { CommandRun, Work } from "./work.ts";
export { addWorktree, type Worktree } from "./worktree.ts";
