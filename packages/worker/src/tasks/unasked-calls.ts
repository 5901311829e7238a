import type { ToolCall } from "@aos/protocol";
import type { Concern } from "../approvals/policy.ts";
import { stepOf } from "../changes/steps.ts";
import type { Task } from "./task.ts";

/**
 * Holds a call that an agent ran without asking against what the user allowed. No agent that asks first edits unasked,
 * so that ends the turn. Each has its own idea of a harmless command or read, so of those the user is only told.
 */
export function judgeUnasked(task: Task, { action }: ToolCall, title: string, concern: Concern | undefined): void {
  const { record, approvals, journal } = task.session;
  const needed = concern && !approvals.isAlwaysAllowed(concern) ? concern.why : undefined;
  const fact = `${record.agent} did this without asking: ${title}.`;
  if (action.kind === "edit") {
    const why = task.message.expect === "answer" ? "The turn was to change no file." : needed;
    if (why) task.halt({ kind: "error", message: `${fact} ${why} Set it up to ask first.` });
    return;
  }
  const isHarmless = action.kind === "other" || (action.kind === "shell" && stepOf(action) === undefined);
  if (needed && !isHarmless) journal.append({ type: "notice", text: `${fact} ${needed}` });
}
