import type { Driver, DriverOptions } from "@aos/drivers";
import type { AgentName } from "@aos/protocol";

const FACTORIES: Record<AgentName, () => Promise<(options: DriverOptions) => Driver>> = {
  pi: async () => (await import("@aos/drivers/pi")).createPiDriver,
  opencode: async () => (await import("@aos/drivers/opencode")).createOpenCodeDriver,
};

/** Loads each agent's driver when it is first needed. */
export class Drivers {
  readonly #options: () => DriverOptions;
  readonly #loading = new Map<AgentName, Promise<Driver>>();
  readonly #loaded = new Map<string, Driver>();

  constructor(options: () => DriverOptions) {
    this.#options = options;
  }

  get(agent: AgentName): Promise<Driver> {
    const driver = this.#loading.get(agent) ?? this.#load(agent);
    this.#loading.set(agent, driver);
    return driver;
  }

  /** The driver whose harness sends this method. */
  serving(method: string): Driver | undefined {
    return this.#loaded.get(method.slice(0, method.indexOf(".")));
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#loading.values()].map(async (driver) => (await driver).close()));
  }

  async #load(agent: AgentName): Promise<Driver> {
    const driver = (await FACTORIES[agent]())(this.#options());
    this.#loaded.set(agent, driver);
    return driver;
  }
}
