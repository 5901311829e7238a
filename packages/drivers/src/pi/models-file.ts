import { createHash } from "node:crypto";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type AgentModel, gatewayUrl, modelName, type PiRoute, type WireProtocol } from "@aos/protocol";
import { fitLimits } from "../limits.ts";

const APIS: Record<WireProtocol, string> = {
  openai: "openai-completions",
  ollama: "openai-completions",
  "openai-responses": "openai-responses",
  anthropic: "anthropic-messages",
  google: "google-generative-ai",
};

/** What a user's entry for a model may say that the catalog does not. */
const NATIVE_FIELDS = [
  "cost",
  "inputLimits",
  "promptCache",
  "samplingParams",
  "samplingParamsByThinkingLevel",
  "thinkingLevelMap",
];

/**
 * Writes Pi's models.json and our routes.json, and gives their folder. It is named for what it holds, since callers
 * with different keys have different models at the same time.
 */
export function writeModelFiles(root: string, models: readonly AgentModel[], gatewayOrigin: string): string {
  const routed = models.filter(({ direct }) => !direct);
  const providers = [...Map.groupBy(routed, ({ provider }) => provider)].map(([provider, own]) => [
    provider,
    // Pi offers no provider that lacks a key. The harness adds the real token to each request.
    { baseUrl: gatewayUrl(gatewayOrigin, provider), apiKey: "aos", models: own.map(describeModel) },
  ]);
  const files = {
    "routes.json": JSON.stringify(Object.fromEntries(routed.map((model) => [modelName(model), describeRoute(model)]))),
    "models.json": JSON.stringify({ providers: Object.fromEntries(providers) as object }, null, 2),
  };
  const folder = join(root, createHash("sha256").update(Object.values(files).join()).digest("hex").slice(0, 16));
  if (existsSync(folder)) return folder;
  mkdirSync(`${folder}.new`, { recursive: true, mode: 0o700 });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(`${folder}.new`, name), text);
  renameSync(`${folder}.new`, folder);
  return folder;
}

function describeModel(model: AgentModel): object {
  const { provider = {}, model: native = {} } = model.native.pi ?? {};
  return {
    ...Object.fromEntries(NATIVE_FIELDS.map((field) => [field, native[field]])),
    id: model.id,
    name: model.name || model.id,
    api: APIS[model.protocol],
    reasoning: model.reasoning,
    input: model.vision ? ["text", "image"] : ["text"],
    contextWindow: model.contextWindow,
    maxTokens: fitLimits(model).output,
    compat: { ...(provider.compat as object), ...(native.compat as object) },
  };
}

function describeRoute(model: AgentModel): PiRoute {
  const { reserve, keepRecent } = fitLimits(model);
  return { upstreamUrl: model.upstreamUrl, reserveTokens: reserve, keepRecentTokens: keepRecent };
}
