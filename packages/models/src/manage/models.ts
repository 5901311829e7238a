import { setTimeout } from "node:timers/promises";
import {
  type Environment,
  type Model,
  modelName,
  type ModelSettings,
  type Output,
  type ParsedInput,
  Refusal,
  splitModelName,
} from "@aos/protocol";
import { present } from "../lenient.ts";
import { type ModelEntry, rulesOut } from "../models/entry.ts";
import { lookUp, WAIT_MS } from "../models/lookup.ts";
import { isArbitraryCloudModel, isPreferred } from "../models/ranking.ts";
import { resolveModel } from "../models/resolve.ts";
import type { Parts } from "../parts.ts";
import { obstacle } from "../probe/obstacle.ts";
import type { ModelRequest, Resolution } from "../types.ts";
import { keepPriceBasis } from "../usage/price-basis.ts";
import { refreshAll, testProvider } from "./providers.ts";

export { lookUp };

export async function listModels(
  parts: Parts,
  request: ModelRequest,
  providerName?: string,
): Promise<Output<"models.list">> {
  const { inventory, registry } = parts;
  const { env, agent, role } = request;
  const only = providerName && inventory.provider(providerName, env).name;
  await refreshAll(parts, env);
  const { skipped: _skipped, ...choice } = await wouldChoose(parts, request);
  const models = [...inventory.entries(env).values()]
    .filter(({ model, isNonChat }) => !isNonChat && (!only || model.provider === only))
    .map(({ model }) => {
      if (model.obstacle || !agent || model.agents.includes(agent)) return model;
      const remedy = `start a new ${role === "analyst" ? "analyst" : "session"}`;
      return {
        ...model,
        obstacle: obstacle(
          "other_agent",
          `Only ${model.agents.join(" or ")} can run ${model.name}: ${remedy} for it.`,
          remedy,
        ),
      };
    });
  return { models, ...choice, notices: registry.notices() };
}

/** What a new session would get, without waiting for a silent server as long as a turn would. */
export async function wouldChoose(
  parts: Parts,
  request: ModelRequest,
): Promise<Omit<Output<"models.list">, "models" | "notices"> & Pick<Resolution, "skipped">> {
  const waiting = {
    chosen: null,
    refusal: "No models are enabled on the servers that have answered so far.",
    skipped: [],
  };
  let refusedModel: string | undefined;
  const choosing = resolveModel(parts, request, (model) => (refusedModel = model)).then(
    ({ model, chosenAs, skipped }) => ({ chosen: modelName(model), chosenAs, refusal: null, skipped }),
    (error: unknown) => {
      if (error instanceof Refusal) return { chosen: null, refusal: error.message, refusedModel, skipped: [] };
      throw error;
    },
  );
  return Promise.race([choosing, setTimeout(WAIT_MS.first, waiting, { ref: false })]);
}

export async function availableModels(
  parts: Parts,
  providerName: string,
  env: Environment,
): Promise<Output<"models.available">> {
  const { inventory } = parts;
  const { name, obstacle: blocked } = await testProvider(parts, providerName, env);
  if (blocked) throw new Refusal(blocked.message, "unavailable", "provider");
  const serverInfo = inventory.serverInfoOf(inventory.provider(name, env));
  const offered = [...inventory.entries(env).values()].filter(
    ({ model, listed, isNonChat }) => model.provider === name && !isNonChat && (listed || !serverInfo?.models),
  );
  return {
    models: offered.map(({ model }) => model),
    source: serverInfo?.borrowed ? "openrouter" : serverInfo?.models ? "live" : "configured",
  };
}

/** Any id will do, since no list is sure to be whole. */
export async function addModel(
  parts: Parts,
  { model: typed, ...settings }: ParsedInput<"models.add">,
  env: Environment,
): Promise<Model> {
  const { inventory } = parts;
  const entry = await lookUp(parts, typed, env).catch((error: unknown) => {
    const { provider, id } = splitModelName(typed);
    if (!id || !(error instanceof Refusal)) throw error;
    const name = `${inventory.provider(provider, env).name}/${id}`;
    inventory.addTyped(name);
    return current(parts, name, env);
  });
  const teamOnly =
    !isPreferred(entry) && isProbablyOnlyForTeam(entry, settings) && (await hasOtherChoice(parts, [entry], env));
  return change(parts, entry, settings, { added: true, teamOnly, enabled: true }, env);
}

/** For the ids that come with a provider. One that was added before keeps its place. */
export async function addModels(parts: Parts, names: string[], env: Environment): Promise<void> {
  const { store, inventory } = parts;
  const known = store.choices().models;
  const fresh = names.filter((name) => !known.get(name)?.added);
  for (const name of fresh) store.changeModel(name, { added: true });
  const entries = inventory.entries(env);
  const doubtful = fresh.flatMap((name) => entries.get(name) ?? []).filter((entry) => isProbablyOnlyForTeam(entry, {}));
  if (doubtful.length === 0 || !(await hasOtherChoice(parts, doubtful, env))) return;
  for (const { model } of doubtful) store.changeModel(model.name, { teamOnly: true });
}

