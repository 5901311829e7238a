// What the recorder and the test agree on. The recording has no path of the machine that made it.
import { execFileSync } from "node:child_process";
import { lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { ROOT, type Sandbox } from "../support/sandbox.ts";

export const RECORDING = join(ROOT, "fixtures/released-home/0.1.0");
export const ROOT_MARK = "@SCRATCH@";
/** A stored key opens only for the address that it was stored for, so the model server cannot take any free port. */
export const PORT = 28_417;

export interface Recorded {
  ids: Record<"pi" | "opencode" | "committed" | "uncommitted", string>;
  /** What the release itself answered, for each session and for `aos usage`. */
  diffs: Record<string, string>;
  usage: unknown;
}

/** Puts the recorded home, project and worktrees into a sandbox. */
export function restore({ root, home, project }: Sandbox): Recorded {
  const read = (file: string): string => readFileSync(join(RECORDING, file), "utf8").replaceAll(ROOT_MARK, root);
  const git = (args: string[], input?: string): unknown =>
    execFileSync("git", args, { cwd: project, input, env: { PATH: process.env.PATH, HOME: home }, stdio: "pipe" });
  const recorded = JSON.parse(read("recorded.json")) as Recorded;
  git(["init", "--initial-branch=main"]);
  git(["fast-import"], read("project.git-export"));
  git(["reset", "--hard"]);
  for (const id of [recorded.ids.committed, recorded.ids.uncommitted]) {
    git(["worktree", "add", join(home, ".agent-os/worktrees", id), `aos/${id}`]);
  }
  for (const file of filesIn(join(RECORDING, "files"))) {
    const path = join(root, file.replace(/\.sql$/, ""));
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    if (file.endsWith(".sql")) {
      using database = new DatabaseSync(path);
      database.exec(read(join("files", file)));
    } else {
      writeFileSync(path, read(join("files", file)), { mode: 0o600 });
    }
  }
  return recorded;
}

export function filesIn(folder: string): string[] {
  const found = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return found.filter((file) => lstatSync(join(folder, file)).isFile());
}
