import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { type AgentModel, type AgentName, type Environment, modelName, type Obstacle, Refusal } from "@aos/protocol";
import { Memo } from "../memo.ts";
import { type Endpoint, endpointOf, type ProviderDefinition } from "../providers/definition.ts";
import type { Registry } from "../providers/registry.ts";
import type { TrackRecord } from "../providers/track-record.ts";
import type { CatalogStore } from "../store.ts";
import { obstacle } from "../probe/obstacle.ts";
import type { ListedModel, ServerInfo } from "../probe/probe.ts";
import type { Prober } from "../probe/prober.ts";
import { type ModelEntry, rulesOut, toAgentModel, toEntry } from "./entry.ts";
import { didYouMean } from "./names.ts";
import { isPreferred, rankOfDiscovered } from "./ranking.ts";

const HEAD_START_MS = 150;

/** Every model that the user added, a config names or a server lists. Only `refresh` ever waits. */
export class Inventory {
  readonly #store: CatalogStore;
  readonly #registry: Registry;
  readonly #prober: Prober;
  readonly #trackRecord: TrackRecord;
  readonly #agents: () => AgentName[];
  readonly #entries = new Memo<Map<string, ModelEntry>>();
  readonly #usable = new Memo<readonly AgentModel[]>();
  #agentModels: readonly AgentModel[] = [];
  /** Ids that were typed for a provider that cannot say which it has. */
  #typed: ReadonlySet<string> = new Set();
  #learned: ReadonlyMap<string, { contextWindow: number; at: number }> = new Map();

  constructor(
    store: CatalogStore,
    registry: Registry,
    prober: Prober,
    trackRecord: TrackRecord,
    agents: () => AgentName[],
  ) {
    this.#store = store;
    this.#registry = registry;
    this.#prober = prober;
    this.#trackRecord = trackRecord;
    this.#agents = agents;
  }

