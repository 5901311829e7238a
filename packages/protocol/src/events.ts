import * as z from "zod";
import { Ending, Expectation, Reason, Usage, Verdict } from "./ending.ts";
import { Restoration } from "./file-changes.ts";
import { ImageRef } from "./images.ts";
import { AgentName, Answer, Approval, Mode } from "./session.ts";

export const Activity = z.enum([
  "starting",
  "queued",
  "waiting",
  "streaming",
  "retrying",
  "compacting",
  "tool",
  "approval",
  "checking",
  "analysing",
]);
export type Activity = z.infer<typeof Activity>;

const event = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> => z.object({ type: z.literal(type), ...shape });

/** What came with a message's text. */
const extras = { expect: Expectation.optional(), images: z.array(ImageRef).optional() };

export const EventBody = z.discriminatedUnion("type", [
  event("turn.started", { prompt: z.string(), agent: AgentName, model: z.string(), mode: Mode, ...extras }),
  /** From the second attempt on: how the one before it ended, and which of that one's files were put back. */
  event("attempt.started", {
    attempt: z.number(),
    model: z.string(),
    after: z.object({ reason: Reason.nullable(), message: z.string() }),
    restored: z.array(z.string()),
    /** The folder that holds them as that attempt left them. */
    copies: z.string().optional(),
  }),
  /** A message that joined a running turn: from the user, or from aos itself. */
  event("message", { from: z.enum(["user", "aos"]), text: z.string() }),
  event("message.queued", { text: z.string(), ...extras }),
  /** Just before an ending: the message that was next in the queue gets no turn, because its sender has gone. */
  event("message.withdrawn", { text: z.string() }),
  /** Just before an ending: the model never got the turn's prompt, or a message that was `steered` into the turn. */
  event("message.unsent", { text: z.string(), steered: z.boolean(), ...extras }),
  event("text", { text: z.string() }),
  event("reasoning", { text: z.string() }),
  /** Holds from this event's `at` until the next one. `until` is when a retry's wait is over. */
  event("activity", { activity: Activity, until: z.number().optional() }),
  event("tool.started", {
    callId: z.string(),
    tool: z.string(),
    title: z.string(),
    input: z.unknown(),
    /** In the same form on every agent: the absolute paths of an edit, or a shell call's command. */
    edits: z.array(z.string()).optional(),
    command: z.string().optional(),
    /** Likewise the file that it reads, or the place that it lists or searches. */
    reads: z.string().optional(),
    searches: z.string().optional(),
  }),
  event("tool.finished", {
    callId: z.string(),
    ok: z.boolean(),
    output: z.string(),
    diff: z.string().optional(),
    /** Syntax errors that the edit brought. */
    problems: z.array(z.string()).optional(),
  }),
  /** Comes before the `tool.started` of the call that it names. */
  event("repair", { kind: z.string(), message: z.string(), callId: z.string().optional() }),
  event("approval.requested", Approval.shape),
  event("approval.answered", {
    approvalId: z.string(),
    answer: z.enum([...Answer.options, "cancelled"]),
    reason: z.string().optional(),
  }),
  event("compacted", {}),
  /** One request's tokens. Their sum is how full the window is. */
  event("usage", { ...Usage.shape, model: z.string(), contextWindow: z.number().optional() }),
  event("check", { command: z.string(), ok: z.boolean(), output: z.string() }),
  event("verdict", { ...Verdict.shape, analystId: z.string(), model: z.string() }),
  event("notice", { text: z.string() }),
  /** Comes between turns. */
  event("restored", Restoration.shape),
  /** A member's own `turn.ended`, as its leader's history has it. */
  event("member.ended", Ending.shape),
  event("turn.ended", Ending.shape),
]);
export type EventBody = z.infer<typeof EventBody>;

const Envelope = z.object({
  sessionId: z.string(),
  /** Counts up from 1 within a session. */
  seq: z.number(),
  at: z.number(),
  /** Set on delegated work: the leader's call that started it. */
  parentCallId: z.string().optional(),
});

export const SessionEvent = z.intersection(EventBody, Envelope);
export type SessionEvent = EventBody & z.infer<typeof Envelope>;
export type EventOf<Type extends EventBody["type"]> = Extract<SessionEvent, { type: Type }>;
