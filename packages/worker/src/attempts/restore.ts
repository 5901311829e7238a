import { listed, messageOf } from "@aos/protocol";
import { disputedFiles } from "../changes/recorder.ts";
import type { Task } from "../tasks/task.ts";
import type { Attempt } from "./attempt.ts";
import type { RestoreOutcome } from "./run-attempts.ts";

/** Unlike an undo, nobody has asked for this. So it is refused if there is any doubt about who made a change. */
export async function restoreAttempt(task: Task, attempt: Attempt): Promise<RestoreOutcome> {
  const { record } = task.session;
  await task.sandbox.close();
  await attempt.close();
  const disputed = disputedFiles(task);
  if (disputed.length > 0) return { kind: "refused", why: `Another session may have changed ${listed(disputed)}.` };
  try {
    return { kind: "restored", ...(await task.services.changes.history(record).discard(record.turns, attempt.number)) };
  } catch (error) {
    return { kind: "refused", why: messageOf(error) };
  }
}
