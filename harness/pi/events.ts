import type { AgentEvent, ReplyStop } from "@aos/protocol";
import type { AgentSessionEvent } from "@earendil-works/pi-coding-agent";

const STOPS: Record<string, ReplyStop> = { stop: "stop", toolUse: "tool_calls", length: "length", aborted: "aborted" };

/** Pi's event in our words. Tool steps are reported by the gate. */
export function translateEvent(event: AgentSessionEvent): AgentEvent | undefined {
  switch (event.type) {
    case "message_start":
      return event.message.role === "assistant" ? { type: "reply.started" } : undefined;
    case "message_update": {
      const update = event.assistantMessageEvent;
      if (update.type === "text_delta") return { type: "text", text: update.delta };
      if (update.type === "thinking_delta") return { type: "reasoning", text: update.delta };
      return update.type === "toolcall_delta" ? { type: "alive" } : undefined;
    }
    case "message_end": {
      if (event.message.role !== "assistant") return undefined;
      const { stopReason, errorMessage, usage } = event.message;
      const inputTokens = usage.input + usage.cacheRead + usage.cacheWrite;
      return {
        type: "reply.ended",
        stop: STOPS[stopReason] ?? "error",
        error: errorMessage,
        // Pi gives zeros where the server reported nothing.
        usage: inputTokens + usage.output > 0 ? { inputTokens, outputTokens: usage.output } : undefined,
      };
    }
    case "compaction_start":
      return { type: "compaction.started" };
    case "compaction_end":
      return { type: "compaction.finished", error: event.aborted ? "It was cancelled." : event.errorMessage };
    case "auto_retry_start":
    case "summarization_retry_scheduled":
      return { type: "retrying", delayMs: event.delayMs };
    default:
      return undefined;
  }
}
