import { randomUUID } from "node:crypto";
import type { Environment } from "@aos/protocol";
import type { DriverOptions } from "../../driver.ts";
import { type Pooled, ProcessPool } from "../../process/index.ts";
import type { LaunchConfig } from "../config/launch-config.ts";
import type { Instance } from "./instance.ts";
import { Server } from "./server.ts";
import type { Router } from "./router.ts";

/** A server starts at 300 to 500 MB, and grows with each turn and folder. */
const MAX_RESIDENT_BYTES = 1200 * 2 ** 20;

/** A run's hold on a server. */
export interface Lease extends Disposable {
  instance: Promise<Instance>;
  /** To be added to the environment of the run's commands. Runs share a server, so only this says whose a process is. */
  mark: Environment;
  /** Kills what the run's tools left behind. */
  killTools(): void;
  /** The server is to end as soon as no other run needs it. */
  retire(): void;
  /** Makes sure that the server is gone, and says how it went. */
  death(): Promise<Error>;
}

interface Entry extends Pooled {
  server: Server;
  leases: Set<{ shared: boolean }>;
  retired: boolean;
}

/** Keeps a server warm for each kind of launch, and ends those that are idle, outdated or grown. */
export class ServerPool {
  readonly #options: DriverOptions;
  readonly #router: Router;
  readonly #processes: ProcessPool<Entry>;
  /** The first server, until it has started. */
  #first: Server | "started" | undefined;

  constructor(options: DriverOptions, router: Router) {
    this.#options = options;
    this.#router = router;
    this.#processes = new ProcessPool(() => options.settings().worker.agentIdleMs);
  }

  /**
   * What a lease is to wait for, if anything. OpenCode creates or migrates its database before it listens, and two
   * servers that do so at once collide.
   */
  migrationBefore({ processKey }: LaunchConfig): Promise<unknown> | undefined {
    return this.#first instanceof Server && this.#first.key !== processKey ? this.#first.started : undefined;
  }

  warm(launchConfig: LaunchConfig): void {
    if (this.migrationBefore(launchConfig)) return;
    const entry = this.#entryFor(launchConfig);
    entry.server.enter(launchConfig).catch(() => this.#retire(entry));
    entry.server.leave(launchConfig.launch.cwd);
    this.#rest(entry);
  }

  lease(launchConfig: LaunchConfig): Lease {
    const entry = this.#entryFor(launchConfig);
    const { server, leases } = entry;
    const hold = { shared: false };
    leases.add(hold);
    for (const each of leases) each.shared ||= leases.size > 1;
    this.#processes.take(entry);
    const instance = server.enter(launchConfig);
    const tools = server.process.watchTools();
    const runId = randomUUID();
    // OpenCode remembers that a folder failed to load.
    instance.catch(() => this.#retire(entry));

    return {
      instance,
      mark: { AOS_RUN: runId },
      killTools() {
        if (!leases.has(hold)) return;
        tools.killMarked(`AOS_RUN=${runId}`);
        if (!hold.shared) tools.kill();
      },
      retire: () => this.#retire(entry),
      death: () => server.process.end().then(() => server.died),
      [Symbol.dispose]: () => {
        tools.stop();
        leases.delete(hold);
        server.leave(launchConfig.launch.cwd);
        this.#rest(entry);
        instance.then((each) => this.#recycleIfGrown(entry, each, launchConfig)).catch(() => undefined);
      },
    };
  }

  close(): Promise<void> {
    return this.#processes.close();
  }

  #entryFor(launchConfig: LaunchConfig): Entry {
    const known = this.#processes.members.find(
      ({ server, retired }) => !retired && server.key === launchConfig.processKey,
    );
    if (known?.server.canServe(launchConfig)) return known;
    if (known) this.#retire(known);
    return this.#processes.start(() => {
      const server = new Server(launchConfig, this.#options, this.#router);
      if (!this.#first) {
        this.#first = server;
        void server.started.then(() => (this.#first = "started"));
      }
      const entry: Entry = {
        server,
        leases: new Set(),
        retired: false,
        exited: server.died,
        end() {
          entry.retired = true;
          return server.process.end().then(() => server.died);
        },
      };
      return entry;
    });
  }

  async #recycleIfGrown(entry: Entry, instance: Instance, launchConfig: LaunchConfig): Promise<void> {
    const bytes = await instance.residentBytes();
    if (bytes < MAX_RESIDENT_BYTES || entry.retired) return;
    this.#options.log("recycling an OpenCode server", { megabytes: Math.round(bytes / 2 ** 20) });
    this.#retire(entry);
    this.warm(launchConfig);
  }

  #retire(entry: Entry): void {
    entry.retired = true;
    this.#rest(entry);
  }

  #rest(entry: Entry): void {
    if (entry.leases.size > 0) return;
    if (entry.retired) this.#processes.end(entry);
    else this.#processes.release(entry);
  }
}
