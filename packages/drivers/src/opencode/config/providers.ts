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

/** How OpenCode itself reaches a vendor, where it has another name for it, or an adapter for one of its protocols. */
const VENDORS: Record<string, { id?: string; adapters?: Partial<Record<WireProtocol, string>> }> = {
  groq: { adapters: { openai: "@ai-sdk/groq" } },
  mistral: { adapters: { openai: "@ai-sdk/mistral" } },
  cerebras: { adapters: { openai: "@ai-sdk/cerebras" } },
  xai: { adapters: { "openai-responses": "@ai-sdk/xai" } },
  openrouter: { adapters: { openai: "@openrouter/ai-sdk-provider" } },
  together: { id: "togetherai", adapters: { openai: "@ai-sdk/togetherai" } },
  fireworks: { id: "fireworks-ai" },
  moonshot: { id: "moonshotai" },
  qwen: { id: "alibaba" },
};

/** Under these names OpenCode speaks the Responses API, whatever the config says. */
const RESPONSES_ONLY = /^(openai|xai|meta)$/;
/** And under these it picks the API, or the address and login, by itself. */
const SELF_CONFIGURING = /^(azure|amazon-bedrock|google-vertex|github-copilot|gitlab|sap-ai-core|cloudflare|snowflake)/;

/** The name that OpenCode knows a model's provider by. It finds what it knows of a vendor's models only under its own. */
export function providerIdOf(model: AgentModel, models: readonly AgentModel[]): string {
  const { provider, vendor, direct } = model;
  if (direct) return provider;
  const own = provider === vendor && VENDORS[vendor]?.id;
  if (own && !models.some((other) => other.provider === own)) return own;
  const clashes =
    SELF_CONFIGURING.test(provider) || (RESPONSES_ONLY.test(provider) && protocolOf(model) !== "openai-responses");
  return clashes ? `aos-${provider}` : provider;
}

/** Of a vendor's two APIs, OpenCode takes Anthropic's only at Anthropic. */
function protocolOf({ protocol, alsoSpeaks }: AgentModel): WireProtocol {
  return protocol === "anthropic" ? (alsoSpeaks ?? protocol) : protocol;
}

/** OpenCode's `provider` section. A direct provider has only its models here, and the rest from the user's config. */
export function describeProviders(models: readonly AgentModel[], origin: string): Providers {
  const providers = Map.groupBy(
    models.filter(({ direct, native }) => !direct || native.opencode),
    (model) => providerIdOf(model, models),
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
  const { id, name, vendor = "", reasoning, vision } = model;
  const protocol = protocolOf(model);
  return {
    ...(reasoning && { reasoning }),
    ...(vision && { attachment: true, modalities: { input: ["text", "image"], output: ["text"] } }),
    ...model.native.opencode?.model,
    id,
    name,
    // OpenCode drops a model that its own list calls deprecated.
    status: "active",
    provider: { npm: VENDORS[vendor]?.adapters?.[protocol] ?? PROTOCOL_ADAPTERS[protocol] },
    ...describeLimits(model),
  };
}

function describeLimits(model: AgentModel): object {
  const { contextWindow, limitsAreGuessed, vendor } = model;
  // OpenCode's own list of the vendor's models is better than a guess.
  if (vendor && limitsAreGuessed) return {};
  // With `input`, compaction keeps at most 20,000 tokens free instead of the whole output limit.
  return { limit: { context: contextWindow, input: contextWindow, output: fitLimits(model).output } };
}
