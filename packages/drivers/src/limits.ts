import type { AgentModel } from "@aos/protocol";
import { SMALL_WINDOW } from "@aos/protocol/agents";

/** In tokens. */
export interface WindowLimits {
  /** The most that one reply may take. */
  output: number;
  /** Compaction starts when less than this is free. */
  reserve: number;
  /** How much of the latest conversation a compaction keeps word for word. */
  keepRecent: number;
}

const USUAL_RESERVE = 16_384;
const USUAL_KEEP_RECENT = 20_000;

/**
 * The agents' own limits assume a large window. In a small one they leave no room for the prompt, compact at every
 * step, or keep more than fits.
 */
export function fitLimits({ contextWindow, maxTokens }: Pick<AgentModel, "contextWindow" | "maxTokens">): WindowLimits {
  const quarter = Math.ceil(contextWindow / 4);
  return {
    output: Math.min(maxTokens, contextWindow < SMALL_WINDOW ? quarter : 2 * quarter),
    reserve: Math.min(USUAL_RESERVE, quarter),
    keepRecent: Math.min(USUAL_KEEP_RECENT, quarter),
  };
}
