import { join } from "node:path";
import { type Environment, homeOf, MAX_TIMER_MS, type WireProtocol } from "@aos/protocol";
import { agentFolders, fillInUnquoted, OPENCODE_GLOBAL_FILES, referencesIn } from "@aos/protocol/agents";
import deepmerge from "deepmerge";
import * as z from "zod";
import { maybe, present } from "../lenient.ts";
import type { ConfiguredModel, Credential } from "../providers/definition.ts";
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
import { expandOpenCode, literal, openCodeValue } from "./config-value.ts";
import { type ConfiguredAccess, locate, ownAccess } from "./locate.ts";

const PROTOCOLS = new Map<string, WireProtocol>([
  ["@ai-sdk/openai-compatible", "openai"],
  ["@ai-sdk/openai", "openai-responses"],
  ["@ai-sdk/anthropic", "anthropic"],
  ["@ai-sdk/google", "google"],
]);

const Headers = z.record(z.string(), z.string()).optional();
const client = { npm: z.string().trim().toLowerCase().optional(), api: z.string().optional() };
const OpenCodeModel = z.looseObject({
  id: z.string().optional(),
  name: z.string().optional(),
  reasoning: z.boolean().optional(),
  tool_call: z.boolean().optional(),
  limit: z.looseObject({ context: tokens, output: tokens }).optional(),
  modalities: z.looseObject({ input: z.array(z.string()).optional() }).optional(),
  cost: maybe(
    z.looseObject({
      input: z.number(),
      output: z.number(),
      cache_read: z.number().optional(),
      cache_write: z.number().optional(),
    }),
  ),
  provider: z.object(client).optional(),
  options: z.looseObject({}).optional(),
  headers: Headers,
});
const OpenCodeProvider = z.looseObject({
  ...client,
  name: z.string().optional(),
  env: z.array(z.string()).optional(),
  options: z
    .looseObject({
      baseURL: z.string().optional(),
      apiKey: z.string().optional(),
      authToken: z.string().optional(),
      headers: Headers,
      headerTimeout: maybe(z.union([z.number().positive(), z.literal(false)])),
    })
    .optional(),
  models: z.record(z.string(), OpenCodeModel).optional(),
});
const Config = z.object({
  provider: z.record(z.string(), OpenCodeProvider).optional(),
  model: z.string().optional(),
  enabled_providers: z.array(z.string()).optional(),
  disabled_providers: z.array(z.string()).optional(),
});
type Config = z.output<typeof Config>;
const Logins = z.record(z.string(), maybe(z.object({ type: z.string(), key: maybe(z.string()) })));

/** Only the user's own files. A project's could change where a key is sent. */
export class OpenCodeConfig implements ProviderSource {
  readonly files: WatchedFile<unknown>[];
  readonly #configs: WatchedFile<Config>[];
  readonly #logins: WatchedFile<z.output<typeof Logins>>;
  readonly #userHome: string;
  readonly #presets: Presets;
  /** The variables that stand outside any string, and so are filled in before a file is parsed. */
  readonly #unquoted = new Set<string>();
  #env: Environment;

