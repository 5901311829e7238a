import { execa } from "execa";

/** Runs git as a user with no configuration of their own, and gives its output. */
export async function git(cwd: string, ...args: string[]) {
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  return (await execa("git", [...identity, ...args], { cwd, env: { GIT_CONFIG_GLOBAL: "/dev/null" } })).stdout;
}

export async function commitAll(cwd: string) {
  await git(cwd, "init", "--initial-branch=main");
  await git(cwd, "add", "--all");
  await git(cwd, "commit", "--allow-empty", "--message=Start");
}
