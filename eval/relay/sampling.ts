import type { Conditions } from "../conditions.ts";

export type Body = Record<string, unknown>;

export type Sampling = Pick<Conditions, "temperature" | "maxTokens" | "reasoningEffort"> & { seed?: number };

type Impose = (body: Body, sampling: Sampling) => Body;

/** Each endpoint that generates, and how a run's settings are written into a request to it. */
const ENDPOINTS: [RegExp, Impose][] = [
  [
    /\/chat\/completions$/,
    (body, { temperature, seed, maxTokens, reasoningEffort }) =>
      overlay(body, {
        temperature,
        seed,
        [body.max_completion_tokens ? "max_completion_tokens" : "max_tokens"]: maxTokens,
        reasoning_effort: reasoningEffort,
      }),
  ],
  [
    /\/api\/chat$/,
    (body, { temperature, seed, maxTokens, reasoningEffort }) =>
      overlay(body, {
        // Ollama's OpenAI endpoint, which a bare agent uses, samples with a top_p of 1 unless told.
        options: overlay({ top_p: 1, ...(body.options as Body) }, { temperature, seed, num_predict: maxTokens }),
        think: reasoningEffort === "none" ? false : reasoningEffort,
      }),
  ],
  [
    /\/responses$/,
    (body, { temperature, maxTokens, reasoningEffort: effort }) =>
      overlay(body, {
        temperature,
        max_output_tokens: maxTokens,
        reasoning: effort && overlay(body.reasoning, { effort }),
      }),
  ],
  [/\/messages$/, (body, { temperature, maxTokens }) => overlay(body, { temperature, max_tokens: maxTokens })],
  [
    /:(generateContent|streamGenerateContent)$/,
    (body, { temperature, maxTokens }) =>
      overlay(body, { generationConfig: overlay(body.generationConfig, { temperature, maxOutputTokens: maxTokens }) }),
  ],
];

/** Undefined for a path that generates nothing. */
export function imposerFor(path: string): Impose | undefined {
  return ENDPOINTS.find(([pattern]) => pattern.test(path))?.[1];
}

function overlay(base: unknown, changes: Body): Body {
  return {
    ...(base as Body),
    ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
  };
}
