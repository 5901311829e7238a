import type { Gateway } from "@aos/gateway";
import type { Catalog } from "@aos/models";
import type { Caller, Client, Home } from "@aos/protocol";
import type { Sandbox } from "@aos/sandbox/confine";
import type { ChangeStore } from "@aos/workspace";
import type PQueue from "p-queue";
import type { Logger } from "pino";
import type { Backups, FileLocks, SyntaxChecker } from "./edits/index.ts";
import type { Agents } from "./process/agents.ts";
import type { Secrets } from "./secrets/secrets.ts";
import type { LiveSettings } from "./settings.ts";
import type { Store } from "./store/store.ts";

/** What the worker has one of, and its sessions stand on. */
export interface Resources {
  home: Home;
  log: Logger;
  store: Store;
  settings: LiveSettings;
  catalog: Catalog;
  secrets: Secrets;
  gateway: Gateway;
  agents: Agents;
  checker: SyntaxChecker;
  locks: FileLocks;
  backups: Backups;
  changes: ChangeStore;
  /** Bounds how many agents work at once. */
  agentSlots: PQueue;
  sandbox(this: void): Promise<Sandbox>;
  /** The worker's own operations, in process. */
  client(caller: Caller): Client;
}