  /** By name, in the order of an automatic choice: the added ones, then the local ones. */
  entries(env: Environment): Map<string, ModelEntry> {
    const providers = this.#registry.providers(env);
    const agents = this.#agents().join();
    const inputs = [providers, agents, this.#prober.version, this.#trackRecord.version, this.#typed, this.#learned];
    return this.#entries.get(inputs, () => {
      const place = new Map([...this.#store.choices().models.keys()].map((name, index) => [name, index]));
      const rank = (entry: ModelEntry): number =>
        isPreferred(entry) ? (place.get(entry.model.name) ?? 0) - place.size : rankOfDiscovered(entry);
      const entries = providers
        .flatMap((provider) => this.#entriesOf(provider))
        .sort((one, other) => rank(one) - rank(other));
      return new Map(entries.map((entry) => [entry.model.name, entry]));
    });
  }

  agentModels(env: Environment): readonly AgentModel[] {
    const entries = this.entries(env);
    return this.#usable.get([entries], () => {
      // A server that is down now may be up by the time that it is asked, and the agents need not restart for that.
      const usable = [...entries.values()].filter(({ model }) => !rulesOut(model.obstacle));
      const models = usable.filter(({ provider }) => provider.reach.via !== "nothing").map(toAgentModel);
      if (!isDeepStrictEqual(models, this.#agentModels)) this.#agentModels = models;
      return this.#agentModels;
    });
  }

  findProvider(name: string, env: Environment): ProviderDefinition | undefined {
    const providers = this.#registry.providers(env);
    const { presets } = this.#registry;
    const vendor = presets.named(name);
    return (
      providers.find((provider) => provider.name === name) ??
      providers.find((provider) => provider.name.toLowerCase() === name.toLowerCase()) ??
      providers.find((provider) => vendor && presets.named(provider.name) === vendor)
    );
  }

  provider(name: string, env: Environment): ProviderDefinition {
    const provider = this.findProvider(name, env);
    if (provider) return provider;
    const near = didYouMean(
      name,
      this.#registry.providers(env).map((each) => each.name),
    );
    throw new Refusal(
      `There is no provider ${name}.${near || ` Add it with: aos providers add ${name} --base-url URL`}`,
      "not_found",
    );
  }

  serverInfoOf(provider: ProviderDefinition, endpoint = endpointOf(provider)): ServerInfo | undefined {
    return endpoint && this.#prober.last(provider, endpoint);
  }

  isEnabled({ name }: ProviderDefinition): boolean {
    return !this.#store.choices().disabledProviders.has(name);
  }

  providerObstacle(provider: ProviderDefinition, endpoint?: Endpoint): Obstacle | null {
    const { name, reach } = provider;
    if (!this.isEnabled(provider)) {
      return obstacle(
        "off",
        `The provider ${name} is turned off. Turn it on with: aos providers enable ${name}`,
        "provider off",
      );
    }
    if (reach.via === "nothing") return obstacle("off", reach.problem, "not set up");
    return this.serverInfoOf(provider, endpoint)?.obstacle ?? this.#trackRecord.refusalOf(provider)?.obstacle ?? null;
  }

  /** Asks the servers of these providers side by side, where what is known of them is stale. */
  async refresh(providers: ProviderDefinition[], env: Environment, waitMs: number): Promise<void> {
    const asking = providers
      .filter((provider) => this.isEnabled(provider))
      .flatMap((provider) => {
        const endpoints = [...provider.models.keys(), undefined].flatMap((id) => endpointOf(provider, id) ?? []);
        const byAddress = new Map(endpoints.map((endpoint) => [endpoint.baseUrl, endpoint]));
        return [...byAddress.values()].map((endpoint) => this.#prober.refresh(provider, endpoint, env, waitMs));
      });
    await Promise.all(asking);
  }

  /** Likewise, but a silent server is not waited for once another's answer is `enough`. */
  async refreshUntil(
    providers: ProviderDefinition[],
    env: Environment,
    waitMs: number,
    enough: () => boolean,
  ): Promise<void> {
    // Each gets a moment first, so that the choice does not depend on which of two live servers answers sooner.
    const asking = providers.map((provider) => this.refresh([provider], env, waitMs));
    await Promise.race([Promise.all(asking), setTimeout(HEAD_START_MS, undefined, { ref: false })]);
    const { promise: satisfied, resolve } = Promise.withResolvers<void>();
    await Promise.race([satisfied, Promise.all(asking.map((asked) => asked.then(() => enough() && resolve())))]);
  }

  addTyped(name: string): void {
    this.#typed = new Set(this.#typed).add(name);
  }

  removeTyped(...names: string[]): void {
    this.#typed = this.#typed.difference(new Set(names));
  }

  /** Undefined forgets it. */
  learnWindow(name: string, contextWindow: number | undefined): void {
    const learned = new Map(this.#learned);
    if (contextWindow) learned.set(name, { contextWindow, at: Date.now() });
    else learned.delete(name);
    this.#learned = learned;
  }

  #entriesOf(provider: ProviderDefinition): ModelEntry[] {
    const stored = this.#store.choices().models;
    const prefix = `${provider.name}/`;
    const own = [...stored.values()].filter(({ added, isDefault }) => added || isDefault).map(({ name }) => name);
    const named = [...own, ...this.#typed]
      .filter((name) => name.startsWith(prefix))
      .map((name) => name.slice(prefix.length));
    const listedIds = this.serverInfoOf(provider)?.models?.map(({ id }) => id) ?? [];
    const indexes = new Map<ServerInfo | undefined, Map<string, ListedModel>>();

    return [...new Set([...provider.models.keys(), ...listedIds, ...named])].map((id) => {
      const name = modelName({ provider: provider.name, id });
      const endpoint = endpointOf(provider, id);
      const serverInfo = this.serverInfoOf(provider, endpoint);
      if (!indexes.has(serverInfo))
        indexes.set(serverInfo, new Map(serverInfo?.models?.map((model) => [model.id, model])));
      // Ollama reads a name without a tag as the tag "latest".
      const listed = indexes.get(serverInfo)?.get(id) ?? indexes.get(serverInfo)?.get(`${id}:latest`);
      const learned = this.#learned.get(name);
      const outdated = endpoint && learned && this.#prober.restartedAt(provider, endpoint) > learned.at;
      return toEntry({
        gatewayAgents: this.#agents(),
        provider,
        id,
        serverInfo,
        listed,
        stored: stored.get(name),
        providerIsOn: this.isEnabled(provider),
        providerObstacle: this.providerObstacle(provider, endpoint),
        learnedWindow: outdated ? undefined : learned?.contextWindow,
      });
    });
  }
}
