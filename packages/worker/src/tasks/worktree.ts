import { join, relative, resolve } from "node:path";
import { type Environment, messageOf, Refusal } from "@aos/protocol";
import { addWorktree, commitWork, diffWorktree, noteLeftovers, type Removal } from "@aos/workspace";
import { WorkspaceError, type Worktree } from "@aos/workspace";
import type { LiveSession } from "../sessions/session.ts";
import type { SessionRecord } from "../store/store.ts";
import type { Task } from "./task.ts";
import { allWork, pendingWork } from "./work-done.ts";

/** Gives a new session its own worktree under `folder`. */
export async function createWorktree(
  project: string,
  sessionId: string,
  folder: string,
  env: Environment,
): Promise<Pick<SessionRecord, "worktree" | "cwd" | "needsSetup">> {
  const place = { path: join(folder, sessionId), branch: `aos/${sessionId}` };
  try {
    return { ...(await addWorktree(project, place, env)), needsSetup: true };
  } catch (error) {
    throw error instanceof WorkspaceError ? new Refusal(error.message, "invalid", "worktree") : error;
  }
}

/** The root of the user's own checkout, of which the project may be a subfolder. */
export function originOf({ project, cwd }: SessionRecord, { path }: Worktree): string {
  return resolve(project, relative(cwd, path));
}

/** Puts a finished turn's work on its branch. Gives why the branch cannot hold it, if so. */
export async function deliverWork({ session, services, message }: Task): Promise<string | undefined> {
  const { record, journal } = session;
  const { worktree } = record;
  if (!worktree || record.role !== "coder") return undefined;
  const env = services.catalog.withoutKeys(message.env);
  try {
    const options = { env, message: record.title, origin: originOf(record, worktree) };
    const local = await commitWork(worktree, pendingWork(session), options);
    const text = `Not committed, as an env file or a link to your own files stays local: ${local.join(", ")}.`;
    if (local.length > 0) journal.append({ type: "notice", text });
    return undefined;
  } catch (error) {
    return `The work is in ${worktree.path}, and not on the branch ${worktree.branch}. ${messageOf(error)}`;
  }
}

/** Commits a queued task's work however its turn ended, and gives its diff. */
export async function commitQueuedWork(session: LiveSession, checkout: Worktree, env: Environment): Promise<string> {
  const work = allWork(session);
  await commitWork(checkout, work, { env, message: session.record.title, takesIgnored: true });
  return diffWorktree(checkout, work, env);
}

/** Runs a command of the user's, such as the check. The files that it adds to a worktree do not hold up `aos rm`. */
export function notingLeftovers<Result>(task: Task, run: () => Promise<Result>): Promise<Result> {
  const { worktree } = task.session.record;
  return worktree ? noteLeftovers(worktree.path, task.services.catalog.withoutKeys(task.message.env), run) : run();
}

export function removalOf(session: LiveSession, worktree: Worktree, env: Environment): Removal {
  return { worktree, origin: originOf(session.record, worktree), work: allWork(session), env };
}
