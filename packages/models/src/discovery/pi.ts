import { join } from "node:path";
import type { Environment } from "@aos/protocol";
import { agentFolders, PI_PROTOCOLS } from "@aos/protocol/agents";
import * as z from "zod";
import { maybe, present } from "../lenient.ts";
import type { ConfiguredModel } from "../providers/definition.ts";
import type { Presets } from "../providers/presets.ts";
import type { WatchedFile } from "../watched-file.ts";
import {
  type ProviderSource,
  configFile,
  type DiscoveredProvider,
  mapValues,
  priceOf,
  tokens,
  without,
} from "./config-file.ts";
import { piValue } from "./config-value.ts";
import { type ConfiguredAccess, locate, ownAccess } from "./locate.ts";

const access = {
  name: z.string().optional(),
  api: z.string().trim().toLowerCase().optional(),
  baseUrl: z.string().optional(),
  headers: z.record(z.string(), z.string()).optional(),
};
const PiOverride = z.looseObject({
  ...access,
  type: z.string().optional(),
  reasoning: z.boolean().optional(),
  input: z.array(z.string()).optional(),
  contextWindow: tokens,
  maxTokens: tokens,
  cost: maybe(
    z.looseObject({
      input: z.number(),
      output: z.number(),
      cacheRead: z.number().optional(),
      cacheWrite: z.number().optional(),
    }),
  ),
});
const PiModel = PiOverride.extend({ id: z.string().trim().min(1) });
const PiProvider = z.looseObject({
  ...access,
  apiKey: z.string().optional(),
  authHeader: z.boolean().optional(),
  models: z.array(PiModel).default([]),
  modelOverrides: z.record(z.string(), PiOverride).default({}),
});
const Models = z.object({ providers: z.record(z.string(), PiProvider).default({}) });
const Logins = z.record(
  z.string(),
  maybe(z.object({ type: z.string(), key: maybe(z.string()), env: maybe(z.record(z.string(), z.string())) })),
);
const Defaults = z.object({ defaultProvider: maybe(z.string()), defaultModel: maybe(z.string()) }).catch({});

export class PiConfig implements ProviderSource {
  readonly files: WatchedFile<unknown>[];
  readonly #models: WatchedFile<z.output<typeof Models>>;
  readonly #logins: WatchedFile<z.output<typeof Logins>>;
  readonly #defaults: WatchedFile<z.output<typeof Defaults>>;
  readonly #presets: Presets;

  constructor(env: Environment, presets: Presets) {
    const folder = agentFolders(env).pi;
    this.#models = configFile(join(folder, "models.json"), Models);
    this.#logins = configFile(join(folder, "auth.json"), Logins);
    this.#defaults = configFile(join(folder, "settings.json"), Defaults);
    this.files = [this.#models, this.#logins, this.#defaults];
    this.#presets = presets;
  }

  addressVariables(): string[] {
    return [];
  }

  providers(): DiscoveredProvider[] {
    const configured = this.#models.read().value?.providers ?? {};
    const names = new Set([...Object.keys(configured), ...Object.keys(present(this.#logins.read().value ?? {}))]);
    return [...names].map((name) => this.#provider(name, configured[name]));
  }

  #provider(name: string, written: z.output<typeof PiProvider> | undefined): DiscoveredProvider {
    const provider = written ?? PiProvider.parse({});
    const file = written ? this.#models.path : this.#logins.path;
    const login = this.#logins.read().value?.[name];
    const { defaultProvider, defaultModel } = this.#defaults.read().value ?? {};
    const preferred = defaultProvider === name ? defaultModel : undefined;
    const keys = [
      ...(login?.key ? [piValue(login.key, this.#logins.path, login.env)] : []),
      ...(provider.apiKey ? [piValue(provider.apiKey, file)] : []),
    ];
    const headers: DiscoveredProvider["headers"] = [];

    const reach = (model?: z.output<typeof PiOverride>): ReturnType<typeof locate> => {
      const api = model?.api ?? provider.api;
      const own = mapValues({ ...provider.headers, ...model?.headers }, (value) => piValue(value, file));
      headers.push(...Object.entries(own));
      const [key] = keys;
      if (provider.authHeader && key) {
        own.authorization = { variables: key.variables, read: async (env) => `Bearer ${await key.read(env)}` };
      }
      const configuredAccess: ConfiguredAccess = {
        agent: "pi",
        name,
        file,
        protocol: api === undefined ? undefined : (PI_PROTOCOLS.get(api) ?? null),
        address: () => model?.baseUrl ?? provider.baseUrl ?? this.#builtInAddress(name, login?.env),
        login: login && (login.type === "oauth" ? "oauth" : "key"),
        key,
        headers: own,
      };
      return locate(configuredAccess, this.#presets);
    };

    const native = without(provider, "baseUrl", "apiKey", "headers", "authHeader", "models", "modelOverrides");
    const chatModels = provider.models.filter(({ type = "chat" }) => type === "chat");
    // If the user lists models, a default that is not among them is left over from one that was deleted.
    const named = chatModels.length > 0 ? chatModels.map(({ id }) => id) : [preferred ?? []].flat();
    const ids = new Set([...named, ...Object.keys(provider.modelOverrides)]);
    const byId = new Map(chatModels.map((model) => [model.id, model]));
    const models = [...ids].map((id): [string, ConfiguredModel] => {
      const model = { ...byId.get(id), ...provider.modelOverrides[id] };

      const { cost } = model;
      const facts = {
        title: model.name || undefined,
        kind: "llm" as const,
        contextWindow: model.contextWindow || undefined,
        maxTokens: model.maxTokens || undefined,
        reasoning: model.reasoning,
        vision: model.input?.includes("image"),
        price: priceOf(cost?.input, cost?.output, cost?.cacheRead, cost?.cacheWrite),
        preferred: id === preferred,
        ...(model.api || model.baseUrl || model.headers ? ownAccess(id, reach(model)) : {}),
        native: { pi: { provider: native, model: without(model, "baseUrl", "headers") } },
      };
      return [id, present(facts)];
    });

    const [first] = chatModels;
    return {
      name,
      title: provider.name ?? this.#presets.named(name)?.title ?? name,
      source: "pi",
      file,
      // The address and the API may stand on each model instead.
      ...reach({ api: provider.api ?? first?.api, baseUrl: provider.baseUrl ?? first?.baseUrl }),
      models: new Map(models),
      native: { pi: { provider: native, model: {} } },
      keys,
      headers,
    };
  }

  #builtInAddress(name: string, loginEnv: Environment = {}): string | undefined {
    if (name === "llama.cpp") return loginEnv.LLAMA_BASE_URL;
    // Pi's "zai" is the coding plan, whose keys work at no other address.
    return name === "zai" ? this.#presets.named("zai")?.baseUrl.replace("/api/paas/", "/api/coding/paas/") : undefined;
  }
}
