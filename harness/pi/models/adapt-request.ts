import { SMALL_WINDOW } from "@aos/protocol/agents";
import { MAX_TIMER_MS } from "@aos/protocol/client";
import type { ModelRuntime } from "@earendil-works/pi-coding-agent";

type Model = Parameters<ModelRuntime["streamSimple"]>[0];
type Options = NonNullable<Parameters<ModelRuntime["streamSimple"]>[2]>;

/** The model as Pi's adapter is to see it for one request to the gateway, and the options that go with it. */
export function adaptRequest(model: Model, upstreamUrl: string): { model: Model; options: Options } {
  const options: Options = { maxRetries: 0, timeoutMs: MAX_TIMER_MS, transport: "sse" };
  // Pi takes 4,096 tokens off what is free before it sets the output limit, and so asks a small window for one token.
  const fitted = model.contextWindow < SMALL_WINDOW ? { ...model, contextWindow: 0 } : model;
  if (model.api !== "openai-completions") return { model: fitted, options };
  // This adapter guesses a vendor's quirks from the address. It gets the real one, and a `fetch` that ignores it.
  return {
    model: { ...fitted, baseUrl: upstreamUrl },
    options: { ...options, fetch: (_url, init) => fetch(`${model.baseUrl}/chat/completions`, init) },
  };
}
