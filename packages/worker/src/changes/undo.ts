import { resolve } from "node:path";
import { type Environment, messageOf, Refusal, type Restoration, stillAtWork } from "@aos/protocol";
import { commitWork, WorkspaceError } from "@aos/workspace";
import type { Resources } from "../resources.ts";
import type { LiveSession } from "../sessions/session.ts";
import { originOf } from "../tasks/worktree.ts";
import { noteForModel } from "./untold.ts";

export interface RestoreRequest {
  action: Restoration["action"];
  /** Without it, the latest turn that can be undone, or the latest undo. */
  turn?: number;
  force?: boolean;
  env: Environment;
}

/** Takes back a turn's changes, or an undo of them. A worktree's branch follows, and the model is told next turn. */
async function restoreTurn(
  { changes, catalog }: Resources,
  session: LiveSession,
  { action, env, ...choice }: RestoreRequest,
): Promise<Restoration> {
  const { record, journal } = session;
  const history = changes.history(record);
  const restoring = action === "undo" ? history.undo(choice) : history.redo(choice);
  const restored = await restoring.catch((error: unknown) => {
    throw error instanceof WorkspaceError ? new Refusal(error.message, "conflict") : error;
  });
  const restoration = { action, ...restored };
  restoration.warnings.push(...(await commitRestoration(session, restoration, catalog.withoutKeys(env))));
  if (action === "undo" && record.unfinished) {
    record.unfinished.filesEdited = record.unfinished.filesEdited.filter((file) => !restored.files.includes(file));
  }
  noteForModel(record, restoration);
  journal.append({ type: "restored", ...restoration });
  return restoration;
}

/** Runs a user's undo or redo. It is refused while a turn or another such request is under way. */
export async function restoreIfIdle(
  resources: Resources,
  session: LiveSession,
  request: RestoreRequest,
): Promise<Restoration> {
  const { sessionId, role, parentId } = session.record;
  if (role === "member")
    throw new Refusal(`Session ${sessionId} is a team member's. Use its leader, ${parentId}.`, "conflict");
  if (session.turn || session.lateReviewer) throw stillAtWork(sessionId);
  if (session.closedBecause) throw new Refusal(`Session ${sessionId} ${session.closedBecause}.`, "conflict");
  using _ = session.closeToMessages("is having its files put back");
  return await restoreTurn(resources, session, request);
}

/** Gives a warning if the branch could not follow. */
async function commitRestoration(
  { record }: LiveSession,
  { action, turn, files }: Restoration,
  env: Environment,
): Promise<string[]> {
  const { worktree, cwd, title } = record;
  if (!worktree) return [];
  const work = { folder: cwd, changed: files.map((file) => resolve(cwd, file)), edited: [], commands: [] };
  const message = `${action === "undo" ? "Undo" : "Redo"} turn ${turn} of: ${title}`;
  try {
    await commitWork(worktree, work, { env, message, origin: originOf(record, worktree), isRestoration: true });
    return [];
  } catch (error) {
    return [`The files are put back, but not on the branch ${worktree.branch}. ${messageOf(error)}`];
  }
}
