import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type Environment, messageOf, Refusal, type Session } from "@aos/protocol";
import { commitAll, git, isInside } from "@aos/workspace";
import PQueue from "p-queue";
import type { LiveSession } from "../sessions/session.ts";
import type { Task } from "./task.ts";

type Worktree = NonNullable<Session["worktree"]>;

// Git fails on a worktree that another git is just making or removing.
const oneAtATime = new PQueue({ concurrency: 1 });

/** Starts from the project's HEAD. `cwd` is the project's own folder within the new tree. */
export async function addWorktree(
  project: string,
  sessionId: string,
  folder: string,
  env: Environment,
): Promise<{ worktree: Worktree; cwd: string }> {
  const answer = await git(project, env, "rev-parse", "--show-prefix", "--verify", "HEAD").catch(() => {
    throw new Refusal(
      `A worktree needs a git repository with a commit, and ${project} is not in one.`,
      "invalid",
      "worktree",
    );
  });
  const [prefix = "", base = ""] = answer.split("\n");
  if (prefix && !(await git(project, env, "ls-tree", "HEAD"))) {
    throw new Refusal(`${project} has no committed files, so it would not be in a worktree.`, "invalid", "worktree");
  }
  const branch = `aos/${sessionId}`;
  await oneAtATime.add(() => git(project, env, "worktree", "add", "-b", branch, join(folder, sessionId), base));
  const path = realpathSync(join(folder, sessionId));
  return { worktree: { path, branch, base }, cwd: resolve(path, prefix) };
}

/** Puts a finished turn's work on its branch, so that the branch can be merged. */
export async function commitWorktree({ session, services, message }: Task): Promise<undefined> {
  const { worktree, title, role } = session.record;
  if (!worktree || role !== "coder") return;
  const env = services.catalog.withoutKeys(message.env);
  try {
    await commitAll(worktree.path, env, title);
  } catch (error) {
    session.journal.append({
      type: "notice",
      text: `The work is in ${worktree.path}, uncommitted. ${messageOf(error)}`,
    });
  }
}

/** A queued task's checkout is deleted, so a file that the model wrote and git ignores is committed too. */
export async function commitQueuedWork(session: LiveSession, checkout: Worktree, env: Environment): Promise<string> {
  const ignored = (await ignoredWork(session, env, checkout.path)).filter((file) => !/(^|\/)\.env(\.|$)/i.test(file));
  if (ignored.length > 0) await git(checkout.path, env, "--literal-pathspecs", "add", "--force", "--", ...ignored);
  await commitAll(checkout.path, env, session.record.title);
  return diffWorktree(checkout, env);
}

/** The files that the task itself wrote where git looks away. What its commands built there does not count. */
export async function ignoredWork(
  { record, journal }: LiveSession,
  env: Environment,
  path = record.worktree?.path,
): Promise<string[]> {
  if (!path || !existsSync(path)) return [];
  const steps = journal.all().flatMap((event) => (event.type === "turn.ended" ? [event.steps] : []));
  const edited = [...steps, record.underWay].flatMap((each) => each?.filesEdited ?? []);
  const files = [...new Set(edited.map((file) => resolve(record.cwd, file)))].filter((file) => isInside(path, file));
  if (files.length === 0) return [];
  const listing = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--", ...files];
  return (await git(path, env, "--literal-pathspecs", ...listing)).split("\0").filter(Boolean);
}

/** All that differs from the base: committed or not, new files too, and the `ignored` ones that are named. */
export async function diffWorktree(
  { path, base }: Worktree,
  env: Environment,
  ignored: string[] = [],
): Promise<string> {
  // An index of our own leaves what the task has staged as it is.
  const scratch = mkdtempSync(join(tmpdir(), "aos-index-"));
  const apart = { ...env, GIT_INDEX_FILE: join(scratch, "index") };
  try {
    await git(path, apart, "read-tree", "HEAD");
    await git(path, apart, "add", "--all");
    if (ignored.length > 0) await git(path, apart, "--literal-pathspecs", "add", "--force", "--", ...ignored);
    // Through a file, because `git` above trims the last line ending, which in a CRLF file is part of the patch.
    const patch = join(scratch, "patch");
    await git(
      path,
      apart,
      "diff",
      "--cached",
      "--no-color",
      "--no-ext-diff",
      "--no-textconv",
      `--output=${patch}`,
      base,
    );
    return readFileSync(patch, "utf8");
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

export async function removeWorktree(
  session: LiveSession,
  { path, branch }: Worktree,
  env: Environment,
): Promise<void> {
  const { project } = session.record;
  const isThere = existsSync(path);
  if (isThere && (await git(path, env, "status", "--porcelain", "--untracked-files=normal"))) {
    throw new Refusal(`${path} has uncommitted work. Commit and merge it, or discard it there, first.`, "conflict");
  }
  const [ignored] = await ignoredWork(session, env);
  if (ignored) {
    throw new Refusal(`The task wrote ${join(path, ignored)}, which git ignores. Move or delete it first.`, "conflict");
  }
  const hasBranch = await git(project, env, "branch", "--list", branch);
  const tips = [...(hasBranch ? [branch] : []), ...(isThere ? [await git(path, env, "rev-parse", "HEAD")] : [])];
  const elsewhere = ["--not", `--exclude=${branch}`, "--branches", "--remotes", "--tags"];
  if (tips.length > 0 && (await git(project, env, "rev-list", "--max-count=1", ...tips, ...elsewhere))) {
    throw new Refusal(`${branch} has work that is not merged. Merge it, or discard it with git, first.`, "conflict");
  }
  await oneAtATime.add(async () => {
    await git(project, env, "worktree", ...(isThere ? ["remove", path] : ["prune"]));
    if (hasBranch) await git(project, env, "branch", "-D", branch);
  });
}
