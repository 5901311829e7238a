import { isDeepStrictEqual } from "node:util";
import { type Environment, type Price, splitModelName } from "@aos/protocol";
import { present } from "../lenient.ts";
import type { Parts } from "../parts.ts";

/** What a model's cost is worked out from. It is stored, so that past use keeps its cost once the model is gone. */
export interface PriceBasis {
  /** The user's own, from the catalog or an agent's config. */
  price?: Price;
  /** The name of the preset whose rates apply otherwise. */
  vendor?: string;
}

export function priceBasisOf(parts: Parts, model: string, env: Environment): PriceBasis {
  const entry = parts.inventory.entries(env).get(model);
  // A vendor's preset takes the place of a deleted provider that had its name.
  const isGone = !entry || entry.provider.source === "preset";
  const kept = isGone ? parts.store.readCached<PriceBasis>(subjectOf(model)) : undefined;
  const stored = parts.store.choices().models.get(model)?.settings.price;
  const configured = entry?.model.local ? undefined : entry?.configured?.price;
  const vendor = parts.inventory.findProvider(splitModelName(model).provider, env)?.preset?.name;
  return present({ price: stored ?? configured ?? kept?.price, vendor: kept ? kept.vendor : vendor });
}

/** Call it whenever a model is used, since a config file can lose it at any time, and before aos removes one. */
export function keepPriceBasis(parts: Parts, model: string, env: Environment): void {
  const basis = priceBasisOf(parts, model, env);
  if (!isDeepStrictEqual(basis, parts.store.readCached(subjectOf(model))))
    parts.store.writeCached(subjectOf(model), basis);
}

function subjectOf(model: string): string {
  return `price basis of ${model}`;
}
