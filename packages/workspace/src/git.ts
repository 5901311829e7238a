import { WorkspaceError } from "./errors.ts";

export type Environment = Record<string, string | undefined>;

interface GitOptions {
  cwd: string;
  env: Environment;
  cancelSignal?: AbortSignal;
}

export function git(cwd: string, env: Environment, ...args: string[]): Promise<string> {
  return runGit(args, { cwd, env });
}

/** Runs none of the repository's hooks: a task in any mode may have asked for this. */
export async function runGit(args: string[], { cwd, env, cancelSignal }: GitOptions): Promise<string> {
  const { execa } = await import("execa");
  const options = { cwd, env, cancelSignal, extendEnv: false, reject: false, stdin: "ignore" } as const;
  const result = await execa("git", ["-c", "core.hooksPath=/dev/null", "-c", "core.fsmonitor=", ...args], options);
  if (result.failed)
    throw new WorkspaceError(`git ${args[0]} failed in ${cwd}: ${result.stderr || result.originalMessage}`);
  return result.stdout;
}

/** Does nothing if nothing has changed. */
export async function commitAll(path: string, env: Environment, title: string): Promise<void> {
  await git(path, env, "add", "--all");
  if (!(await git(path, env, "status", "--porcelain"))) return;
  const hasAuthor = await git(path, env, "config", "user.email").catch(() => "");
  const author = hasAuthor ? [] : ["-c", "user.name=aos", "-c", "user.email=aos@localhost"];
  await git(path, env, ...author, "commit", "--no-gpg-sign", `--message=${title}`);
}
