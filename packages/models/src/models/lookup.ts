import { type Environment, Refusal, splitModelName } from "@aos/protocol";
import type { ProviderDefinition } from "../providers/definition.ts";
import type { Parts } from "../parts.ts";
import type { Entry } from "./entry.ts";
import { didYouMean } from "./names.ts";

/** How long a server has to begin its answer: briefly where there is something to go on without it. */
export const PATIENCE_MS = { again: 500, first: 1500, needed: 15_000 };

/** Finds a model as the user typed it: in any letter case, or by a bare id that is unique. Throws a Refusal. */
export async function lookUp(parts: Parts, typed: string, env: Environment): Promise<Entry> {
  const { inventory, registry } = parts;
  const { provider: providerName, id } = splitModelName(typed);
  const provider = inventory.findProvider(providerName, env);
  const name = provider ? `${provider.name}/${id}` : typed.trim();
  const find = (): Entry | undefined => match(inventory.entries(env), name, typed.trim());

  const known = find();
  if (known) await refreshFor(parts, known, env);
  else if (provider) await inventory.refresh([provider], env, PATIENCE_MS.needed);
  else await inventory.refresh(registry.providers(env), env, PATIENCE_MS.first);
  if (!find() && provider && takesAnyId(parts, provider)) inventory.admitTyped(name);
  const entry = find();
  if (entry) return entry;

  const unread = registry.problems().find((problem) => problem.unread);
  const blocked = provider && inventory.providerObstacle(provider);
  const near = didYouMean(typed, [...inventory.entries(env).keys()]);
  if (unread || (blocked && !near.includes(` ${provider.name}/`)))
    throw new Refusal(unread?.message ?? blocked?.message ?? "", "unavailable", "model");
  const next = provider
    ? ` To use it all the same: aos models add ${name}`
    : " A model is named PROVIDER/MODEL. See them all with: aos models";
  throw new Refusal(`There is no model ${typed}.${near}${next}`, "not_found", "model");
}

/** A cloud's list seldom changes, so a turn waits only for the first. A local server's window decides how the turn goes. */
export async function refreshFor({ surveyor, inventory }: Parts, entry: Entry, env: Environment): Promise<void> {
  const { provider, endpoint, survey, model } = entry;
  if (!endpoint || !inventory.isEnabled(provider)) return;
  const patienceMs = model.local ? PATIENCE_MS.again : survey ? 0 : PATIENCE_MS.first;
  await surveyor.refresh(provider, endpoint, env, patienceMs);
}

function match(entries: Map<string, Entry>, name: string, typed: string): Entry | undefined {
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
  const survey = inventory.surveyOf(provider);
  if (!inventory.isEnabled(provider) || ["no_key", "not_detected"].includes(survey?.obstacle?.kind ?? "")) return false;
  // Vendors take aliases that they do not list.
  return provider.atVendor || (!survey?.models && !(survey?.obstacle && provider.models.size > 0));
}