  constructor(env: Environment, presets: Presets) {
    const { openCodeConfig: folder, openCodeData: data } = agentFolders(env);
    this.#configs = OPENCODE_GLOBAL_FILES.map((name) =>
      configFile(join(folder, name), Config, (bytes) => this.#fillIn(bytes, join(folder, name))),
    );
    this.#logins = configFile(join(data, "auth.json"), Logins);
    this.files = [...this.#configs, this.#logins];
    this.#userHome = homeOf(env);
    this.#presets = presets;
    this.#env = env;
  }

  follow(env: Environment): void {
    const changed = [...this.#unquoted].some((name) => env[name] !== this.#env[name]);
    this.#env = env;
    if (changed) for (const file of this.#configs) file.invalidate();
  }

  addressVariables(): string[] {
    return Object.values(this.#merged().provider ?? {})
      .flatMap(({ api, options, models = {} }) => [
        api,
        options?.baseURL,
        ...Object.values(models).map((model) => model.provider?.api),
      ])
      .flatMap((address) => (address ? referencesIn(address).variables : []));
  }

  providers(env: Environment): DiscoveredProvider[] {
    const config = this.#merged();
    const names = new Set([
      ...Object.keys(config.provider ?? {}),
      ...Object.keys(present(this.#logins.read().value ?? {})),
    ]);
    const isOn = (name: string): boolean =>
      !config.disabled_providers?.includes(name) && (config.enabled_providers?.includes(name) ?? true);
    return [...names].map((name) => {
      const provider = this.#provider(name, config, env);
      const problem = `The provider ${name} is turned off in OpenCode's config. Turn it on there, or connect it with: aos providers add ${name}`;
      return isOn(name) ? provider : { ...provider, reach: { via: "nothing", problem } };
    });
  }

  #fillIn(bytes: Uint8Array, file: string): Uint8Array {
    const text = fillInUnquoted(new TextDecoder().decode(bytes), (reference) => {
      for (const name of referencesIn(reference).variables) this.#unquoted.add(name);
      return expandOpenCode(reference, file, this.#userHome, this.#env);
    });
    return Buffer.from(text);
  }

  #merged(): Config {
    const configs = this.#configs.map((file) => file.read().value ?? {});
    return deepmerge.all<Config>(configs, { arrayMerge: (_, later) => later as unknown[] });
  }

  #provider(name: string, config: Config, env: Environment): DiscoveredProvider {
    const provider = config.provider?.[name] ?? {};
    const { options = {} } = provider;
    const file = (this.#configs.findLast((each) => each.read().value?.provider?.[name]) ?? this.#logins).path;
    const login = this.#logins.read().value?.[name];
    const value = (text: string): Credential => openCodeValue(text, file, this.#userHome);
    const keys = [
      ...(options.apiKey ? [value(options.apiKey)] : []),
      ...(login?.type === "api" && login.key ? [literal(login.key)] : []),
      ...(provider.env ?? []).map((variable) => value(`{env:${variable}}`)),
    ];
    const headers: DiscoveredProvider["headers"] = [];

    const isVendorsOwn = (npm: string): boolean =>
      Boolean(this.#presets.named(name)) && [`@ai-sdk/${name}`, `@${name}/ai-sdk-provider`].includes(npm);
    // A vendor's own adapter speaks the vendor's protocol, just as no adapter at all does.
    const protocolOf = (npm: string | undefined): ConfiguredAccess["protocol"] => {
      if (npm === undefined) return undefined;
      return PROTOCOLS.get(npm) ?? (isVendorsOwn(npm) ? undefined : null);
    };
    const reach = (model?: z.output<typeof OpenCodeModel>): ReturnType<typeof locate> => {
      const npm = model?.provider?.npm ?? provider.npm;
      const address = options.baseURL ?? model?.provider?.api ?? provider.api;
      const bearer = options.authToken ? { authorization: `Bearer ${options.authToken}` } : undefined;
      const own = mapValues({ ...bearer, ...options.headers, ...model?.headers }, value);
      headers.push(...Object.entries(own));
      const access: ConfiguredAccess = {
        agent: "opencode",
        name,
        file,
        protocol: protocolOf(npm),
        address: () => address && expandOpenCode(address, file, this.#userHome, env),
        login: login && (login.type === "api" ? "key" : "oauth"),
        key: keys[0],
        headers: own,
      };
      return locate(access, this.#presets);
    };

    const native = {
      ...without(provider, "api", "env", "models"),
      options: withoutSecrets(options),
    };
    const preferred = config.model?.startsWith(`${name}/`) ? config.model.slice(name.length + 1) : undefined;
    const written = Object.entries<z.output<typeof OpenCodeModel>>(
      provider.models ?? (preferred ? { [preferred]: {} } : {}),
    );
    const models = written.map(([alias, model]): [string, ConfiguredModel] => {
      const { cost } = model;
      const facts = {
        title: model.name || undefined,
        kind: "llm" as const,
        contextWindow: model.limit?.context || undefined,
        maxTokens: model.limit?.output || undefined,
        reasoning: model.reasoning,
        tools: model.tool_call,
        vision: model.modalities?.input?.includes("image"),
        price: priceOf(cost?.input, cost?.output, cost?.cache_read, cost?.cache_write),
        alias,
        preferred: alias === preferred,
        ...(model.provider || model.headers ? ownAccess(alias, reach(model)) : {}),
        native: {
          opencode: {
            provider: native,
            model: {
              ...without(model, "id", "provider", "headers"),
              ...(model.options && { options: withoutSecrets(model.options) }),
            },
          },
        },
      };
      return [model.id ?? alias, present(facts)];
    });

    return {
      name,
      title: provider.name ?? this.#presets.named(name)?.title ?? name,
      source: "opencode",
      file,
      ...reach(),
      models: new Map(models),
      native: { opencode: { provider: native, model: {} } },
      firstResponseMs:
        options.headerTimeout === undefined ? undefined : Math.min(options.headerTimeout || Infinity, MAX_TIMER_MS),
      keys,
      headers,
    };
  }
}

/** Drops the address, the headers and any key. Each adapter has its own names for the options that hold one. */
function withoutSecrets(options: object): Record<string, unknown> {
  const secret = Object.keys(options).filter((name) =>
    /api_?key|accesskey|secret|token$|password|credential/i.test(name),
  );
  return without(options, "baseURL", "headers", ...secret);
}
