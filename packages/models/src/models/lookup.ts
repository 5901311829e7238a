import { type Environment, Refusal, splitModelName } from "@aos/protocol";
import type { ProviderDefinition } from "../providers/definition.ts";
import type { Parts } from "../parts.ts";
import type { ModelEntry } from "./entry.ts";
import { didYouMean } from "./names.ts";

/**
 * How long to wait for a server to begin its answer: `again` if an earlier answer is cached, `first` if none is, and
 * `needed` if nothing can go on without it.
 */
export const WAIT_MS = { again: 500, first: 1500, needed: 15_000 };

/** Finds a model as the user typed it: in any letter case, or by a bare id that is unique. Throws a Refusal. */
export async function lookUp(parts: Parts, typed: string, env: Environment): Promise<ModelEntry> {
  const { inventory, registry } = parts;
  const { provider: providerName, id } = splitModelName(typed);
  const provider = inventory.findProvider(providerName, env);
  const name = provider ? `${provider.name}/${id}` : typed.trim();
  const find = (): ModelEntry | undefined => match(inventory.entries(env), name, typed.trim());

  const known = find();
  if (known) await refreshFor(parts, known, env);
  else if (provider) await inventory.refresh([provider], env, WAIT_MS.needed);
  else await inventory.refresh(registry.providers(env), env, WAIT_MS.first);
  if (!find() && provider && takesAnyId(parts, provider)) inventory.addTyped(name);
  const entry = find();
  if (entry) return entry;

  const unread = registry.problems().find((problem) => problem.unread);
  const blocked = provider && inventory.providerObstacle(provider);
  const near = didYouMean(typed, [...inventory.entries(env).keys()]);
  if (unread) throw new Refusal(unread.message, "unavailable", "model");
  // A near name at the same provider shows that the cause is a typing mistake, and not the server.
  if (blocked && !near.includes(` ${provider.name}/`)) throw new Refusal(blocked.message, "unavailable", "model");
  const next = provider
    ? ` To use it all the same: aos models add ${name}`
    : " A model is named PROVIDER/MODEL. See them all with: aos models";
  throw new Refusal(`There is no model ${typed}.${near}${next}`, "not_found", "model");
}

/** A cloud's list seldom changes, so a turn waits only for the first. A local server's window decides how the turn goes. */
export async function refreshFor({ prober, inventory }: Parts, entry: ModelEntry, env: Environment): Promise<void> {
  const { provider, endpoint, serverInfo, model } = entry;
  if (!endpoint || !inventory.isEnabled(provider)) return;
  const cloudWaitMs = serverInfo ? 0 : WAIT_MS.first;
  await prober.refresh(provider, endpoint, env, model.local ? WAIT_MS.again : cloudWaitMs);
}

function match(entries: Map<string, ModelEntry>, name: string, typed: string): ModelEntry | undefined {
  const exact = entries.get(name);
  if (exact) return exact;
  const spelled = (text: string): string[] => [text.toLowerCase(), `${text.toLowerCase()}:latest`];
  const [names, ids] = [spelled(name), spelled(typed)];
  const all = [...entries.values()];
  const byName = all.filter(({ model, configured }) =>
    [model.name, `${model.provider}/${configured?.alias ?? model.id}`].some((each) =>
      names.includes(each.toLowerCase()),
    ),
  );
  // "qwen/qwen3-coder" may be an id on a local server, but it never reaches a cloud that it does not name.
  const byId = all.filter(({ model }) => ids.includes(model.id.toLowerCase()) && (model.local || !typed.includes("/")));
  const found = byName.length > 0 ? byName : byId;
  if (found.length <= 1) return found[0];
  throw new Refusal(
    `${typed} could be ${found.map(({ model }) => model.name).join(" or ")}. Give the whole name.`,
    "invalid",
    "model",
  );
}

/** Whether nothing can tell that an id is wrong. */
function takesAnyId({ inventory }: Parts, provider: ProviderDefinition): boolean {
  if (provider.reach.via !== "gateway") return provider.reach.via === "agent";
  const serverInfo = inventory.serverInfoOf(provider);
  if (!inventory.isEnabled(provider) || ["no_key", "not_detected"].includes(serverInfo?.obstacle?.kind ?? ""))
    return false;
  // Vendors take aliases that they do not list.
  if (provider.atVendor) return true;
  const isDownWithKnownModels = serverInfo?.obstacle !== undefined && provider.models.size > 0;
  return !serverInfo?.models && !isDownWithKnownModels;
}
