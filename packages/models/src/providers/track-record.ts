import type { Obstacle } from "@aos/protocol";
import type { CatalogStore } from "../store.ts";
import { type Credential, endpointOf, type ProviderDefinition } from "./definition.ts";

const UNPROVEN = "unproven keys";

/** A request was refused for its key or for want of credit. */
interface Refused {
  model: string;
  obstacle: Obstacle;
  key: Credential | undefined;
}

/**
 * What real requests have shown of each provider's key and credit. A probe cannot tell, because a list of models may
 * be open to all, and says nothing of credit.
 */
export class TrackRecord {
  /** Rises whenever a refusal comes or goes. */
  version = 0;
  readonly #store: CatalogStore;
  readonly #refusals = new Map<string, Refused>();
  readonly #unproven: Set<string>;

  constructor(store: CatalogStore) {
    this.#store = store;
    this.#unproven = new Set(store.readCached<string[]>(UNPROVEN));
  }

  /** It stands until a request succeeds, or the key changes. */
  refusalOf(provider: ProviderDefinition): Refused | undefined {
    const refused = this.#refusals.get(provider.name);
    return refused?.key === endpointOf(provider)?.key ? refused : undefined;
  }

  refused(provider: ProviderDefinition, model: string, obstacle: Obstacle): void {
    this.#refusals.set(provider.name, { model, obstacle, key: endpointOf(provider)?.key });
    this.version++;
  }

  /** A request succeeded, or the provider is no longer what it was. */
  clear(provider: string): void {
    if (this.#refusals.delete(provider)) this.version++;
    if (this.#unproven.delete(provider)) this.#store.writeCached(UNPROVEN, [...this.#unproven]);
  }

  /** Whether nothing that needs its key has been asked of it yet. */
  isUnproven(provider: string): boolean {
    return this.#unproven.has(provider);
  }

  markUnproven(provider: string): void {
    this.#store.writeCached(UNPROVEN, [...this.#unproven.add(provider)]);
  }
}
