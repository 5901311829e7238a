import type { Route } from "@aos/models";
import type { RequestRepair } from "./request-repairs.ts";

/** The changes that a model's server has been found to need, so that later requests go right the first time. */
export interface Workarounds {
  repairs: ReadonlySet<RequestRepair>;
  /** The fingerprints of images that it refused. */
  refusedImages: ReadonlySet<string>;
  /** The window that Ollama had the memory for. */
  contextWindow: number | undefined;
}

export class KnownWorkarounds {
  readonly #byModel = new Map<string, Workarounds>();

  of(route: Route): Workarounds {
    const { contextWindow } = route;
    return this.#byModel.get(keyOf(route)) ?? { repairs: new Set(), refusedImages: new Set(), contextWindow };
  }

  keep(route: Route, workarounds: Workarounds): void {
    const repairs = new Set(workarounds.repairs.values().filter(({ once }) => !once));
    this.#byModel.set(keyOf(route), { ...workarounds, repairs });
  }
}

/** Another window means that the user has changed the set-up, which deserves a fresh try. */
function keyOf({ baseUrl, model, contextWindow }: Route): string {
  return `${baseUrl} ${model} ${contextWindow}`;
}
