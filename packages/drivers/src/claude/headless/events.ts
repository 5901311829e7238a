import type { AgentEvent, ReplyStop } from "../../driver.ts";
import { usageOf } from "../usage.ts";
import { type OutputMessage, type StreamEvent, textOf, type TokenCounts } from "../wire.ts";

const STOPS: Record<string, ReplyStop | undefined> = {
  tool_use: "tool_calls",
  max_tokens: "length",
  model_context_window_exceeded: "length",
  refusal: "error",
};

/** Translates what a headless Claude Code prints during one run. */
export class EventTranslator {
  #counts: TokenCounts = {};
  /** The request is out, and its reply has not begun. */
  #isWaiting = false;

  translate(message: OutputMessage): AgentEvent[] {
    if ("parent_tool_use_id" in message && message.parent_tool_use_id) return [{ type: "alive" }];
    if (message.type === "stream_event") return this.#fromStream(message.event);
    if (message.type === "assistant" && message.error) {
      return [{ type: "reply.ended", stop: "error", error: textOf(message.message.content) }];
    }
    return message.type === "system" ? this.#fromSystem(message) : [];
  }

  #fromStream(event: StreamEvent): AgentEvent[] {
    switch (event.type) {
      case "message_start": {
        const hasStarted = this.#isWaiting;
        this.#isWaiting = false;
        this.#counts = event.message.usage ?? {};
        return hasStarted ? [] : [{ type: "reply.started" }];
      }
      case "content_block_delta": {
        const { text, thinking } = event.delta;
        if (text) return [{ type: "text", text }];
        return [thinking ? { type: "reasoning", text: thinking } : { type: "alive" }];
      }
      case "message_delta": {
        const reason = event.delta.stop_reason ?? "";
        const stop = STOPS[reason] ?? "stop";
        const error = stop === "error" ? "The model refused to answer." : undefined;
        return [{ type: "reply.ended", stop, error, usage: usageOf({ ...this.#counts, ...event.usage }) }];
      }
      default:
        return [];
    }
  }

  #fromSystem(message: OutputMessage & { type: "system" }): AgentEvent[] {
    switch (message.subtype) {
      case "status":
        if (message.compact_result === "success") return [{ type: "compaction.finished" }];
        if (message.compact_result)
          return [{ type: "compaction.finished", error: message.compact_error ?? "It failed." }];
        if (message.status === "compacting") return [{ type: "compaction.started" }];
        if (message.status !== "requesting" || this.#isWaiting) return [];
        this.#isWaiting = true;
        return [{ type: "reply.started" }];
      case "api_retry":
        return [{ type: "retrying", delayMs: message.retry_delay_ms }];
      case "informational":
        return message.level === "warning" ? [{ type: "notice", text: message.content }] : [];
      case "task_progress":
        return [{ type: "alive" }];
      default:
        return [];
    }
  }
}
