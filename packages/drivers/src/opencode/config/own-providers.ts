import type { Launch } from "../../driver.ts";
import { fillIn, mapStrings } from "./references.ts";

export interface ProviderConfig {
  models?: Record<string, { id?: string }>;
  whitelist?: string[];
  options?: object;
}

export type Providers = Record<string, ProviderConfig>;

/**
 * What the user's own `provider` sections add to the catalog's: all that they say of a direct provider, its key
 * included, and their other names for a model, which their agents may use.
 */
export function ownProviders(users: Providers, catalog: Providers, { models, env }: Launch): Providers {
  const direct = new Set(models.filter((model) => model.direct).map((model) => model.provider));
  const entries = Object.entries(users).flatMap(([name, provider]): [string, ProviderConfig][] => {
    const known = catalog[name];
    if (known?.options) return withAliases(known, Object(provider) as ProviderConfig).map((each) => [name, each]);
    return direct.has(name) ? [[name, mapStrings(provider, (text) => fillIn(text, env))]] : [];
  });
  return Object.fromEntries(entries);
}

function withAliases(known: ProviderConfig, own: ProviderConfig): ProviderConfig[] {
  const aliases = Object.entries(own.models ?? {}).flatMap(([alias, model]) => {
    const target = known.models?.[model?.id ?? alias];
    return target && !known.models?.[alias] ? [[alias, { ...target, name: alias }] as const] : [];
  });
  const models = { ...known.models, ...Object.fromEntries(aliases) };
  return aliases.length > 0 ? [{ ...known, models, whitelist: Object.keys(models) }] : [];
}
