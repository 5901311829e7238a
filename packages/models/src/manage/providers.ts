import { capitalised, count, type Environment, type Output, type Provider, Refusal } from "@aos/protocol";
import { isLocalServer, rulesOut } from "../models/entry.ts";
import { WAIT_MS } from "../models/lookup.ts";
import type { Parts } from "../parts.ts";
import { serverRoot } from "../providers/address.ts";
import { endpointOf, type ProviderDefinition } from "../providers/definition.ts";
import { OLLAMA_LINK } from "../providers/presets.ts";
import type { TrackRecord } from "../providers/track-record.ts";
import { keepPriceBasis } from "../usage/price-basis.ts";

export async function listProviders(parts: Parts, env: Environment): Promise<Output<"providers.list">> {
  await refreshAll(parts, env);
  const providers = parts.registry.providers(env);
  await Promise.all(providers.map((provider) => examineConfiguredKey(parts, provider, env)));
  return {
    providers: providers.map((provider) => describeProvider(parts, provider, env)),
    notices: parts.registry.notices(),
  };
}

/** For a list. Each server has only a moment to begin its answer, and a vendor that was never asked a little longer. */
export async function refreshAll({ registry, inventory }: Parts, env: Environment): Promise<void> {
  const refreshing = registry.providers(env).map((provider) => {
    const isNewVendor = provider.atVendor && !inventory.serverInfoOf(provider);
    return inventory.refresh([provider], env, isNewVendor ? WAIT_MS.first : WAIT_MS.again);
  });
  await Promise.all(refreshing);
}

export async function testProvider(parts: Parts, name: string, env: Environment): Promise<Provider> {
  const provider = parts.inventory.provider(name, env);
  const endpoint = endpointOf(provider);
  if (endpoint && parts.inventory.isEnabled(provider)) await parts.prober.probeNow(provider, endpoint, env);
  await examineConfiguredKey(parts, provider, env);
  return describeProvider(parts, provider, env);
}

/** A key that aos stores is examined when it is given. One in an agent's config is examined when it is first seen. */
async function examineConfiguredKey(parts: Parts, provider: ProviderDefinition, env: Environment): Promise<void> {
  const { inventory, trackRecord } = parts;
  if (inventory.providerObstacle(provider) || !trackRecord.noteConfiguredKey(provider)) return;
  if (await listsWithoutKey(parts, provider, env)) trackRecord.markUnproven(provider.name);
}

/** The model to send a test call to, where only that can show whether the provider works. */
export async function modelToTry(parts: Parts, name: string, env: Environment): Promise<string | undefined> {
  const { inventory, trackRecord } = parts;
  const provider = inventory.provider(name, env);
  const endpoint = endpointOf(provider);
  const serverInfo = inventory.serverInfoOf(provider);
  if (!endpoint || !inventory.isEnabled(provider) || serverInfo?.obstacle) return undefined;
  const usable = [...inventory.entries(env).values()]
    .filter(({ model }) => model.provider === provider.name && !rulesOut(model.obstacle))
    .map(({ model }) => model.name);
  const failed = (trackRecord.refusalOf(provider) ?? trackRecord.failureOf(provider.name))?.model;
  if (failed) return usable.includes(failed) ? failed : usable[0];
  // A server with no list answers a probe just as a wrong path does.
  const isInDoubt = trackRecord.isUnproven(provider.name) || (!provider.atVendor && !serverInfo?.models);
  return isInDoubt || (await listsWithoutKey(parts, provider, env)) ? usable[0] : undefined;
}

/** Whether it has a key that its list of models does not need. Ollama and llama.cpp then need none at all. */
export async function listsWithoutKey(parts: Parts, provider: ProviderDefinition, env: Environment): Promise<boolean> {
  const endpoint = endpointOf(provider);
  const server = parts.inventory.serverInfoOf(provider)?.server;
  if (!endpoint?.key || provider.atVendor || server === "ollama" || server === "llama.cpp") return false;
  return !(await parts.prober.ask(provider, { ...endpoint, key: undefined }, env)).obstacle;
}

