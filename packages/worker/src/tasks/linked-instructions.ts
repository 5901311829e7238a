import { foldersToRoot } from "@aos/protocol";
import { concernAboutInstructions } from "../approvals/policy.ts";
import { boundsOf, loadsProjectCode } from "./call-policy.ts";
import type { Task } from "./task.ts";

const QUESTION = { title: "Read the project's instructions", detail: "", detailKind: "text" } as const;

/** An answer holds for the whole task, with all its attempts. */
const answers = new WeakMap<Task, Map<string, Promise<boolean>>>();

/** Asks before the agent reads instructions that link to something private, and halts the task on a no. */
export async function permitInstructions(task: Task): Promise<void> {
  const concern = concernAboutInstructions(
    foldersToRoot(task.session.record.cwd),
    boundsOf(task),
    loadsProjectCode(task),
  );
  if (!concern) return;
  const given = answers.get(task) ?? new Map<string, Promise<boolean>>();
  const answer = given.get(concern.why) ?? task.ask({ ...QUESTION, ...concern });
  answers.set(task, given.set(concern.why, answer));
  if (!(await answer)) task.halt({ kind: "instructions_declined", why: concern.why });
}
