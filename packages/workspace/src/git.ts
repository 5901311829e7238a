import { WorkspaceError } from "./errors.ts";

export type Environment = Record<string, string | undefined>;

interface GitOptions {
  cwd: string;
  env: Environment;
  cancelSignal?: AbortSignal;
  input?: string;
  /** Settings for this command alone, as `name=value`. */
  config?: string[];
  /** Exit codes that are an answer, and no failure. */
  answerCodes?: number[];
}

/** Runs none of the repository's hooks: a task in any mode may have asked for this. */
export async function runGit(
  args: string[],
  { config = [], answerCodes = [], input = "", ...where }: GitOptions,
): Promise<string> {
  const { execa } = await import("execa");
  const settings = ["core.hooksPath=/dev/null", "core.fsmonitor=", ...config].flatMap((setting) => ["-c", setting]);
  const result = await execa("git", [...settings, ...args], { ...where, input, extendEnv: false, reject: false });
  if (result.failed && !answerCodes.includes(result.exitCode ?? -1))
    throw new WorkspaceError(`git ${args[0]} failed in ${where.cwd}: ${result.stderr || result.originalMessage}`);
  return result.stdout;
}
