import { execSync } from "node:child_process";
import { lstatSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { addWorktree, commitWork, diffWorktree, noteLeftovers, removeWorktree, type Work } from "../src/index.ts";

const ADD_SUBMODULE = `git init -q ../lib; cp README.md ../lib; git -C ../lib add .; git -C ../lib commit -qm lib
  git -c protocol.file.allow=always submodule -q add "$PWD/../lib" sub`;

/** A real repository with a task's worktree. `prepare` runs before its first commit: "SUBMODULE" adds one, as `sub`. */
export async function startTask(files: Record<string, string> = {}, prepare = "") {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "aos-worktrees-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const project = join(root, "project");
  const env = { PATH: process.env.PATH, HOME: root, GIT_CONFIG_NOSYSTEM: "1" };
  const shellIn = (cwd: string) => (command: string, input?: string) =>
    execSync(`set -e; ${command}`, { cwd, env, input, encoding: "utf8", stdio: "pipe" }).trim();
  const inProject = shellIn(project);
  put(join(root, ".gitconfig"), "[user]\nname = Test\nemail = test@example.invalid\n");
  for (const [file, text] of Object.entries({ "README.md": "Hello.\n", ...files })) put(join(project, file), text);
  inProject(`git init -qb main\n${prepare.replace("SUBMODULE", ADD_SUBMODULE)}\ngit add --all; git commit -qm start`);
  const { worktree } = await addWorktree(project, { path: join(root, "worktrees/1"), branch: "aos/1" }, env);
  const { path } = worktree;
  const sh = shellIn(path);
  const work: Work = { folder: path, changed: [], edited: [], commands: [] };

  return {
    env,
    project,
    path,
    worktree,
    work,
    inProject,
    /** What the user does in the worktree. */
    sh,
    edit(file: string, text: string) {
      put(resolve(path, file), text);
      work.changed.push(resolve(path, file));
      work.edited.push(resolve(path, file));
    },
    command(text: string) {
      const [before, startedAt] = [stateOf(path), Date.now()];
      sh(text);
      work.commands.push({ text, startedAt, endedAt: Date.now(), isRecorded: true });
      const after = stateOf(path);
      work.changed.push(...[...before.keys(), ...after.keys()].filter((file) => before.get(file) !== after.get(file)));
    },
    check: (command: string) => noteLeftovers(path, env, async () => sh(command)),
    commit: (options = {}) => commitWork(worktree, work, { env, message: "Work", origin: project, ...options }),
    diff: () => diffWorktree(worktree, work, env),
    remove: (force = false) => removeWorktree({ worktree, origin: project, work, env }, force),
    onBranch: () => inProject("git diff --name-only --no-renames -z main aos/1").split("\0").filter(Boolean),
  };
}

function put(path: string, text: string) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

function stateOf(folder: string): Map<string, string> {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => name !== ".git");
  return new Map(
    entries.flatMap((entry) => {
      const path = join(folder, entry.name);
      const { size, mode, ctimeMs } = lstatSync(path);
      return entry.isDirectory() ? [...stateOf(path)] : [[path, `${size} ${mode} ${ctimeMs}`] as const];
    }),
  );
}
