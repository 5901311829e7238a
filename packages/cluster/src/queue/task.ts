import { createHash } from "node:crypto";
import { AgentName, isWider, Limits, Mode, operations, type QueueTerms } from "@aos/protocol";
import * as z from "zod";
import { plainRemote } from "./remotes.ts";

export const TASK_ID = /^[0-9a-f]{12}$/;

const { prompt, expect, check, analyst, attempts, escalate } = operations["sessions.send"].input.shape;

/** What a machine must offer to take a task. Tasks with the same needs wait in one BullMQ queue, their lane. */
export const TaskNeeds = z.object({
  remote: z.string(),
  /** Null for whichever model the machine would choose. */
  model: z.string().nullable(),
  analystModel: z.string().nullable(),
  mode: Mode,
  hasCheck: z.boolean(),
  escalate,
});
export type TaskNeeds = z.infer<typeof TaskNeeds>;

/** Anyone who can write to the queue may have made it, so a machine parses it and holds it against its terms. */
export const QueuedTask = z.object({
  sessionId: z.string().regex(TASK_ID),
  title: z.string(),
  /** The folder that it was spawned from, to list it under. */
  project: z.string(),
  createdAt: z.number(),
  remote: z.string(),
  commit: z.string().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/),
  /** Where it works, within the repository. */
  folder: z.string(),
  prompt,
  expect,
  agent: AgentName.optional(),
  role: z.enum(["coder", "analyst"]),
  model: z.string().optional(),
  mode: Mode,
  check,
  limits: Limits.default({}),
  analyst,
  attempts,
  escalate,
});
export type QueuedTask = z.infer<typeof QueuedTask>;

export function needsOf({ remote, model, mode, check, analyst, escalate }: QueuedTask): TaskNeeds {
  return {
    remote,
    model: model ?? null,
    analystModel: analyst?.model ?? null,
    mode,
    hasCheck: check !== undefined,
    escalate,
  };
}

export function laneOf(needs: TaskNeeds): string {
  return createHash("sha256")
    .update(JSON.stringify(TaskNeeds.parse(needs)))
    .digest("hex")
    .slice(0, 16);
}

/** Why these terms rule a task out, if they do. */
export function objectionTo({ remote, mode, hasCheck }: TaskNeeds, terms: QueueTerms): string | undefined {
  if (!allowedRemote(remote, terms)) return `it does not take tasks for the remote ${remote}`;
  if (isWider(mode, terms.mode)) return `its widest mode is ${terms.mode}`;
  if (hasCheck && !terms.allowChecks) return "it allows no check commands";
  return undefined;
}

/** The machine's own spelling of the remote, with its own login. Git is never given the task's. */
export function allowedRemote(remote: string, { remotes }: QueueTerms): string | undefined {
  return remotes.find((allowed) => plainRemote(allowed) === plainRemote(remote));
}

/** Each attempt has a branch of its own, so that a machine that was given up on cannot overwrite the result. */
export function branchOf(sessionId: string, attempt: number): string {
  return `aos/queue-${sessionId}${attempt > 1 ? `-${attempt}` : ""}`;
}
