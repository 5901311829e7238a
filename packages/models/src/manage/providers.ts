import { capitalised, count, type Environment, type Output, type Provider, Refusal } from "@aos/protocol";
import { isLocalServer } from "../models/entry.ts";
import { PATIENCE_MS } from "../models/lookup.ts";
import type { Parts } from "../parts.ts";
import { serverRoot } from "../providers/address.ts";
import { endpointOf, type ProviderDefinition } from "../providers/definition.ts";
import { OLLAMA_LINK } from "../providers/presets.ts";
import { keepPrices } from "../usage/prices.ts";

export async function listProviders(parts: Parts, env: Environment): Promise<Output<"providers.list">> {
  await refreshAll(parts, env);
  return {
    providers: parts.registry.providers(env).map((provider) => describeProvider(parts, provider, env)),
    notices: parts.registry.problems().map(({ message }) => message),
  };
}

/** For a list. Each server has only a moment to begin its answer, and a vendor that was never asked a little longer. */
export async function refreshAll({ registry, inventory }: Parts, env: Environment): Promise<void> {
  await Promise.all(
    registry
      .providers(env)
      .map((provider) =>
        inventory.refresh(
          [provider],
          env,
          provider.atVendor && !inventory.surveyOf(provider) ? PATIENCE_MS.first : PATIENCE_MS.again,
        ),
      ),
  );
}

export async function testProvider(parts: Parts, name: string, env: Environment): Promise<Provider> {
  const provider = parts.inventory.provider(name, env);
  const endpoint = endpointOf(provider);
  if (endpoint && parts.inventory.isEnabled(provider)) await parts.surveyor.askNow(provider, endpoint, env);
  return describeProvider(parts, provider, env);
}

export async function enableProvider(
  parts: Parts,
  name: string,
  enabled: boolean,
  env: Environment,
): Promise<Provider> {
  const provider = parts.inventory.provider(name, env);
  parts.store.enableProvider(provider.name, enabled);
  await parts.inventory.refresh([provider], env, PATIENCE_MS.first);
  return describeProvider(parts, provider, env);
}

export async function removeProvider(parts: Parts, typed: string, env: Environment): Promise<{ name: string }> {
  const { inventory, store } = parts;
  const { name, title, source, file } = inventory.provider(typed, env);
  if (source === "preset") throw new Refusal(`${title} is not connected, so there is nothing to remove.`, "not_found");
  if (source !== "catalog") {
    const origin = file ? `comes from ${file}, which aos never changes` : "is found by itself";
    throw new Refusal(`The provider ${name} ${origin}. Turn it off with: aos providers disable ${name}`, "conflict");
  }
  await keepPrices(
    parts,
    [...inventory.entries(env).keys()].filter((model) => model.startsWith(`${name}/`)),
    env,
  );
  store.removeProvider(name);
  return { name };
}

export function describeProvider({ inventory }: Parts, provider: ProviderDefinition, env: Environment): Provider {
  const { name, title, source, reach, preset } = provider;
  const endpoint = endpointOf(provider);
  const survey = inventory.surveyOf(provider);
  const ollama = survey?.server === "ollama" || source === "detected";
  const own = [...inventory.entries(env).values()].filter(({ model, foreign }) => model.provider === name && !foreign);
  const described: Provider = {
    name,
    title,
    source,
    protocol: ollama ? "ollama" : (endpoint?.protocol ?? preset?.protocol ?? "openai"),
    baseUrl: endpoint ? (ollama ? serverRoot(endpoint.baseUrl) : endpoint.baseUrl) : null,
    auth: "optional_key",
    hasKey: endpoint?.key !== undefined,
    local: isLocalServer(provider, endpoint, survey),
    server: survey?.server ?? null,
    enabled: inventory.isEnabled(provider),
    state: "",
    obstacle: inventory.providerObstacle(provider),
    modelCount: own.length,
    link: ollama ? OLLAMA_LINK : (preset?.link ?? null),
  };
  if (reach.via === "agent") described.auth = "login";
  else if (provider.atVendor) described.auth = "key";
  else if (ollama && described.local && !described.hasKey) described.auth = "none";
  return { ...described, state: stateOf(described) };
}

function stateOf({ obstacle, auth, source, modelCount }: Provider): string {
  if (obstacle?.kind === "no_key" && auth === "key") return "Not connected";
  if (obstacle) return capitalised(obstacle.label);
  if (auth === "login") return `Through ${source === "pi" ? "Pi" : "OpenCode"}'s own login`;
  return `${auth === "none" ? "Running locally" : "Connected"} · ${count(modelCount, "model")}`;
}
