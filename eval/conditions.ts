import { modelName } from "@aos/protocol";
import type { EvalAgent } from "./arms/names.ts";
import type { Options } from "./options.ts";
import type { Subject } from "./subject.ts";

/** Servers differ in their own default, and Ollama's two endpoints do too. */
const LOCAL_TEMPERATURE = 0.7;

/** What holds for every try of a run. */
export interface Conditions {
  model: string;
  server: string | null;
  agent: EvalAgent;
  contextWindow: number;
  /** Each of these three that is left out stays the agent's choice. */
  temperature?: number;
  maxTokens?: number;
  reasoningEffort?: string;
  /** Vendors refuse a seed or promise nothing for it, so only a local server gets one. */
  seeded: boolean;
  maxRequests: number;
  maxSeconds: number;
}

/** What holds only in the supervised arm. The bare arm's results do not depend on it. */
export interface Supervision extends Pick<Options, "without" | "assist" | "check" | "attempts"> {
  toolsInPrompt: boolean;
}

export function supervisionOf({ without, assist, check, attempts }: Options, { route }: Subject): Supervision {
  return { without: without.toSorted(), assist, check, attempts, toolsInPrompt: route.toolsInPrompt ?? false };
}

export function conditionsOf(options: Options, { model, route, local }: Subject): Conditions {
  return {
    model: modelName(model),
    server: route.server ?? null,
    agent: options.agent,
    contextWindow: model.contextWindow,
    temperature: options.temperature ?? route.temperature ?? (local ? LOCAL_TEMPERATURE : undefined),
    maxTokens: options.maxTokens ?? route.maxTokens,
    reasoningEffort: route.reasoningEffort,
    seeded: local,
    maxRequests: options.maxRequests,
    maxSeconds: options.maxSeconds,
  };
}
