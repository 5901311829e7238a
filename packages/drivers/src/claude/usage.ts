import type { Usage } from "@aos/protocol";
import type { TokenCounts } from "./wire.ts";

/** Anthropic counts cached tokens apart, though they fill the window too. */
export function usageOf(counts: TokenCounts): Usage {
  const { input_tokens: fresh, cache_creation_input_tokens: written, cache_read_input_tokens: cached } = counts;
  return { inputTokens: (fresh ?? 0) + (written ?? 0) + (cached ?? 0), outputTokens: counts.output_tokens ?? 0 };
}
