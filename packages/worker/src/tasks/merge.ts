import { relative, resolve } from "node:path";
import { type CallContext, type Output, type ParsedInput, Refusal, refuseWiderMode, stillAtWork } from "@aos/protocol";
import { beginMerge, mergeBranch, type MergeResult, uncommittedWork, type Worktree } from "@aos/workspace";
import type { Services } from "../services.ts";
import type { LiveSession } from "../sessions/session.ts";
import { pendingWork } from "./work-done.ts";
import { originOf } from "./worktree.ts";

/** Gives the worktree of a session that could be merged now. */
export function mergeableWorktree({ record: { sessionId, worktree }, turn }: LiveSession): Worktree {
  if (!worktree) throw new Refusal(`Session ${sessionId} has no worktree, so its changes are in the project already.`);
  if (turn) throw stillAtWork(sessionId);
  return worktree;
}

/** Brings a task's branch into its project. With `resolve`, a conflict is handed to the task instead of being refused. */
export async function mergeTask(
  services: Services,
  session: LiveSession,
  { squash = false, resolve: mayResolve }: ParsedInput<"sessions.merge">,
  { caller }: CallContext,
): Promise<Output<"sessions.merge">> {
  const { record } = session;
  const { sessionId, title, ending } = record;
  const worktree = mergeableWorktree(session);
  const env = services.catalog.withoutKeys(caller.env);
  const carryOn = `Send it "continue" to have it finish, or commit in ${worktree.path} yourself.`;
  const [uncommitted] = await uncommittedWork(worktree, pendingWork(session), env);
  if (uncommitted) throw new Refusal(`The task's work on ${uncommitted} is not on its branch. ${carryOn}`, "conflict");

  const result = await mergeBranch(originOf(record, worktree), worktree.branch, { env, message: title, squash });
  const { into } = result;
  const isDone = ending?.outcome === "done";
  switch (result.kind) {
    case "merged": {
      const warning = isDone ? undefined : "The task's latest turn was not Done.";
      return { sessionId, outcome: "merged", into, commit: result.commit, files: result.files, warning };
    }
    case "up_to_date":
      if (!isDone) throw new Refusal(`The task is not Done, and its branch has nothing new. ${carryOn}`, "conflict");
      return { sessionId, outcome: "up_to_date", into, files: [] };
    case "conflict": {
      if (!mayResolve) throw conflictRefusal(sessionId, squash, result);
      refuseWiderMode(record.mode, caller);
      await beginMerge(worktree, result.head, env);
      const files = result.files.map((file) => relative(record.cwd, resolve(worktree.path, file)));
      const sent = await services
        .client(caller)
        .call("sessions.send", { sessionId, prompt: resolvePrompt(into, files) });
      return { sessionId, outcome: "resolving", into, files: result.files, sent };
    }
  }
}

function conflictRefusal(
  sessionId: string,
  squash: boolean,
  { into, files }: MergeResult & { kind: "conflict" },
): Refusal {
  const where = files.length > 0 ? ` in ${files.join(", ")}` : "";
  const command = `aos merge ${sessionId}${squash ? " --squash" : ""} --resolve`;
  const message = `Nothing was merged, as the task conflicts with ${into}${where}. \`${command}\` has the task resolve that.`;
  return new Refusal(message, "conflict");
}

function resolvePrompt(into: string, files: string[]): string {
  return [
    `Resolve the merge conflicts in ${files.join(", ")}.`,
    `aos has merged the project's ${into} into your work. Each conflict stands between <<<<<<< and >>>>>>> lines, with your version first.`,
    "Edit each file so that it keeps what both sides meant, and remove the markers. aos commits the result.",
  ].join("\n");
}
