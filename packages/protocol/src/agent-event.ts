import type { Usage } from "./ending.ts";

/** What an agent does in a run, in the same words for every agent. */
export type AgentEvent =
  /** The session's own replies: not a subagent's, nor a summary. */
  | { type: "reply.started" }
  | { type: "text" | "reasoning"; text: string }
  | { type: "reply.ended"; stop: ReplyStop; error?: string; usage?: Usage }
  /** A call that the agent turned down itself, so that it reached no hook: an unknown tool, or a bad argument. */
  | { type: "tool.rejected"; callId: string; tool: string; input: unknown; output: string }
  | { type: "compaction.started" }
  | { type: "compaction.finished"; error?: string }
  /** The agent's own retry, which only a direct model gets. */
  | { type: "retrying"; delayMs: number }
  /** A sign of life that is not shown, such as a subagent's or a summary's text. */
  | { type: "alive" }
  | { type: "notice"; text: string };

export type ReplyStop = "stop" | "tool_calls" | "length" | "error" | "aborted";

export type RunEnd =
  | { kind: "settled" }
  /** The user interrupted it in the agent's own interface. */
  | { kind: "interrupted" }
  /** The agent handled the prompt itself, as it does a slash command, and asked no model. */
  | { kind: "handled" }
  /** "failed" if it refused to work, "crashed" if it died. `message` is a sentence for the user. */
  | { kind: "failed" | "crashed"; message: string };
