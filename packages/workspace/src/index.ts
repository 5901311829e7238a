export { isEnvFile } from "./env-files.ts";
export { WorkspaceError } from "./errors.ts";
export { runGit } from "./git.ts";
export { displayPath, isInside, linkTarget, realTarget } from "./paths.ts";
export * from "./worktrees/index.ts";
