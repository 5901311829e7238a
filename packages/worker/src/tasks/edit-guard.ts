import { messageOf } from "@aos/protocol";
import { concernAbout } from "../approvals/policy.ts";
import { EditGuard } from "../edits/index.ts";
import type { Plan } from "../sessions/plan.ts";
import { usesLever } from "./assistance.ts";
import { boundsOf } from "./call-policy.ts";
import type { Task } from "./task.ts";

/** The guard of one task's calls. */
export function editGuard(task: Task, plan: Plan): EditGuard {
  const { checker, locks, backups, log } = task.services;
  const { record } = task.session;
  return new EditGuard({
    project: record.cwd,
    prompt: task.message.prompt,
    signal: task.signal,
    checker,
    locks,
    backups,
    usesProjectTypescript: () => record.mode === "full",
    keepsSyntax: plan.assist === "full" && usesLever(task, plan, "take-back"),
    seenVersions: (record.seenVersions ??= {}),
    mayRead: (path) => !concernAbout({ tool: "read", action: { kind: "read", path } }, boundsOf(task)),
    onFault: (error) => log.warn({ error: messageOf(error) }, "the edit guard failed"),
  });
}