/** An id that its server does not list may be mistyped, and a cloud model with a role hint is meant as a helper. */
function isProbablyOnlyForTeam(
  { model, serverInfo, listed, configured }: ModelEntry,
  { roleHint }: ModelSettings,
): boolean {
  if (!model.local && (roleHint ?? model.settings.roleHint) !== undefined) return true;
  if (listed || configured) return false;
  const isCloudOutOfReach = !model.local && serverInfo?.obstacle !== undefined;
  return Boolean(serverInfo?.models?.length) || isCloudOutOfReach;
}

async function hasOtherChoice(parts: Parts, besides: ModelEntry[], env: Environment): Promise<boolean> {
  await refreshAll(parts, env);
  const names = new Set(besides.map(({ model }) => model.name));
  const others = [...parts.inventory.entries(env).values()].filter(({ model }) => !names.has(model.name));
  return others.some((entry) => !rulesOut(entry.model.obstacle) && !isArbitraryCloudModel(entry));
}

export async function updateModel(
  parts: Parts,
  { model, ...settings }: ParsedInput<"models.update">,
  env: Environment,
): Promise<Model> {
  // A role hint is read only by the leader of a team, which no merely discovered model joins.
  const entry = await lookUp(parts, model, env);
  const joins = settings.roleHint && !entry.model.added;
  return change(parts, entry, settings, joins ? { added: true, teamOnly: true } : {}, env);
}

/** Enabling a discovered model that was never disabled can only mean adding it. */
export async function enableModel(parts: Parts, typed: string, enabled: boolean, env: Environment): Promise<Model> {
  const entry = await lookUp(parts, typed, env);
  if (enabled && entry.model.enabled && !entry.model.added) return addModel(parts, { model: entry.model.name }, env);
  return change(parts, entry, {}, { enabled }, env);
}

export async function removeModel(parts: Parts, typed: string, env: Environment): Promise<Output<"models.remove">> {
  const { model, stored, listed, configured } = await lookUp(parts, typed, env);
  if (!stored?.added) {
    throw new Refusal(
      `${model.name} was discovered, not added. Turn it off with: aos models disable ${model.name}`,
      "conflict",
    );
  }
  if (parts.ledger.wasUsed(model.name)) keepPriceBasis(parts, model.name, env);
  parts.store.removeModel(model.name);
  parts.inventory.removeTyped(model.name);
  return { model: model.name, discovered: Boolean(listed ?? configured) };
}

export async function setDefault(
  parts: Parts,
  typed: string | null,
  env: Environment,
): Promise<Output<"models.default">> {
  if (typed === null) {
    parts.store.clearDefault();
    return { model: null };
  }
  const { model } = await lookUp(parts, typed, env);
  if (model.obstacle?.kind === "not_chat") throw new Refusal(model.obstacle.message, "invalid", "model");
  parts.store.changeModel(model.name, { isDefault: true, enabled: true });
  return { model: model.name };
}

type ModelChanges = Omit<ParsedInput<"models.update">, "model">;

function change(
  parts: Parts,
  entry: ModelEntry,
  changes: ModelChanges,
  flags: { added?: boolean; teamOnly?: boolean; enabled?: boolean },
  env: Environment,
): Model {
  const { name } = entry.model;
  const sent = Object.entries(changes).filter(([, value]) => value !== undefined);
  const settings: ModelSettings = present({ ...entry.model.settings, ...Object.fromEntries(sent) });
  refuseUseless(entry, changes);
  const window =
    settings.contextWindow ?? (changes.contextWindow === null ? null : entry.model.capabilities.contextWindow);
  if ((changes.maxTokens ?? changes.contextWindow) && window && (settings.maxTokens ?? 0) > window) {
    const message = `An output limit of ${settings.maxTokens} tokens does not fit in a window of ${window}.`;
    throw new Refusal(message, "invalid", "maxTokens");
  }
  parts.store.changeModel(name, { ...flags, settings });
  if (changes.contextWindow !== undefined) parts.inventory.learnWindow(name, undefined);
  return current(parts, name, env).model;
}

/** A setting that would go nowhere is not stored. */
function refuseUseless({ model, endpoint, protocol, alsoSpeaks }: ModelEntry, changes: ModelChanges): void {
  const requestSettings = ["temperature", "maxTokens", "reasoningEffort", "toolsInPrompt"] as const;
  const useless = requestSettings.find((field) => !endpoint && (changes[field] ?? false) !== false);
  if (useless) {
    throw new Refusal(
      `${model.name} does not go through aos's gateway, so set its ${useless} in the agent's own config.`,
      "invalid",
      useless,
    );
  }
  if (changes.toolsInPrompt && (alsoSpeaks ?? protocol) !== "openai" && protocol !== "ollama") {
    throw new Refusal(
      "Tools can be described in the prompt only for an OpenAI-compatible server or Ollama.",
      "invalid",
      "toolsInPrompt",
    );
  }
}

function current({ inventory }: Parts, name: string, env: Environment): ModelEntry {
  const entry = inventory.entries(env).get(name);
  if (!entry) throw new Refusal(`There is no model ${name}.`, "not_found", "model");
  return entry;
}
