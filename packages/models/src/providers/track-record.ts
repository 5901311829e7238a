import { hash } from "node:crypto";
import type { Obstacle } from "@aos/protocol";
import { isSecret } from "../keys/secrets.ts";
import type { CatalogStore } from "../store.ts";
import { type Credential, endpointOf, type ProviderDefinition } from "./definition.ts";

const UNPROVEN = "unproven keys";

/** A request was refused for its key or for want of credit. */
interface Refused {
  model: string;
  obstacle: Obstacle;
  key: Credential | undefined;
}

/** A request failed at a server that still lists its models. */
interface Failed {
  model: string;
  message: string;
}

/**
 * What real requests have shown of each provider. A probe cannot tell, because a list of models may be open to all,
 * and says nothing of credit or of whether a model answers.
 */
export class TrackRecord {
  /** Rises whenever a refusal comes or goes. */
  version = 0;
  readonly #store: CatalogStore;
  readonly #refusals = new Map<string, Refused>();
  readonly #failures = new Map<string, Failed>();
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
    // The next worker will not know of the refusal, and must not take the key for a good one.
    if (obstacle.kind === "key_rejected") this.markUnproven(provider.name);
  }

  failureOf(provider: string): Failed | undefined {
    return this.#failures.get(provider);
  }

  setFailure(provider: string, failure: Failed | undefined): void {
    if (failure) this.#failures.set(provider, failure);
    else this.#failures.delete(provider);
  }

  /** A request succeeded, or the provider is no longer what it was. */
  clear(provider: string): void {
    this.#failures.delete(provider);
    if (this.#refusals.delete(provider)) this.version++;
    if (this.#unproven.delete(provider)) this.#store.writeCached(UNPROVEN, [...this.#unproven]);
  }

  /** Whether no request that needs its key is known to have succeeded. */
  isUnproven(provider: string): boolean {
    return this.#unproven.has(provider);
  }

  /** Remembers which key an agent's config has for the provider, and tells whether it is new. A placeholder is none. */
  noteConfiguredKey(provider: ProviderDefinition): boolean {
    const key = provider.file === undefined ? undefined : endpointOf(provider)?.key;
    if (!key || (key.literal !== undefined && !isSecret(key.literal))) return false;
    const subject = `key of ${provider.name}`;
    const digest = hash("sha256", key.literal ?? key.variables.join());
    const isNew = this.#store.readCached(subject) !== digest;
    if (isNew) this.#store.writeCached(subject, digest);
    return isNew;
  }

  markUnproven(provider: string): void {
    this.#store.writeCached(UNPROVEN, [...this.#unproven.add(provider)]);
  }
}
