import { basename, relative, sep } from "node:path";
import { AGENT_FILES } from "@aos/drivers/agents";
import { isEnvFile, isInside } from "@aos/workspace";

const VERSION_CONTROL = [".git", ".hg", ".jj", ".svn", ".husky", ".githooks"];
/** These belong to agents that have no built-in profile, but that the user may run in the same project. */
const OTHER_AGENTS = [".agents", ".codex", ".gemini", ".qwen"];
const GUARDED = [".agent-os", ...VERSION_CONTROL, ...OTHER_AGENTS, ...AGENT_FILES.flatMap(({ guarded }) => guarded)];
const RUNS_CODE_OR_SETS_POLICY = new RegExp(`(^|/)(${GUARDED.join("|").replaceAll(".", "\\.")})(/|$)`, "i");

/** In the home folder. A shell, git or the desktop runs what these hold. */
const RUNS_AT_LOGIN =
  /^(\.config\/(fish|git|autostart|systemd|environment\.d)|\.local\/bin|bin|Library\/LaunchAgents)(\/|$)/i;

const CREDENTIALS = /^(\.pgpass|\.dev\.vars|id_(rsa|dsa|ecdsa|ed25519))$|\.(p12|pfx)$/;

/** Whether a relative path leads to or through a file that runs code or sets policy, by its name alone. */
export function hasGuardedName(path: string): boolean {
  return RUNS_CODE_OR_SETS_POLICY.test(path);
}

/** For an agent whose files are unknown: its config will be in a hidden folder, or be a hidden file. */
export function isHidden(path: string, project: string): boolean {
  return relative(project, path)
    .split(sep)
    .some((name) => name.startsWith("."));
}

export function runsAtLogin(path: string, home: string): boolean {
  return RUNS_AT_LOGIN.test(relative(home, path));
}

/** A home's dotfiles are the user's own set-up, and no part of a project that merely happens to contain the home. */
export function isHomeDotfile(path: string, home: string, project: string): boolean {
  return isInside(project, home) && isInside(home, path) && relative(home, path).startsWith(".");
}

/** A package manager's or git's config, which may hold a token among settings that tools need. */
export function mayHoldToken(path: string): boolean {
  const isGitConfig = /^config(\.worktree)?$/i.test(basename(path)) && path.toLowerCase().split(sep).includes(".git");
  return isGitConfig || /^\.(npmrc|yarnrc\.yml|pypirc|netrc|git-credentials)$/i.test(basename(path));
}

/** Whether diffs and transcripts leave a file's content out, by its name alone. */
export function mayHoldSecrets(path: string): boolean {
  return isEnvFile(path) || mayHoldToken(path) || CREDENTIALS.test(basename(path));
}
