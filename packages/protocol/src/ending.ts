import * as z from "zod";

export const Reason = z.enum([
  "no_tool_call",
  "length",
  "parse_failure",
  "empty",
  "compaction_empty",
  "error",
  "cut_off",
  "stalled",
  "loop",
  "context",
  "approval_needed",
  "edit_failed",
  "limit",
  "check_failed",
  "crashed",
  "unfinished",
  "left_broken",
]);
export type Reason = z.infer<typeof Reason>;

export const Outcome = z.enum(["done", "ended_early", "stopped"]);
export type Outcome = z.infer<typeof Outcome>;

/** What a turn must yield: a change to the project, or an answer and no edit. */
export const Expectation = z.enum(["change", "answer"]);
export type Expectation = z.infer<typeof Expectation>;

export const Usage = z.object({ inputTokens: z.number(), outputTokens: z.number() });
export type Usage = z.infer<typeof Usage>;

export const Steps = z.object({
  toolCalls: z.number(),
  filesEdited: z.array(z.string()),
  editsFailed: z.array(z.string()),
});
export type Steps = z.infer<typeof Steps>;

/** An analyst's judgement. */
export const Verdict = z.object({
  verdict: z.enum(["continue", "done", "blocked", "needs_you"]),
  reasons: z.array(z.string()).min(1),
  missing: z.array(z.string()).default([]).describe("For continue: what is still to do"),
});
export type Verdict = z.infer<typeof Verdict>;

export const Ending = z.object({
  outcome: Outcome,
  reason: Reason.nullable(),
  /** What happened, what finished and what to do next. Null for Done. */
  notice: z.string().nullable(),
  /** As the server gave it. */
  finishReason: z.string().nullable(),
  /** The model's last reply. */
  text: z.string(),
  steps: Steps,
  usage: Usage.nullable(),
  verdict: Verdict.optional(),
  /** What confirmed the work of a turn that is Done. */
  verifiedBy: z.array(z.enum(["check", "analyst"])).default([]),
  /** Sentences on what the user should know, although it did not decide the ending. */
  warnings: z.array(z.string()).default([]),
  /** The `provider/model` of the last attempt, and how many attempts there were on all models together. */
  model: z.string().optional(),
  attempts: z.number().optional(),
  /** Of a queued task: the branch on its remote that holds its work. */
  branch: z.string().optional(),
});
export type Ending = z.infer<typeof Ending>;
