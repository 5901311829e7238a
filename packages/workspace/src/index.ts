export { isEnvFile } from "./env-files.ts";
export { WorkspaceError } from "./errors.ts";
export { runGit } from "./git.ts";
export { displayPath, isInside, linkTarget, realTarget } from "./paths.ts";
export * from "./worktrees/index.ts";
export { ChangeStore } from "./change-store.ts";
export type { FileDiff } from "./history/diff.ts";
export type { History, Restored } from "./history/history.ts";
export type { Recorder, Step } from "./record/recorder.ts";
