import type { Input, Model, Output } from "@aos/protocol/browser";
import type { UseQueryResult } from "@tanstack/react-query";
import { useOperation } from "../api/queries.ts";

/** Servers come and go, and keys are also stored from the command line. */
export const CATALOG_REFRESH = { refetchInterval: 30_000 };
/** Whoever has no model yet is about to start a server. */
export const FIRST_RUN_REFRESH = { refetchInterval: 2000 };

export type Catalog = Output<"models.list">;
export type ModelScope = Input<"models.list">;

export function useModels(scope: ModelScope): UseQueryResult<Catalog> {
  return useOperation("models.list", scope, {
    ...CATALOG_REFRESH,
    // One machine's models must not stand in for another's.
    placeholderData: (previous, query) =>
      (query?.queryKey[1] as ModelScope | undefined)?.machine === scope.machine ? previous : undefined,
  });
}

/** What the next message would run on: the user's choice, else the worker's, else the one that ran last. */
export function nextModel(
  catalog: Catalog | undefined,
  pinned: string | null,
  last: string | null = null,
): { name: string | null; model?: Model } {
  const name = pinned ?? catalog?.chosen ?? catalog?.refusedModel ?? last;
  return { name, model: catalog?.models.find((model) => model.name === name) };
}

/** Those whose provider or name holds every word typed. */
export function matching(models: Model[], typed: string): Model[] {
  const words = typed.toLowerCase().split(/\s+/);
  return models.filter(({ name, title, providerTitle }) => {
    const text = `${name} ${title} ${providerTitle}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
}
