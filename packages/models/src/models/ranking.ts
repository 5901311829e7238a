import type { Entry } from "./entry.ts";

/** Whether the user added it as a model to work with, which puts it before every discovered one. */
export function isPreferred({ stored }: Entry): boolean {
  return stored !== undefined && stored.added && !stored.teamOnly;
}

/** One among many that a cloud lists, which could be the dearest. */
export function isBlindChoice(entry: Entry): boolean {
  const { model, configured, provider, survey } = entry;
  if (isPreferred(entry) || configured || model.local) return false;
  const ownServer = survey?.server !== undefined && survey.server !== "ollama";
  return provider.preset !== undefined || !(ownServer || (survey?.models?.length === 1 && !survey.models[0]?.remote));
}

/** Local ones first, and among those an agent's own default, then what a config names. An id that is only typed is last. */
export function rankOfDiscovered({ model, configured, listed, stored }: Entry): number {
  if (stored?.teamOnly && !configured && !listed) return 6;
  return (model.local ? 0 : 3) + (configured?.preferred ? 0 : configured ? 1 : 2);
}
