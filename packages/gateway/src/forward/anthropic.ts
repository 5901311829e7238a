import { type JsonObject, numberOf, objectOf, objectsOf, stringOf } from "../json.ts";
import { tokensOf } from "../usage.ts";
import type { Observed, Protocol } from "./protocol.ts";

export const anthropic: Protocol = {
  override(body, { temperature, maxTokens, reasoningEffort }) {
    // Anthropic refuses to think at another temperature than 1, or with a budget that leaves no room for the answer.
    const budget = numberOf(objectOf(body.thinking).budget_tokens) ?? 0;
    const cannotThink = (temperature ?? 1) !== 1 || (maxTokens ?? Infinity) <= budget || reasoningEffort === "none";
    const effort = reasoningEffort === "minimal" ? "low" : reasoningEffort;
    return {
      ...body,
      temperature: temperature ?? body.temperature,
      max_tokens: maxTokens ?? body.max_tokens,
      ...(cannotThink && { thinking: undefined }),
      ...(effort && effort !== "none" && { output_config: { ...objectOf(body.output_config), effort } }),
    };
  },

  read(event, observed) {
    const block = objectOf(event.content_block ?? event.delta);
    observed.begun ||= event.type === "content_block_start" || event.type === "content_block_delta";
    observed.text += stringOf(block.text) ?? "";
    observed.calls += stringOf(block.type === "tool_use" ? block.name : block.partial_json) ?? "";
    observed.finishReason ??= stringOf(block.stop_reason);
    observed.closed ||= event.type === "message_stop";
    count(objectOf(event.usage ?? objectOf(event.message).usage), observed);
  },

  eventsOf: (reply) => [
    ...objectsOf(reply.content).map((content_block) => ({ type: "content_block_start", content_block })),
    { type: "message_delta", delta: { stop_reason: reply.stop_reason }, usage: reply.usage },
    { type: "message_stop" },
  ],
};

/** The input is counted at the start, without its cached part, and the output at the end. */
function count(usage: JsonObject, observed: Observed): void {
  const before = observed.tokens;
  const parts = [usage.input_tokens, usage.cache_read_input_tokens, usage.cache_creation_input_tokens];
  const input = parts.reduce((sum: number, part) => sum + (numberOf(part) ?? 0), 0);
  observed.tokens = tokensOf(
    Math.max(input, before?.inputTokens ?? 0) || undefined,
    usage.output_tokens ?? before?.outputTokens,
    usage.cache_read_input_tokens ?? before?.cachedInputTokens,
  );
}
