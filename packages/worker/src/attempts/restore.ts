import { listed, messageOf } from "@aos/protocol";
import { disputedFiles } from "../changes/recorder.ts";
import type { Task } from "../tasks/task.ts";
import type { Attempt } from "./attempt.ts";
import type { Restoration } from "./run-attempts.ts";

/** Nobody has asked for this as for an undo, so any doubt about whose a change is rules it out. */
export async function restoreAttempt(task: Task, attempt: Attempt): Promise<Restoration> {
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
