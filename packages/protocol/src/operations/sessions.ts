import * as z from "zod";
import { Expectation } from "../ending.ts";
import { SessionEvent } from "../events.ts";
import { SentImages } from "../images.ts";
import { AgentName, Answer, Limits, Mode, Session } from "../session.ts";
import { McpServers } from "../settings.ts";
import { machine } from "./machines.ts";
import type { Operation } from "./operation.ts";

const MAX_PROMPT_CHARACTERS = 4_000_000;
const MAX_WAIT_MS = 60_000;
const MAX_ATTEMPTS = 10;
const MAX_ESCALATIONS = 10;
const MAX_AWAITED = 200;
const MAX_TITLE_CHARACTERS = 200;
const MAX_SEARCH_CHARACTERS = 500;

const sessionId = z.string().min(1);
const model = z.string().min(1).describe("provider/model");
const waitMs = z.int().min(0).max(MAX_WAIT_MS);
const prompt = z
  .string()
  .regex(/\S/, "The prompt is empty.")
  .max(MAX_PROMPT_CHARACTERS, "The prompt is longer than 4 million characters.");

/** Given with a message, these hold for the session from then on. */
const choices = {
  model: model.optional(),
  mode: Mode.optional(),
  check: z.string().regex(/\S/, "The check command is empty.").optional().describe("Command that must pass for Done"),
  allow: z.array(z.string().max(1000)).max(1000).optional().describe("Commands that run unasked, with * wildcards"),
  limits: Limits.optional(),
  attempts: z.int().min(1).max(MAX_ATTEMPTS).optional().describe("Fresh tries for each model"),
  escalate: z.array(model).max(MAX_ESCALATIONS).optional().describe("Models that take over on failure"),
  analyst: z.strictObject({ model: model.optional() }).optional().describe("Attach an analyst"),
  modelTools: z.boolean().optional(),
};

const { steps, tokens, seconds } = Limits.shape;

/** In a change of the choices, null clears one. */
const clearable = {
  check: choices.check.nullable(),
  limits: z
    .strictObject({ steps: steps.nullable(), tokens: tokens.nullable(), seconds: seconds.nullable() })
    .optional(),
};

/** These hold for one turn. */
const forOneTurn = {
  images: SentImages.optional(),
  expect: Expectation.optional().describe("change: not Done unless a file changes. answer: edits are refused"),
  /** Beside those of the settings. They are never stored in the session. */
  mcpServers: McpServers.optional(),
  /** With "refuse", nobody can be asked, and a call that needs approval ends the turn. */
  approvals: z.enum(["wait", "refuse"]).default("wait"),
  /** Stop the turn if this connection closes. */
  attached: z.boolean().default(false),
  /** The user sends it by hand, so `sessions.latest` may give this session. The same as `attached` unless given. */
  interactive: z.boolean().optional(),
};

/** A message's turn is number `turn` of those whose events follow `after`, from 0. */
const Sent = z.object({ sessionId, after: z.number(), turn: z.number() });

