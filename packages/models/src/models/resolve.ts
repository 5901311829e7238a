import { readFile } from "node:fs/promises";
import { type Environment, Refusal, splitModelName } from "@aos/protocol";
import { openAccess } from "../keys/access.ts";
import type { Parts } from "../parts.ts";
import { isLocal } from "../providers/address.ts";
import { endpointOf } from "../providers/definition.ts";
import type { ModelRequest, Resolution } from "../types.ts";
import { assistLevelOf } from "./assist-level.ts";
import { type ModelEntry, rulesOut, toAgentModel } from "./entry.ts";
import { lookUp, WAIT_MS, refreshFor } from "./lookup.ts";
import { isArbitraryCloudModel, isPreferred } from "./ranking.ts";

const HOW_TO_ADD =
  "Start Ollama, or add a server with: aos providers add NAME --base-url URL, or a vendor with: aos providers add openai";
const ADD_ANOTHER = "or add another server with: aos providers add NAME --base-url URL";

/** The model named, else the session's pin, the role's model, the default, and then the first that is enabled. */
export async function resolveModel(
  parts: Parts,
  request: ModelRequest,
  onChoice?: (model: string) => void,
): Promise<Resolution> {
  const { env, sessionId } = request;
  const pin = (sessionId ? parts.store.pinOf(sessionId) : request.pinned) ?? undefined;
  const skipped: string[] = [];
  const chosen = await chosenByUser(parts, request, pin, skipped);
  const entry = chosen?.entry ?? (await firstEnabled(parts, request, skipped));
  const { model, provider, endpoint } = entry;
  onChoice?.(model.name);
  const notices = [...skipped, ...(await configNotices(parts, entry, chosen !== undefined))];

  const unusable = refusalFor(entry, request);
  if (unusable) throw new Refusal(unusable, "unavailable", "model");
  if (endpoint) await openAccess(provider, endpoint, env, parts.secrets);
  if (entry.listed?.unloaded) {
    notices.push(
      `${model.name} is not loaded, so LM Studio will choose its window, which may be too small for an agent.`,
    );
  }
  const chosenAs = chosen?.as ?? "automatic";
  // A pin is dropped only now that another model is sure to take the message. It stays if its provider is merely off.
  const dropsPin = pin !== undefined && chosenAs !== "pin" && !isProviderOff(parts, pin);
  if (sessionId && dropsPin) parts.store.dropPin(sessionId, pin);
  // Until the session has run, its pin shows where it belongs, also after the user has declined a move.
  const previous = request.previous ?? pin ?? (sessionId ? parts.store.droppedPinOf(sessionId) : undefined);
  const wasLocal = previous !== undefined && previous !== model.name && parts.isLocal(previous, env);
  return {
    model: toAgentModel(entry),
    agents: model.agents,
    local: model.local,
    assist: assistLevelOf(entry),
    movesToCloud: wasLocal && !model.local && chosenAs !== "pin",
    chosenAs,
    notices,
    skipped,
  };
}

/** A server that is down, or a template without tools, does not stop a coder's turn here: the turn's ending tells. */
function refusalFor({ model }: ModelEntry, { agent, role }: ModelRequest): string | undefined {
  const { name, obstacle, agents, capabilities } = model;
  if (rulesOut(obstacle)) return obstacle.message;
  if (role !== "coder" && !capabilities.tools)
    return `${name} cannot call tools, so it cannot read the code as ${role}. Choose another model.`;
  if (agent && !agents.includes(agent)) {
    return `Only ${agents.join(" or ")} can run ${name}, through its own login. Start a new session with --agent ${agents.join(" or ")}.`;
  }
  return undefined;
}

