import { operations } from "@aos/protocol";
import * as z from "zod";

const { project, agent, model, mode, worktree, check, expect, limits, attempts, escalate, analyst, approvals } =
  operations["sessions.create"].input.shape;

/** Not strict, because AG-UI frameworks forward properties of their own. */
export const ForwardedProps = z.object({
  /** A session to continue, instead of the thread's own. */
  sessionId: z.string().min(1).optional(),
  project: project.optional(),
  worktree,
  agent,
  model,
  mode,
  check,
  expect,
  limits,
  attempts,
  escalate,
  analyst,
  approvals,
});
export type ForwardedProps = z.infer<typeof ForwardedProps>;
