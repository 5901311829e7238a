import type { GatewayReport } from "./client.ts";
import { type JsonObject, numberOf, objectOf } from "./json.ts";

/** `inputTokens` includes the cached ones. */
export type Tokens = NonNullable<Extract<GatewayReport, { type: "usage" }>["usage"]>;

export function tokensOf(input: unknown, output: unknown, cached: unknown): Tokens | null {
  if (typeof input !== "number") return null;
  return {
    inputTokens: input,
    outputTokens: numberOf(output) ?? 0,
    ...(typeof cached === "number" && { cachedInputTokens: cached }),
  };
}

export function chatTokens(usage: JsonObject = {}): Tokens | null {
  const cached = objectOf(usage.prompt_tokens_details).cached_tokens ?? usage.prompt_cache_hit_tokens;
  return tokensOf(usage.prompt_tokens, usage.completion_tokens, cached);
}
