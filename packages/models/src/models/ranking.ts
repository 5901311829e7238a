import type { ModelEntry } from "./entry.ts";

/** Whether the user added it as a model to work with, which puts it before every discovered one. */
export function isPreferred({ stored }: ModelEntry): boolean {
  return stored !== undefined && stored.added && !stored.teamOnly;
}

/** Whether it is just one of the many that a cloud lists. aos never picks such a model, which could be the most costly. */
export function isArbitraryCloudModel(entry: ModelEntry): boolean {
  const { model, configured, provider, serverInfo } = entry;
  if (isPreferred(entry) || configured || model.local) return false;
  if (provider.preset) return true;
  const isSelfHosted = serverInfo?.server !== undefined && serverInfo.server !== "ollama";
  const isOnlyModel = serverInfo?.models?.length === 1 && !serverInfo.models[0]?.remote;
  return !isSelfHosted && !isOnlyModel;
}

/** Local ones first, and among those an agent's own default, then what a config names. An id that is only typed is last. */
export function rankOfDiscovered({ model, configured, listed, stored }: ModelEntry): number {
  if (stored?.teamOnly && !configured && !listed) return 6;
  const base = model.local ? 0 : 3;
  if (!configured) return base + 2;
  return configured.preferred ? base : base + 1;
}
