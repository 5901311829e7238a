import type { Driver, DriverOptions, Profile } from "@aos/drivers";
import { allAgents, builtInAgent } from "@aos/drivers/agents";
import { type AgentName, type Mode, Refusal, type Role, type Settings } from "@aos/protocol";

/** The agents that this worker can run. Each one's driver is loaded when it is first needed. */
export class Agents {
  readonly #settings: () => Settings;
  readonly #options: () => DriverOptions;
  readonly #loading = new Map<AgentName, Promise<Driver>>();
  readonly #loaded = new Map<AgentName, Driver>();

  constructor(settings: () => Settings, options: () => DriverOptions) {
    this.#settings = settings;
    this.#options = options;
  }

  get profiles(): Profile[] {
    return allAgents(this.#settings());
  }

  find(agent: AgentName): Profile | undefined {
    return this.profiles.find(({ name }) => name === agent);
  }

  profile(agent: AgentName): Profile {
    const profile = this.find(agent);
    if (profile) return profile;
    const names = this.profiles.map(({ name }) => name).join(", ");
    throw new Refusal(`There is no agent ${agent}. The agents are ${names}.`, "invalid", "agent");
  }

  /** Refuses a mode or a role that aos could not hold this agent to. */
  refuseUnenforceable(agent: AgentName, { mode, role }: { mode?: Mode; role?: Role }): void {
    const { title, cannotEnforce } = this.profile(agent);
    if (role === "analyst" && cannotEnforce.analyst) {
      throw new Refusal(`${title} cannot be an analyst. ${cannotEnforce.analyst}`, "invalid", "role");
    }
    if (mode && cannotEnforce[mode]) {
      throw new Refusal(`${title} cannot run in the mode ${mode}. ${cannotEnforce[mode]}`, "invalid", "mode");
    }
  }

  async driver(agent: AgentName): Promise<Driver> {
    const driver = this.#loading.get(agent) ?? this.#load(this.profile(agent));
    this.#loading.set(agent, driver);
    return driver;
  }

  /** The driver whose harness sends this method. */
  serving(method: string): Driver | undefined {
    const agent = method.slice(0, method.indexOf("."));
    // An agent from the settings has no harness, and may be called "sessions".
    return builtInAgent(agent) && this.#loaded.get(agent);
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#loading.values()].map(async (driver) => (await driver).close()));
  }

  async #load(profile: Profile): Promise<Driver> {
    const driver = await profile.loadDriver(this.#options());
    this.#loaded.set(profile.name, driver);
    return driver;
  }
}
