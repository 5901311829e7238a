import { setTimeout as sleep } from "node:timers/promises";
import { type Environment, type Machine, type Output, Refusal, type Session } from "@aos/protocol";
import type { LocalWorker } from "../local-worker.ts";
import type { SessionLocations } from "../session-locations.ts";
import { MachineLink } from "./link.ts";
import type { MachineAddress } from "./ssh.ts";

const WATCH = { limit: 100, waitMs: 25_000 };
const WATCH_PAUSE_MS = 250;

/** The other machines that the user added, and what is known here of the sessions on them. */
export class Machines {
  readonly #local: LocalWorker;
  readonly #locations: SessionLocations;
  readonly #links = new Map<string, MachineLink>();

  constructor(local: LocalWorker, locations: SessionLocations) {
    this.#local = local;
    this.#locations = locations;
    for (const address of local.facts.recall<MachineAddress[]>("machines") ?? []) this.#keep(address);
  }

  link(name: string): MachineLink {
    const link = this.#links.get(name);
    if (link) return link;
    throw new Refusal(`There is no machine "${name}". \`aos machines\` lists them.`, "not_found", "machine");
  }

  /** Tries all at once, and waits for none longer than `waitMs`. */
  async list(env: Environment, waitMs: number): Promise<Machine[]> {
    const links = [...this.#links.values()];
    await Promise.race([Promise.allSettled(links.map((link) => link.open(env))), sleep(waitMs)]);
    return links.map((link) => link.describe());
  }

  /** It is kept even if it cannot be reached now: it may be asleep. */
  async add(address: MachineAddress, env: Environment): Promise<Machine> {
    this.#links.get(address.name)?.close();
    const link = this.#keep(address);
    this.#save();
    await Promise.allSettled([link.open(env)]);
    return link.describe();
  }

  remove(name: string): void {
    this.link(name).close();
    this.#links.delete(name);
    this.#save();
    this.#locations.forgetPlace(name);
    this.#local.sessions.announce();
  }

  /** The sessions that were started on other machines from here, as last seen. It waits for no machine. */
  trackedSessions(env: Environment, limit: number): Pick<Output<"sessions.list">, "sessions" | "notices"> {
    const sessions = this.#locations.tracked(limit);
    const unfinished = sessions.filter(({ ending, state }) => !ending && state !== "idle");
    const atWork = new Set(unfinished.map(({ machine }) => machine));
    const links = [...this.#links.values()].filter(({ address }) => atWork.has(address.name));
    const notices = links.flatMap((link) => {
      link.open(env).catch(() => {});
      const { reason } = link.describe();
      return reason ? [`${reason} Its sessions are shown as they last stood.`] : [];
    });
    return { sessions, notices };
  }

  /** Takes in a session as its machine described it. */
  see(session: Session, machine: string): Session {
    const seen = { ...session, machine };
    for (const id of [session.sessionId, session.analystId]) if (id) this.#locations.note(id, machine);
    if (this.#locations.update(seen)) this.#local.sessions.announce();
    return seen;
  }

  close(): void {
    for (const link of this.#links.values()) link.close();
  }

  #keep(address: MachineAddress): MachineLink {
    const link = new MachineLink(address, (opened, env) => void this.#watch(opened, env).catch(() => {}));
    this.#links.set(address.name, link);
    return link;
  }

  #save(): void {
    const addresses = [...this.#links.values()].map(({ address }) => address);
    this.#local.facts.remember("machines", addresses);
  }

  /** Keeps the tracked sessions fresh, until the link drops. */
  async #watch(link: MachineLink, env: Environment): Promise<void> {
    const { peer } = await link.open(env);
    // The list of sessions has a notice while this machine is out of reach, so it changes now and when the link drops.
    const { sessions: local } = this.#local;
    local.announce();
    peer.closed.addEventListener("abort", () => local.announce());
    for (let afterVersion: number | undefined; ; await sleep(WATCH_PAUSE_MS)) {
      const request = { name: "sessions.list", input: { ...WATCH, afterVersion } };
      const { version, sessions } = (await peer.request("machines.relay", request)) as Output<"sessions.list">;
      for (const session of sessions) this.see(session, link.address.name);
      afterVersion = version;
    }
  }
}
