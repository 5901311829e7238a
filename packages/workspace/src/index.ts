export { WorkspaceError } from "./errors.ts";
export { commitAll, git, runGit } from "./git.ts";
export { displayPath, isInside, linkTarget, realTarget } from "./paths.ts";
