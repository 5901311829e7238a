import { createHash } from "node:crypto";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type AgentModel, gatewayUrl, modelName, type PiRoute, type PiRoutes, type WireProtocol } from "@aos/protocol";
import { piCatalog, piProviderName, SMALL_WINDOW } from "@aos/protocol/agents";
import { fitLimits } from "../limits.ts";

const APIS: Record<WireProtocol, string> = {
  openai: "openai-completions",
  ollama: "openai-completions",
  "openai-responses": "openai-responses",
  anthropic: "anthropic-messages",
  google: "google-generative-ai",
};

type Published = Record<string, unknown>;

/** What a user's entry for a model may say that the catalog does not. */
const NATIVE_FIELDS = ["cost", "inputLimits", "samplingParams", "samplingParamsByThinkingLevel", "thinkingLevelMap"];

/**
 * Writes Pi's models.json and our routes.json, and gives their folder. It is named for what it holds, since callers
 * with different keys have different models at the same time.
 */
export function writeModelFiles(root: string, models: readonly AgentModel[], gatewayOrigin: string): string {
  const providers = [...Map.groupBy(models, ({ provider }) => provider)]
    .filter(([, own]) => own.some(({ direct }) => !direct))
    .map(([name, own]) => [name, describeProvider(name, own, gatewayUrl(gatewayOrigin, name))] as const);
  const routes: PiRoutes = {
    gateway: Object.fromEntries(
      models.filter(({ direct }) => !direct).map((model) => [modelName(model), describeRoute(model)]),
    ),
    directProviders: [...new Set(models.filter(({ direct }) => direct).map(({ provider }) => provider))],
  };
  const files = {
    "models.json": JSON.stringify({ providers: Object.fromEntries(providers) }, null, 2),
    "routes.json": JSON.stringify(routes),
  };
  const folder = join(root, createHash("sha256").update(Object.values(files).join()).digest("hex").slice(0, 16));
  if (existsSync(folder)) return folder;
  mkdirSync(`${folder}.new`, { recursive: true, mode: 0o700 });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(`${folder}.new`, name), text);
  renameSync(`${folder}.new`, folder);
  return folder;
}

function describeProvider(name: string, models: AgentModel[], baseUrl: string): object {
  const routed = models.filter(({ direct }) => !direct);
  const vendor = routed.find((model) => model.vendor)?.vendor ?? name;
  const catalog = piCatalog(vendor);
  const published = (model: AgentModel): Published | undefined => catalog?.[apiOf(model)]?.[`chat:${model.id}`];
  const define = (model: AgentModel): object => ({
    id: model.id,
    api: apiOf(model),
    ...describeModel(model, published(model)),
  });
  // The address and key of the provider as a whole are those of its direct models.
  if (routed.length < models.length) return { models: routed.map((model) => ({ ...define(model), baseUrl })) };
  // A definition would replace all that Pi knows of one of its own models, such as how it thinks.
  const isBuiltIn = name === piProviderName(vendor);
  const { known = [], unknown = [] } = Object.groupBy(routed, (model) =>
    isBuiltIn && published(model) ? "known" : "unknown",
  );
  return {
    baseUrl,
    // Pi offers no provider that lacks a key. The harness adds the real token to each request.
    apiKey: "aos",
    models: unknown.map(define),
    modelOverrides: Object.fromEntries(known.map((model) => [model.id, describeModel(model)])),
  };
}

/** Mistral's chat completions differ enough that Pi has an adapter for them. */
function apiOf({ protocol, vendor, native }: AgentModel): string {
  const chosen = native.pi?.model.api ?? native.pi?.provider.api;
  return vendor === "mistral" && protocol === "openai" && !chosen ? "mistral-conversations" : APIS[protocol];
}

/** `published` is what Pi knows of the model, for a provider under whose name Pi would not find that. */
function describeModel(model: AgentModel, published: Published = {}): object {
  const { provider = {}, model: own = {} } = model.native.pi ?? {};
  const native = { ...published, ...own };
  // Pi would send max_completion_tokens, which llama-cpp-python ignores without a word.
  const usual = model.local && APIS[model.protocol] === APIS.openai && { maxTokensField: "max_tokens" };
  return {
    // Pi tells the model its name, and has a better one for a vendor's than a bare id.
    name: model.name && model.name !== model.id ? model.name : native.name,
    contextWindow: model.contextWindow,
    // In a larger window, Pi fits the limit to what is free at each request.
    maxTokens: model.contextWindow < SMALL_WINDOW ? fitLimits(model).output : model.maxTokens,
    reasoning: model.reasoning || native.reasoning,
    input: model.vision ? ["text", "image"] : native.input,
    compat: { ...usual, ...(published.compat as object), ...(provider.compat as object), ...(own.compat as object) },
    ...Object.fromEntries(NATIVE_FIELDS.map((field) => [field, native[field]])),
  };
}

function describeRoute(model: AgentModel): PiRoute {
  const { reserve, keepRecent } = fitLimits(model);
  return { upstreamUrl: model.upstreamUrl, reserveTokens: reserve, keepRecentTokens: keepRecent };
}
