import type { DatabaseSync } from "node:sqlite";
import { type AgentName, DEFAULT_AGENT, type Environment, type Home, splitModelName } from "@aos/protocol";
import { keyHolders } from "./keys/master-key.ts";
import { KnownKeys } from "./keys/secrets.ts";
import { Vault } from "./keys/vault.ts";
import { Inventory } from "./models/inventory.ts";
import { Registry } from "./providers/registry.ts";
import { TrackRecord } from "./providers/track-record.ts";
import { CatalogStore } from "./store.ts";
import { Prober } from "./probe/prober.ts";
import { Ledger } from "./usage/ledger.ts";

export interface CatalogOptions {
  db: DatabaseSync;
  home: Home;
  /** The worker's own, for HOME and the like. */
  env: Environment;
  onProblem(message: string): void;
  /** Those that can run any model of the gateway, the preferred one first. */
  agents?: () => AgentName[];
}

/** The catalog's stateful parts. Everything else in this package is a function over them. */
export class Parts {
  readonly secrets = new KnownKeys();
  readonly store: CatalogStore;
  readonly vault: Vault;
  readonly registry: Registry;
  readonly prober: Prober;
  readonly trackRecord: TrackRecord;
  readonly inventory: Inventory;
  readonly ledger: Ledger;

  constructor({ db, home, env, agents = () => [DEFAULT_AGENT] }: CatalogOptions) {
    this.store = new CatalogStore(db);
    this.vault = new Vault(keyHolders(home, env));
    this.registry = new Registry(this.store, this.vault, this.secrets, env);
    this.prober = new Prober(this.store, this.secrets, this.registry.presets);
    this.trackRecord = new TrackRecord(this.store);
    this.inventory = new Inventory(this.store, this.registry, this.prober, this.trackRecord, agents);
    this.ledger = new Ledger(this.store);
  }

  /**
   * Also answers for a model that has left the catalog. An unknown model counts as local, so that aos asks before its
   * conversation goes to a cloud.
   */
  isLocal(model: string, env: Environment): boolean {
    const known = this.inventory.entries(env).get(model)?.model.local ?? this.ledger.wasLocal(model);
    return known ?? !this.inventory.findProvider(splitModelName(model).provider, env)?.preset;
  }
}