export async function enableProvider(
  parts: Parts,
  name: string,
  enabled: boolean,
  env: Environment,
): Promise<Provider> {
  const provider = parts.inventory.provider(name, env);
  parts.store.enableProvider(provider.name, enabled);
  await parts.inventory.refresh([provider], env, WAIT_MS.first);
  return describeProvider(parts, provider, env);
}

export function removeProvider(parts: Parts, typed: string, env: Environment): { name: string } {
  const { inventory, store } = parts;
  const { name, title, source, file } = inventory.provider(typed, env);
  if (source === "preset") throw new Refusal(`${title} is not connected, so there is nothing to remove.`, "not_found");
  if (source !== "catalog") {
    const origin = file ? `comes from ${file}, which aos never changes` : "is found by itself";
    throw new Refusal(`The provider ${name} ${origin}. Turn it off with: aos providers disable ${name}`, "conflict");
  }
  const models = [...inventory.entries(env).keys()].filter((model) => model.startsWith(`${name}/`));
  for (const model of models) if (parts.ledger.wasUsed(model)) keepPriceBasis(parts, model, env);
  store.removeProvider(name);
  inventory.removeTyped(...models);
  parts.trackRecord.clear(name);
  return { name };
}

export function describeProvider(parts: Parts, provider: ProviderDefinition, env: Environment): Provider {
  const { inventory, trackRecord } = parts;
  const { name, title, source, reach, preset } = provider;
  const endpoint = endpointOf(provider);
  const serverInfo = inventory.serverInfoOf(provider);
  const ollama = serverInfo?.server === "ollama" || source === "detected";
  const own = [...inventory.entries(env).values()].filter(
    ({ model, isNonChat }) => model.provider === name && !isNonChat,
  );
  const described: Provider = {
    name,
    title,
    source,
    protocol: ollama ? "ollama" : (endpoint?.protocol ?? preset?.protocol ?? "openai"),
    baseUrl: endpoint ? (ollama ? serverRoot(endpoint.baseUrl) : endpoint.baseUrl) : null,
    auth: "optional_key",
    hasKey: endpoint?.key !== undefined,
    local: isLocalServer(provider, endpoint, serverInfo),
    server: serverInfo?.server ?? null,
    enabled: inventory.isEnabled(provider),
    state: "",
    obstacle: inventory.providerObstacle(provider),
    warning: null,
    modelCount: own.length,
    link: ollama ? OLLAMA_LINK : (preset?.link ?? null),
  };
  if (reach.via === "agent") described.auth = "login";
  else if (provider.atVendor) described.auth = "key";
  else if (ollama && described.local && !described.hasKey) described.auth = "none";
  const doubt = described.obstacle || reach.via !== "gateway" ? undefined : warningAbout(described, trackRecord);
  return { ...described, state: stateOf(described), ...doubt };
}

function warningAbout(provider: Provider, trackRecord: TrackRecord): Pick<Provider, "state" | "warning"> | undefined {
  const { name, protocol, modelCount, auth } = provider;
  if (modelCount === 0 && protocol === "ollama") {
    const warning = "Ollama has no models yet. Get one that can call tools, as with `ollama pull qwen3`.";
    return { state: "Running, with no models", warning };
  }
  // A vendor takes any id, also where its key may not read the list.
  if (modelCount === 0 && auth !== "key") {
    const warning = `It lists no models. Check the address, or name a model with: aos models add ${name}/MODEL`;
    return { state: "No models found", warning };
  }
  const failure = trackRecord.failureOf(name);
  if (failure) return { state: "Its last request failed", warning: failure.message };
  if (!trackRecord.isUnproven(name)) return undefined;
  const warning = "Its list of models does not show that the key works. Only a test or a turn can prove it.";
  return { state: `Key not checked · ${count(modelCount, "model")}`, warning };
}

function stateOf({ obstacle, auth, source, modelCount }: Provider): string {
  if (obstacle?.kind === "no_key" && auth === "key") return "Not connected";
  if (obstacle) return capitalised(obstacle.label);
  if (auth === "login") return `Through ${source === "pi" ? "Pi" : "OpenCode"}'s own login`;
  return `${auth === "none" ? "Running locally" : "Connected"} · ${count(modelCount, "model")}`;
}
