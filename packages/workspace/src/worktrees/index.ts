export { commitWork } from "./commit.ts";
export { diffWorktree } from "./diff.ts";
export { noteLeftovers } from "./leftovers.ts";
export { type Removal, removeWorktree } from "./remove.ts";
export type { Command, Work } from "./work.ts";
export { addWorktree, type Worktree } from "./worktree.ts";
