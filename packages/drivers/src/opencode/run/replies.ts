import type { Usage } from "@aos/protocol";
import type { OpenCodeError, OpenCodeEvent, OpenCodeMessage } from "@aos/protocol";
import type { AgentEvent, ReplyStop } from "../../driver.ts";

interface OpenReply {
  id: string;
  isSummary: boolean;
  hasCalls: boolean;
  /** Which of its parts stream as text, and which as reasoning. */
  kinds: Map<string, "text" | "reasoning">;
}

/** Translates the events of one session's own messages. */
export class Replies {
  readonly #seen = new Set<string>();
  #open: OpenReply | undefined;
  /** An overflow and an unknown model are told only as an error of the session. */
  error: OpenCodeError | undefined;
  /** How the latest reply ended, not counting summaries. */
  stop: ReplyStop | undefined;
  lastMessageId: string | undefined;

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  get isSummarising(): boolean {
    return this.#open?.isSummary ?? false;
  }

  translate({ type, properties }: OpenCodeEvent): AgentEvent | undefined {
    const open = this.#open;
    if (type === "session.error") this.error = properties.error;
    if (type === "session.status" && properties.status.type === "retry") {
      return { type: "retrying", delayMs: Math.max(0, properties.status.next - Date.now()) };
    }
    if (type === "message.updated" && properties.info.role === "assistant") return this.#updated(properties.info);
    if (type === "message.part.updated" && open?.id === properties.part.messageID) {
      const { id, type: kind } = properties.part;
      if (kind === "text" || kind === "reasoning") open.kinds.set(id, kind);
      open.hasCalls ||= kind === "tool";
    }
    if (type !== "message.part.delta") return undefined;
    const kind = open?.kinds.get(properties.partID);
    return kind && !open?.isSummary ? { type: kind, text: properties.delta } : { type: "alive" };
  }

  #updated(message: OpenCodeMessage): AgentEvent | undefined {
    const { id, summary, time } = message;
    const open = this.#open;
    if (!this.#seen.has(id) && !time.completed) {
      this.#seen.add(id);
      this.#open = { id, isSummary: summary === true, hasCalls: false, kinds: new Map() };
      this.lastMessageId = id;
      this.error = undefined;
      return { type: summary === true ? "compaction.started" : "reply.started" };
    }
    if (open?.id !== id || !time.completed) return undefined;
    const failure = message.error ?? this.error;
    const error = failure && describeError(failure);
    this.#open = undefined;
    this.error = undefined;
    if (open.isSummary) return { type: "compaction.finished", error };
    this.stop = stopOf(message.finish, failure, open.hasCalls);
    const unknown = this.stop === "error" ? `it ended with the finish reason "${message.finish ?? "none"}"` : undefined;
    return { type: "reply.ended", stop: this.stop, error: error ?? unknown, usage: usageOf(message) };
  }
}

export function describeError({ name, data }: OpenCodeError): string {
  // A defect comes with its stack.
  return data?.message?.split("\n    at ")[0] || name;
}

function stopOf(finish: string | undefined, error: OpenCodeError | undefined, hasCalls: boolean): ReplyStop {
  if (error) return error.name === "MessageAbortedError" ? "aborted" : "error";
  // An abort during the wait for a retry leaves neither.
  if (finish === undefined) return "aborted";
  // OpenCode runs the calls and goes on, whatever finish reason came with them.
  if (hasCalls || finish === "tool-calls") return "tool_calls";
  return finish === "stop" || finish === "length" ? finish : "error";
}

/** OpenCode counts cached and reasoning tokens apart, and gives zeros where the server counted nothing. */
function usageOf({ tokens }: OpenCodeMessage): Usage | undefined {
  if (!tokens) return undefined;
  const inputTokens = tokens.input + tokens.cache.read + tokens.cache.write;
  const outputTokens = tokens.output + tokens.reasoning;
  return inputTokens + outputTokens > 0 ? { inputTokens, outputTokens } : undefined;
}
