import type { DriverOptions } from "../../driver.ts";
import type { Blueprint } from "../config/blueprint.ts";
import type { Instance } from "./instance.ts";
import { Server } from "./server.ts";
import type { Switchboard } from "./switchboard.ts";

/** A server starts at 300 to 500 MB, and grows with each turn and folder. */
const MAX_RESIDENT_BYTES = 1200 * 2 ** 20;
/** Trusted projects and the others can't share one, nor can local models and a vendor's. */
const MAX_IDLE_SERVERS = 2;

/** A run's hold on a server. */
export interface Lease extends Disposable {
  instance: Promise<Instance>;
  /** Kills what the run's tools left behind, unless that can't be told from the tools of another run. */
  killTools(): void;
  /** The server is to end as soon as no other run needs it. */
  condemn(): void;
  /** Makes sure that the server is gone, and says how it went. */
  death(): Promise<Error>;
}

interface Entry {
  server: Server;
  leases: Set<{ shared: boolean }>;
  retired: boolean;
  idleTimer?: NodeJS.Timeout;
}

/** Keeps a server warm for each kind of launch, and ends those that are idle, outdated or grown. */
export class ServerPool {
  readonly #options: DriverOptions;
  readonly #switchboard: Switchboard;
  /** The one used last is last. */
  readonly #entries = new Set<Entry>();
  #closed = false;

  constructor(options: DriverOptions, switchboard: Switchboard) {
    this.#options = options;
    this.#switchboard = switchboard;
  }

  warm(blueprint: Blueprint): void {
    const entry = this.#entryFor(blueprint);
    entry.server.enter(blueprint).catch(() => this.#retire(entry));
    entry.server.leave(blueprint.launch.cwd);
    this.#rest(entry);
  }

  lease(blueprint: Blueprint): Lease {
    const entry = this.#entryFor(blueprint);
    const { server, leases } = entry;
    const hold = { shared: false };
    leases.add(hold);
    for (const each of leases) each.shared ||= leases.size > 1;
    clearTimeout(entry.idleTimer);
    const instance = server.enter(blueprint);
    const tools = server.process.watchTools();
    // OpenCode remembers that a folder failed to load.
    instance.catch(() => this.#retire(entry));

    return {
      instance,
      killTools() {
        if (leases.has(hold) && !hold.shared) tools.kill();
      },
      condemn: () => this.#retire(entry),
      death: () => server.process.end().then(() => server.died),
      [Symbol.dispose]: () => {
        tools.stop();
        leases.delete(hold);
        server.leave(blueprint.launch.cwd);
        this.#rest(entry);
        instance.then((each) => this.#recycleIfGrown(entry, each, blueprint)).catch(() => undefined);
      },
    };
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#entries].map(({ server }) => server.process.end().then(() => server.died)));
  }

  #entryFor(blueprint: Blueprint): Entry {
    if (this.#closed) throw new Error("The worker is stopping.");
    const known = [...this.#entries].find(({ server, retired }) => !retired && server.key === blueprint.processKey);
    if (known?.server.canServe(blueprint)) {
      this.#entries.delete(known);
      this.#entries.add(known);
      return known;
    }
    if (known) this.#retire(known);
    const idle = [...this.#entries].filter(({ leases, retired }) => leases.size === 0 && !retired);
    for (const entry of idle.slice(0, 1 - MAX_IDLE_SERVERS)) this.#retire(entry);

    const server = new Server(blueprint, this.#options, this.#switchboard);
    const entry: Entry = { server, leases: new Set(), retired: false };
    this.#entries.add(entry);
    void server.died.then(() => {
      clearTimeout(entry.idleTimer);
      this.#entries.delete(entry);
    });
    return entry;
  }

  async #recycleIfGrown(entry: Entry, instance: Instance, blueprint: Blueprint): Promise<void> {
    const bytes = await instance.residentBytes();
    if (bytes < MAX_RESIDENT_BYTES || entry.retired) return;
    this.#options.log("recycling an OpenCode server", { megabytes: Math.round(bytes / 2 ** 20) });
    this.#retire(entry);
    this.warm(blueprint);
  }

  #retire(entry: Entry): void {
    entry.retired = true;
    this.#rest(entry);
  }

  #rest(entry: Entry): void {
    clearTimeout(entry.idleTimer);
    if (entry.leases.size > 0) return;
    if (entry.retired) void entry.server.process.end();
    else entry.idleTimer = setTimeout(() => this.#retire(entry), this.#options.settings().worker.agentIdleMs).unref();
  }
}