export const sessionOperations = {
  "sessions.create": {
    summary: "Start a coding task, and return at once.",
    input: z.strictObject({
      project: z.string().min(1).describe("Folder"),
      /** An id of the caller's own making, by which it can find the session again. Refused if it is taken. */
      sessionId: z
        .string()
        .regex(/^[0-9a-f]{16}$/, "A chosen sessionId is 16 hexadecimal digits.")
        .optional(),
      prompt: prompt.optional(),
      agent: AgentName.optional(),
      role: z.enum(["coder", "analyst"]).default("coder"),
      worktree: z.boolean().default(false),
      machine,
      queue: z.boolean().optional().describe("Run on any machine of the shared queue"),
      ...choices,
      ...forOneTurn,
    }),
    output: Sent,
    http: "POST /sessions",
    mcp: {
      name: "spawn_task",
      fields: [
        "project",
        "prompt",
        "agent",
        "role",
        "worktree",
        "model",
        "mode",
        "check",
        "expect",
        "limits",
        "attempts",
        "escalate",
        "analyst",
        "machine",
        "queue",
      ],
    },
  },
  "sessions.send": {
    summary: "Send a task a message. A busy task queues it, or with steer gets it at its next step.",
    input: z.strictObject({
      sessionId,
      prompt,
      steer: z.boolean().default(false),
      /** Refused if it is not the session's own. */
      agent: AgentName.optional(),
      ...choices,
      ...forOneTurn,
    }),
    output: Sent,
    http: "POST /sessions/:sessionId/turns",
    mcp: {
      name: "send_message",
      fields: ["sessionId", "prompt", "steer", "model", "check", "limits", "expect", "attempts", "escalate"],
    },
  },
  "sessions.wait": {
    summary:
      "Wait for a task to end or need approval. Only state done means finished; if working or queued, wait again.",
    input: z.strictObject({ sessionId, waitMs: waitMs.default(25_000) }),
    output: Session,
    http: "GET /sessions/:sessionId/wait",
    mcp: { name: "wait_task", fields: ["sessionId"] },
  },
  "sessions.waitAny": {
    summary: "The same for several tasks: gives the first that ends or needs approval.",
    input: z.strictObject({ sessionIds: z.array(sessionId).min(1).max(MAX_AWAITED), waitMs: waitMs.default(25_000) }),
    output: Session,
    http: "GET /wait",
    mcp: { name: "wait_any_task", fields: ["sessionIds"] },
  },
  "sessions.stop": {
    summary: "Stop a task, and drop its queued messages.",
    input: z.strictObject({ sessionId }),
    output: Session,
    http: "POST /sessions/:sessionId/stop",
    mcp: { name: "stop_task", fields: ["sessionId"] },
  },
  "sessions.approve": {
    summary: "Answer an approval: the one named, or the oldest that waits.",
    input: z.strictObject({
      sessionId,
      approvalId: z.string().optional(),
      answer: Answer.default("once"),
      reason: z.string().max(10_000).optional().describe("With deny: what the model is told"),
    }),
    output: Session,
    http: "POST /sessions/:sessionId/approvals",
  },
  "sessions.list": {
    summary: "List tasks, newest first.",
    input: z.strictObject({
      project: z.string().optional(),
      machine,
      search: z.string().max(MAX_SEARCH_CHARACTERS).optional().describe("Words of a title or prompt"),
      limit: z.int().min(1).max(10_000).default(50),
      /** Goes past `limit` for the sessions that are at work or wait for an approval. A search does not. */
      includeActive: z.boolean().default(false),
      /** With the `version` of an earlier answer, wait up to `waitMs` for a change. */
      afterVersion: z.number().optional(),
      waitMs: waitMs.default(0),
    }),
    output: z.object({ version: z.number(), sessions: z.array(Session), notices: z.array(z.string()).optional() }),
    http: "GET /sessions",
    mcp: { name: "list_tasks", fields: ["project", "search", "limit", "machine"] },
  },
  "sessions.latest": {
    summary: "Find the latest session that the user ran in a project, to continue it.",
    input: z.strictObject({ project: z.string().min(1), machine, includeTasks: z.boolean().default(false) }),
    output: Session,
  },
  "sessions.get": {
    summary: "Read one session. A unique start of its id is enough, here and everywhere.",
    input: z.strictObject({ sessionId }),
    output: Session,
    http: "GET /sessions/:sessionId",
  },
  "sessions.update": {
    summary:
      "Change a session's choices, or add an analyst, without sending a message. Null clears a check or a limit.",
    input: z.strictObject({ sessionId, ...choices, ...clearable }),
    output: Session,
    http: "PUT /sessions/:sessionId",
  },
  "sessions.rename": {
    summary: "Give a session another title.",
    input: z.strictObject({ sessionId, title: z.string().trim().min(1).max(MAX_TITLE_CHARACTERS) }),
    output: Session,
    http: "PUT /sessions/:sessionId/title",
  },
  "sessions.merge": {
    summary: "Merge a worktree task into its project. A conflict changes nothing; resolve has the task mend it.",
    input: z.strictObject({ sessionId, squash: z.boolean().optional(), resolve: z.boolean().optional() }),
    output: z.object({
      sessionId,
      outcome: z.enum(["merged", "up_to_date", "resolving"]),
      /** The project's branch. */
      into: z.string(),
      commit: z.string().optional(),
      /** Those that the merge changed, or for "resolving" those in conflict. */
      files: z.array(z.string()),
      /** For "resolving", the task's new turn. Merge again once that is Done. */
      sent: Sent.optional(),
      warning: z.string().optional(),
    }),
    http: "POST /sessions/:sessionId/merge",
    mcp: { name: "merge_task", fields: ["sessionId", "squash", "resolve"] },
  },
  "sessions.remove": {
    summary: "Delete a task and its worktree. Only force discards unmerged work.",
    input: z.strictObject({ sessionId, force: z.boolean().default(false) }),
    /** `keptFolder` is where the worktree's files were moved, if git no longer knew it. */
    output: z.object({ sessionId, keptFolder: z.string().optional() }),
    http: "DELETE /sessions/:sessionId",
    mcp: { name: "remove_task", fields: ["sessionId", "force"] },
  },
  "sessions.prune": {
    summary: "Delete this machine's sessions that were last used long ago, but no unmerged work.",
    input: z.strictObject({ olderThanSeconds: z.number().min(0), dryRun: z.boolean().default(false) }),
    output: z.object({
      removed: z.array(z.object({ sessionId, title: z.string() })),
      kept: z.array(z.object({ sessionId, title: z.string(), why: z.string() })),
    }),
    http: "POST /prune",
  },
  "sessions.events": {
    summary: "Read a page of the events after a sequence number, waiting up to waitMs for the first.",
    input: z.strictObject({ sessionId, after: z.int().min(0).default(0), waitMs: waitMs.default(0) }),
    /** `interruption` says why another machine or the queue cannot be read just now. Its turn goes on: ask again. */
    output: z.object({ events: z.array(SessionEvent), interruption: z.string().optional() }),
    http: "GET /sessions/:sessionId/history",
  },
  "sessions.image": {
    summary: "Read a picture that came with a message, in base64.",
    input: z.strictObject({ sessionId, imageId: z.string().min(1) }),
    output: z.object({ mimeType: z.string(), data: z.string() }),
    http: "GET /sessions/:sessionId/images/:imageId",
  },
  "sessions.transcript": {
    summary: "Read the end of a task's transcript.",
    input: z.strictObject({ sessionId, maxCharacters: z.int().min(1).default(12_000) }),
    output: z.object({ transcript: z.string() }),
    http: "GET /sessions/:sessionId/transcript",
    mcp: { name: "read_transcript", fields: ["sessionId", "maxCharacters"] },
  },
  "sessions.pin": {
    summary: "Always use this model for this session.",
    input: z.strictObject({ sessionId, model }),
    output: Session,
    http: "PUT /sessions/:sessionId/pin",
    mcp: { name: "pin_session", fields: ["sessionId", "model"] },
  },
  "sessions.unpin": {
    summary: "Let this session follow the default model again.",
    input: z.strictObject({ sessionId }),
    output: Session,
    http: "DELETE /sessions/:sessionId/pin",
    mcp: { name: "unpin_session", fields: ["sessionId"] },
  },
} satisfies Record<string, Operation>;
