import { type AgentModel, gatewayUrl, MAX_TIMER_MS, type WireProtocol } from "@aos/protocol";
import { fitLimits } from "../../limits.ts";
import type { Providers } from "./own-providers.ts";

const COMPATIBLE = "@ai-sdk/openai-compatible";

const PROTOCOL_ADAPTERS: Record<WireProtocol, string> = {
  openai: COMPATIBLE,
  ollama: COMPATIBLE,
  "openai-responses": "@ai-sdk/openai",
  anthropic: "@ai-sdk/anthropic",
  google: "@ai-sdk/google",
};

/** Vendors whose chat completions differ enough that OpenCode carries an adapter for each. */
const VENDOR_ADAPTERS: Record<string, string> = {
  "api.groq.com": "@ai-sdk/groq",
  "api.mistral.ai": "@ai-sdk/mistral",
  "api.cerebras.ai": "@ai-sdk/cerebras",
  "openrouter.ai": "@openrouter/ai-sdk-provider",
};

/** Under these names OpenCode speaks the Responses API, whatever the config says. */
const RESPONSES_ONLY = /^(openai|xai|meta)$/;
/** And under these it picks the API, or the address and login, by itself. */
const SELF_WILLED = /^(azure|amazon-bedrock|google-vertex|github-copilot|gitlab|sap-ai-core|cloudflare|snowflake)/;

/** The name that OpenCode knows a model's provider by. */
export function providerIdOf({ provider, protocol, direct }: AgentModel): string {
  const clashes = SELF_WILLED.test(provider) || (RESPONSES_ONLY.test(provider) && protocol !== "openai-responses");
  return clashes && !direct ? `aos-${provider}` : provider;
}

/** OpenCode's `provider` section. A direct provider has only its models here, and the rest from the user's config. */
export function describeProviders(models: readonly AgentModel[], origin: string): Providers {
  const providers = Map.groupBy(
    models.filter(({ direct, native }) => !direct || native.opencode),
    providerIdOf,
  )
    .entries()
    .map(([id, group]) => {
      const [{ provider, direct, native }] = group as [AgentModel];
      const ids = group.map((model) => model.id);
      if (direct) return [id, { models: Object.fromEntries(ids.map((each) => [each, {}])) }];
      const own = native.opencode?.provider ?? {};
      const options = {
        ...(own.options as object | undefined),
        baseURL: gatewayUrl(origin, provider),
        // The adapters insist on one. The gateway reads a header that the plugin adds.
        apiKey: "aos",
        // The gateway keeps time, and OpenCode would retry on top of it.
        timeout: false,
        headerTimeout: false,
        chunkTimeout: MAX_TIMER_MS,
      };
      const described = Object.fromEntries(group.map((model) => [model.id, describeModel(model)]));
      return [id, { name: own.name ?? provider, env: [], options, whitelist: ids, models: described }];
    });
  return Object.fromEntries(providers) as Providers;
}

function describeModel(model: AgentModel): object {
  const { id, name, protocol, contextWindow, reasoning, vision } = model;
  const vendorAdapter = protocol === "openai" && VENDOR_ADAPTERS[URL.parse(model.upstreamUrl)?.hostname ?? ""];
  return {
    reasoning,
    ...(vision && { attachment: true, modalities: { input: ["text", "image"], output: ["text"] } }),
    ...model.native.opencode?.model,
    id,
    name,
    // OpenCode drops a model that its own list calls deprecated.
    status: "active",
    provider: { npm: vendorAdapter || PROTOCOL_ADAPTERS[protocol] },
    // With `input`, compaction keeps at most 20,000 tokens free instead of the whole output limit.
    limit: { context: contextWindow, input: contextWindow, output: fitLimits(model).output },
  };
}
