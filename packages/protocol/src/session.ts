import * as z from "zod";
import { Ending, Outcome } from "./ending.ts";

/** A built-in agent, or one from the settings. `worker.status` lists them. */
export const AgentName = z.string().regex(/^[\w-]{1,64}$/, "an agent's name holds only letters, digits, _ and -");
export type AgentName = z.infer<typeof AgentName>;

/** From the narrowest to the widest. */
export const Mode = z.enum(["ask", "edits", "auto", "full"]);
export type Mode = z.infer<typeof Mode>;

export const Role = z.enum(["coder", "analyst", "member"]);
export type Role = z.infer<typeof Role>;

/** Each holds for one turn. */
export const Limits = z.strictObject({
  steps: z.int().min(1).optional(),
  tokens: z.int().min(1).optional(),
  seconds: z.number().positive().max(2_000_000).optional(),
});
export type Limits = z.infer<typeof Limits>;

export const Approval = z.object({
  approvalId: z.string(),
  callId: z.string().optional(),
  /** One line: "Run npm test". */
  title: z.string(),
  /** Why this mode asks. */
  why: z.string(),
  /** The whole command or input, or a unified diff. */
  detail: z.string(),
  detailKind: z.enum(["command", "diff", "text"]),
  /** What the answer "always" would allow for the rest of the session: "edits in this project". */
  scope: z.string(),
  /** What the answer "every" would allow, where that is offered: "shell commands". */
  widerScope: z.string().optional(),
});
export type Approval = z.infer<typeof Approval>;

export const Answer = z.enum(["once", "always", "every", "deny"]);
export type Answer = z.infer<typeof Answer>;

export const SessionState = z.enum(["idle", "queued", "working", "needs_approval", ...Outcome.options]);
export type SessionState = z.infer<typeof SessionState>;

export const Session = z.object({
  sessionId: z.string(),
  title: z.string(),
  project: z.string(),
  worktree: z.object({ path: z.string(), branch: z.string(), base: z.string() }).nullable(),
  agent: AgentName,
  role: Role,
  mode: Mode,
  /** Whether it runs in the agent's own interface. */
  terminal: z.boolean(),
  /** The `provider/model` of its latest turn. */
  model: z.string().nullable(),
  pinnedModel: z.string().nullable(),
  check: z.string().nullable(),
  /** Its own allow rules, beside those of the settings. */
  allow: z.array(z.string()).optional(),
  limits: Limits,
  /** How often each model may try a turn, and the models that take over after its own. */
  attempts: z.number().optional(),
  escalate: z.array(z.string()).optional(),
  /** Whether its model may manage the catalog. */
  modelTools: z.boolean(),
  /** For a member its leader, and for an attached analyst its coder. */
  parentId: z.string().nullable(),
  analystId: z.string().nullable(),
  state: SessionState,
  approvals: z.array(Approval),
  /** How its latest turn ended. Null while one runs. */
  ending: Ending.nullable(),
  /** The `seq` just before its latest turn began, and that of its latest event. */
  turnSeq: z.number(),
  lastSeq: z.number(),
  createdAt: z.number(),
  updatedAt: z.number(),
  /** Set if it is on one of the machines that were added. */
  machine: z.string().optional(),
  /** Set for a task on the shared queue. `takenBy` is the host name of the machine of its latest attempt. */
  queue: z
    .object({ remote: z.string(), commit: z.string(), attempt: z.number(), takenBy: z.string().nullable() })
    .optional(),
});
export type Session = z.infer<typeof Session>;
