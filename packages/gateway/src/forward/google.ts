import { isObject, type JsonObject, numberOf, objectOf, objectsOf, stringOf } from "../json.ts";
import { tokensOf } from "../usage.ts";
import type { Protocol } from "./protocol.ts";

const THINKING_BUDGETS: Record<string, number> = { none: 0, minimal: 512, low: 1024, medium: 8192 };
const LARGEST_THINKING_BUDGET = 24_576;

export const google: Protocol = {
  override(body, { model, temperature, maxTokens, reasoningEffort }) {
    const config = objectOf(body.generationConfig);
    const { includeThoughts } = objectOf(config.thinkingConfig);
    const generationConfig = {
      ...config,
      temperature: temperature ?? config.temperature,
      maxOutputTokens: maxTokens ?? config.maxOutputTokens,
      ...(reasoningEffort && { thinkingConfig: { includeThoughts, ...thinking(model, reasoningEffort) } }),
    };
    return { ...body, generationConfig };
  },

  read({ candidates, usageMetadata: usage, promptFeedback }, observed) {
    const [candidate = {}] = objectsOf(candidates);
    for (const part of objectsOf(objectOf(candidate.content).parts)) {
      observed.begun ||= part.text !== "";
      if (isObject(part.functionCall))
        observed.calls += JSON.stringify([part.functionCall.name, part.functionCall.args]);
      if (!part.thought) observed.text += stringOf(part.text) ?? "";
    }
    observed.finishReason ??= stringOf(candidate.finishReason ?? objectOf(promptFeedback).blockReason);
    observed.closed = observed.finishReason !== undefined;
    if (!isObject(usage)) return;
    const output = (numberOf(usage.candidatesTokenCount) ?? 0) + (numberOf(usage.thoughtsTokenCount) ?? 0);
    observed.tokens = tokensOf(usage.promptTokenCount, output, usage.cachedContentTokenCount) ?? observed.tokens;
  },

  eventsOf: (reply) => [reply],
};

/** Gemini 2.5 takes a budget, and later models a level. */
function thinking(model: string, effort: string): JsonObject {
  if (model.includes("2.5")) return { thinkingBudget: THINKING_BUDGETS[effort] ?? LARGEST_THINKING_BUDGET };
  if (effort === "none") return { thinkingLevel: "minimal" };
  return { thinkingLevel: effort in THINKING_BUDGETS ? effort : "high" };
}
