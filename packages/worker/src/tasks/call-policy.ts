import type { CallPolicy } from "@aos/turn";
import { detailOf, titleOf } from "../approvals/describe-call.ts";
import { type Bounds, concernAbout } from "../approvals/policy.ts";
import { privatePlaces, withoutEnvFiles } from "../approvals/private-files.ts";
import type { Task } from "./task.ts";

export function boundsOf({ mode, session, services, message }: Task): Bounds {
  return { mode, project: session.record.cwd, privatePlaces: privatePlaces(services.home.root, message.env) };
}

/** Applies the session's mode to a task's calls. */
export function callPolicy(task: Task): CallPolicy {
  const bounds = boundsOf(task);
  return {
    titleOf: (call) => titleOf(call, bounds.project, (text) => task.services.secrets.mask(text)),
    async allows(call, title) {
      // A message that steers the turn may have changed the mode.
      const concern = concernAbout(call, { ...bounds, mode: task.mode });
      if (!concern) return true;
      return task.ask({ callId: call.callId, title, ...concern, ...(await detailOf(call, bounds.project)) });
    },
    redact: ({ action }, output) =>
      action.kind === "search" && task.mode !== "full" ? withoutEnvFiles(output) : output,
  };
}