async function chosenByUser(
  parts: Parts,
  request: ModelRequest,
  pin: string | undefined,
  notices: string[],
): Promise<{ entry: ModelEntry; as: Resolution["chosenAs"] } | undefined> {
  const { store } = parts;
  const { env, requested, roleModels, role } = request;
  if (requested) return { entry: await lookUp(parts, requested, env), as: "pin" };

  /** The entry, or why it is passed over. A model that is only out of reach for now is not passed over. */
  const find = async (name: string): Promise<ModelEntry | string> => {
    try {
      const entry = await lookUp(parts, name, env);
      return entry.model.passedOver ? "is disabled" : entry;
    } catch (error) {
      if (error instanceof Refusal && error.kind === "not_found") return "is not in the catalog";
      if (error instanceof Refusal && isProviderOff(parts, name)) return "is disabled";
      throw error;
    }
  };

  if (pin) {
    const entry = await find(pin);
    if (typeof entry !== "string") return { entry, as: "pin" };
    notices.push(
      isProviderOff(parts, pin)
        ? `The provider of the pinned model ${pin} is turned off, so it was passed over. The pin stays.`
        : `The pinned model ${pin} ${entry}, so the pin was dropped.`,
    );
  }
  const defaults = [...store.choices().models.values()].filter(({ isDefault }) => isDefault);
  const candidates = [
    ...roleModels.map((name) => ({ name, as: "role" as const })),
    ...defaults.map(({ name }) => ({ name, as: "default" as const })),
  ];
  for (const { name, as } of candidates) {
    const entry = await find(name);
    if (typeof entry !== "string") return { entry, as };
    notices.push(`The ${as === "role" ? `${role}'s` : as} model ${name} ${entry}, so it was passed over.`);
  }
  return undefined;
}

function isProviderOff({ store }: Parts, model: string): boolean {
  return store.choices().disabledProviders.has(splitModelName(model).provider);
}

async function firstEnabled(parts: Parts, request: ModelRequest, notices: string[]): Promise<ModelEntry> {
  const { inventory, registry } = parts;
  const { env, agent } = request;
  const able = (): ModelEntry[] =>
    [...inventory.entries(env).values()].filter(
      ({ model }) => model.capabilities.tools && !rulesOut(model.obstacle) && (!agent || model.agents.includes(agent)),
    );
  const candidates = (): ModelEntry[] => able().filter((entry) => !isArbitraryCloudModel(entry));

  // If the user's own first choice works, no other server needs to be asked.
  const [likely] = candidates();
  if (likely && (isPreferred(likely) || likely.model.local)) {
    await refreshFor(parts, likely, env);
    const [confirmed] = candidates();
    if (confirmed?.model.name === likely.model.name && !confirmed.model.obstacle) return confirmed;
  }
  const providers = registry.providers(env);
  const nearby = providers.filter((provider) => !provider.atVendor && isLocal(endpointOf(provider)?.baseUrl ?? ""));
  // A slow server is waited for in full only where there would otherwise be no model at all.
  for (const [asked, waitMs] of [
    [nearby, WAIT_MS.again],
    [providers, WAIT_MS.needed],
  ] as const) {
    await inventory.refreshUntil(asked, env, waitMs, () =>
      candidates().some(({ model }) => model.local && !model.obstacle),
    );
    const [first] = candidates();
    // A local server that is down is never a reason to send the work to the cloud.
    const working = candidates().find(({ model }) => !model.obstacle && (model.local || !first?.model.local));
    if (working && first && working !== first)
      notices.push(`${first.model.name} was passed over: ${first.model.obstacle?.label}.`);
    if (working) return working;
    if (first && (isPreferred(first) || first.configured)) return first;
  }
  // A server that is down, or lacks its key, is the cause. An Ollama that is gone may have been removed.
  const inTheWay = candidates()
    .map(({ model }) => model.obstacle)
    .find((obstacle) => obstacle?.kind !== "not_detected");
  throw new Refusal(inTheWay?.message ?? whyNone(parts, env, able().filter(isArbitraryCloudModel)), "unavailable");
}

function whyNone({ registry, inventory }: Parts, env: Environment, cloudModels: ModelEntry[]): string {
  const unread = registry.problems().find((problem) => problem.unread);
  if (unread) return unread.message;
  const providers = registry.providers(env).filter(({ source }) => source !== "preset" && source !== "detected");
  const cloud =
    cloudModels[0]?.provider ??
    providers.find((provider) => provider.reach.via === "agent" && inventory.isEnabled(provider));
  if (cloud) {
    return `Choose a model of ${cloud.title}, since aos never picks among a cloud's for you. See them with: aos models available ${cloud.name}, and then set one with: aos models default ${cloud.name}/MODEL`;
  }
  const entries = [...inventory.entries(env).values()].filter(({ isNonChat }) => !isNonChat);
  const reasons = [
    ...entries.map(({ model }) => model.obstacle),
    ...providers.map((provider) => inventory.providerObstacle(provider)),
  ];
  const keyed = registry
    .providers(env)
    .find(({ source, preset }) => source === "preset" && preset?.keyVariables.some((name) => env[name]));
  const reason = reasons.find(Boolean) ?? (keyed && inventory.providerObstacle(keyed));
  if (!reason) return `No models are enabled. ${HOW_TO_ADD}`;
  const another = reason.message.includes("aos providers add") ? "" : ` (${ADD_ANOTHER})`;
  return `No models are enabled. ${reason.message}${another}`;
}

/** A broken file that was never read refuses the turn if it could have changed the choice. */
async function configNotices({ registry }: Parts, { provider, model }: ModelEntry, named: boolean): Promise<string[]> {
  const notices = [];
  for (const { path, message, unread } of registry.problems()) {
    const outranked = provider.source === "catalog" || (provider.source === "pi" && path.includes("opencode"));
    const text = unread && !outranked ? await readFile(path, "utf8").catch(() => "") : "";
    const matters = named || model.added ? text.includes(`"${provider.name}"`) : /"providers?"/.test(text);
    if (matters) throw new Refusal(message);
    notices.push(`${message} ${unread ? "It is left out" : "Its last good state holds"} until it is mended.`);
  }
  return [...notices, ...registry.warnings().flatMap(({ path, message }) => (path === provider.file ? message : []))];
}
