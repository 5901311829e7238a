import { setTimeout } from "node:timers/promises";
import { type Environment, Refusal } from "@aos/protocol";
import type { ProviderSource, DiscoveredProvider } from "../discovery/config-file.ts";
import { OpenCodeConfig } from "../discovery/opencode.ts";
import { PiConfig } from "../discovery/pi.ts";
import { isSecretHeader, type KnownKeys } from "../keys/secrets.ts";
import type { Vault } from "../keys/vault.ts";
import { Memo } from "../memo.ts";
import type { CatalogStore, StoredProvider } from "../store.ts";
import { ollamaRoot } from "./address.ts";
import { type Credential, endpointOf, type ProviderDefinition } from "./definition.ts";
import { mergeProviders } from "./merge.ts";
import { type Preset, Presets } from "./presets.ts";

/** A keychain may wait for a password, which a turn on a keyless server does not need. */
const UNLOCK_WAIT_MS = 2000;

export interface ConfigProblem {
  path: string;
  message: string;
  /** Whether no earlier state of the file is in force. */
  unread: boolean;
}

/** Every provider, as the catalog, the agents' files and a caller's environment define them at this moment. */
export class Registry {
  readonly presets: Presets;
  readonly #configs: ProviderSource[];
  readonly #store: CatalogStore;
  readonly #vault: Vault;
  readonly #secrets: KnownKeys;
  readonly #addressVariables = new Memo<string[]>();
  readonly #discovered = new Memo<DiscoveredProvider[]>();
  readonly #providers = new Memo<ProviderDefinition[]>();
  readonly #storedKeys = new Map<string, Credential>();
  #learning: Promise<unknown> | undefined;

  constructor(store: CatalogStore, vault: Vault, secrets: KnownKeys, env: Environment) {
    this.presets = new Presets(env);
    this.#configs = [new PiConfig(env, this.presets), new OpenCodeConfig(env, this.presets)];
    this.#store = store;
    this.#vault = vault;
    this.#secrets = secrets;
  }

  /** The same array until something changes. */
  providers(env: Environment): ProviderDefinition[] {
    const discovered = this.#discover(env);
    const choices = this.#store.choices();
    return this.#providers.get([discovered, choices, env.OLLAMA_HOST], () => {
      const stored = choices.providers.map((provider) => this.fromCatalog(provider));
      const providers = mergeProviders([...stored, ...discovered, detectedOllama(env)]);
      const connected = new Set(providers.map(({ name }) => this.presets.named(name)?.name));
      return [...providers, ...this.presets.all.filter(({ name }) => !connected.has(name)).map(notConnected)];
    });
  }

  fromCatalog({ name, baseUrl, protocol, sealedKey }: StoredProvider): ProviderDefinition {
    const atAddress = this.presets.at(baseUrl);
    const named = this.presets.named(name);
    const key = sealedKey ? this.#storedKey(name, sealedKey, baseUrl) : undefined;
    return {
      name,
      title: named?.title ?? (name === "ollama" ? "Ollama" : name),
      source: "catalog",
      reach: { via: "gateway", endpoint: { protocol, baseUrl, key } },
      preset: atAddress ?? named,
      atVendor: Boolean(atAddress),
      models: new Map(),
    };
  }

  /** Opens the stored keys, so that they are hidden wherever else they turn up. A locked keychain is asked only once. */
  learnStoredKeys(): Promise<unknown> {
    this.#learning ??= Promise.race([
      Promise.allSettled(
        this.#store.choices().providers.map(async (stored) => endpointOf(this.fromCatalog(stored))?.key?.read({})),
      ),
      setTimeout(UNLOCK_WAIT_MS, undefined, { ref: false }),
    ]);
    return this.#learning;
  }

  /** The variables that hold a key. One that an agent needs, to reach a provider by itself, is not among them. */
  keyVariables(env: Environment): Set<string> {
    const discovered = this.#discover(env);
    const named = (direct: boolean): Set<string> =>
      new Set(
        discovered
          .filter(({ reach }) => direct === (reach.via === "agent"))
          .flatMap(secretsOf)
          .flatMap(({ variables }) => variables),
      );
    return named(false)
      .union(new Set(this.presets.all.flatMap(({ keyVariables }) => keyVariables)))
      .difference(named(true));
  }

  problems(): ConfigProblem[] {
    return this.#files().flatMap((file) => {
      const { problem, value } = file.read();
      return problem ? [{ path: file.path, message: problem.message, unread: value === undefined }] : [];
    });
  }

  /** Remarks on the files that can be used, such as a repeated key. */
  warnings(): { path: string; message: string }[] {
    return this.#files().flatMap((file) => {
      const { notice } = file.read();
      return notice ? [{ path: file.path, message: notice }] : [];
    });
  }

  /** The problems and the warnings, in words. */
  notices(): string[] {
    return [...this.problems(), ...this.warnings()].map(({ message }) => message);
  }

  watch(onProblem: (message: string) => void): void {
    for (const file of this.#files()) file.watch(({ problem }) => problem && onProblem(problem.message));
  }

  async close(): Promise<void> {
    await Promise.all(this.#files().map((file) => file.close()));
  }

  #files(): ProviderSource["files"] {
    return this.#configs.flatMap(({ files }) => files);
  }

  #discover(env: Environment): DiscoveredProvider[] {
    for (const config of this.#configs) config.follow?.(env);
    const values = this.#files().map((file) => file.read().value);
    const variables = this.#addressVariables.get(values, () =>
      this.#configs.flatMap((config) => config.addressVariables()),
    );
    return this.#discovered.get([...values, ...variables.map((name) => env[name])], () => {
      const discovered = this.#configs.flatMap((config) => config.providers(env));
      for (const { literal } of discovered.flatMap(secretsOf)) if (literal) this.#secrets.add(literal);
      return discovered;
    });
  }

  #storedKey(name: string, sealedKey: string, baseUrl: string): Credential {
    let key: string | undefined;
    const read = async (): Promise<string> => {
      key ??= await this.#vault.open(sealedKey, baseUrl);
      if (!key) {
        throw new Refusal(
          `The stored key of ${name} cannot be opened. Unlock the keychain, or store it again with: aos providers add ${name}`,
        );
      }
      this.#secrets.add(key);
      return key;
    };
    const credential = this.#storedKeys.get(sealedKey) ?? { variables: [], read };
    this.#storedKeys.set(sealedKey, credential);
    return credential;
  }
}

function secretsOf({ keys, headers }: DiscoveredProvider): Credential[] {
  return [...keys, ...headers.filter(([name]) => isSecretHeader(name)).map(([, value]) => value)];
}

function detectedOllama(env: Environment): ProviderDefinition {
  const root = ollamaRoot(env);
  return {
    name: "ollama",
    title: "Ollama",
    source: "detected",
    reach: root
      ? { via: "gateway", endpoint: { protocol: "ollama", baseUrl: `${root}/v1` } }
      : { via: "nothing", problem: "OLLAMA_HOST is not an address. Correct it, or unset it." },
    models: new Map(),
  };
}

function notConnected(preset: Preset): ProviderDefinition {
  const { name, title, protocol, baseUrl } = preset;
  const reach = { via: "gateway", endpoint: { protocol, baseUrl } } as const;
  return { name, title, source: "preset", reach, preset, atVendor: true, models: new Map() };
}
