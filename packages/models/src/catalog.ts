import { type AgentModel, type Environment, type Failure, splitModelName, type WireProtocol } from "@aos/protocol";
import { rulesOut } from "./models/entry.ts";
import { resolveModel } from "./models/resolve.ts";
import { routeTo } from "./models/route.ts";
import { type CatalogOptions, Parts } from "./parts.ts";
import type { Route } from "./route.ts";
import { obstacle } from "./probe/obstacle.ts";
import type { ModelRequest, Resolution, UsageRecord } from "./types.ts";
import { OUTAGES } from "./usage/ledger.ts";
import { keepPriceBasis } from "./usage/price-basis.ts";

/** A change is seen at the next read in any case. The watchers only report a broken file sooner, so they can wait. */
const WATCH_DELAY_MS = 1000;

/** What running a turn needs of the catalog. With warm caches, nothing here waits for the disk or the network. */
export class Catalog {
  readonly parts: Parts;
  readonly #watchTimer: NodeJS.Timeout;
  /** The latest caller's, for the methods that take none. */
  #env: Environment;

  constructor(options: CatalogOptions) {
    this.parts = new Parts(options);
    this.#env = options.env;
    this.#watchTimer = setTimeout(
      () => this.parts.registry.watch((message) => options.onProblem(message)),
      WATCH_DELAY_MS,
    ).unref();
  }

  /** Picks a turn's model, with no model call. Throws a Refusal that says why none can be used, and what to do. */
  async resolve(request: ModelRequest): Promise<Resolution> {
    const [resolution] = await Promise.all([resolveModel(this.parts, request), this.parts.registry.learnStoredKeys()]);
    this.#env = request.env;
    return resolution;
  }

  /**
   * Throws a Refusal likewise. `$NAME` keys are looked up in `env`, the caller's. Where the server takes the client's
   * own protocol too, the route has that one, so that nothing is translated.
   */
  route(provider: string, model: string, env: Environment, clientProtocol?: WireProtocol): Promise<Route> {
    return routeTo(this.parts, provider, model, env, clientProtocol);
  }

  /** Every usable model. Never waits for a server. Gives the same array until something changes. */
  agentModels(): readonly AgentModel[] {
    return this.parts.inventory.agentModels(this.#env);
  }

  /** The enabled chat models that the user added, but for the leader. */
  teamOf(leader: string): { name: string; roleHint: string | null; local: boolean }[] {
    const entries = this.parts.inventory.entries(this.#env);
    return [...this.parts.store.choices().models.keys()]
      .flatMap((name) => entries.get(name)?.model ?? [])
      .filter(({ name, added, capabilities }) => added && capabilities.tools && name !== leader)
      .filter(({ obstacle }) => !rulesOut(obstacle) && obstacle?.kind !== "no_key")
      .map(({ name, settings, local }) => ({ name, roleHint: settings.roleHint ?? null, local }));
  }

  /** The caller's environment without any key. */
  withoutKeys(env: Environment): Environment {
    return this.parts.secrets.strip(env, this.parts.registry.keyVariables(env));
  }

  /** Every key that is known so far, to hide them in events and the log. The same array until one is added. */
  secrets(): readonly string[] {
    return this.parts.secrets.known;
  }

  hasDefault(): boolean {
    return [...this.parts.store.choices().models.values()].some(({ isDefault }) => isDefault);
  }

  pinOf(sessionId: string): string | null {
    return this.parts.store.pinOf(sessionId);
  }

  /** Null removes the pin. */
  setPin(sessionId: string, model: string | null): void {
    this.parts.store.setPin(sessionId, model);
  }

  recordUsage(record: UsageRecord): void {
    const { inventory, ledger, trackRecord } = this.parts;
    ledger.recordUsage(record, this.parts.isLocal(record.model, this.#env));
    keepPriceBasis(this.parts, record.model, this.#env);
    const provider = inventory.findProvider(splitModelName(record.model).provider, this.#env);
    if (!provider) return;
    // The server has answered, so its key works.
    trackRecord.noteConfiguredKey(provider);
    trackRecord.clear(provider.name);
  }

  /** A request failed for good. The provider's state follows, so that lists and the doctor show it. */
  recordFailure(model: string, { reason, refused, outage, message }: Failure, env: Environment): void {
    const { inventory, prober, trackRecord } = this.parts;
    const { provider, endpoint } = inventory.entries(env).get(model) ?? {};
    if (!provider || !endpoint) return;
    const keyTrouble = endpoint.key ? "key_rejected" : "no_key";
    if (refused) trackRecord.refused(provider, model, obstacle(refused === "key" ? keyTrouble : "no_credit", message));
    if (refused || !OUTAGES.has(reason)) return;
    if (outage) trackRecord.setFailure(provider.name, { model, message });
    // Where a probe sees the outage, a probe will also see its end.
    void prober.probeNow(provider, endpoint, env).then((answer) => {
      if (answer.obstacle) trackRecord.setFailure(provider.name, undefined);
    });
  }

  /** Drops its pin, and keeps its title for the reports of usage. */
  forgetSession(sessionId: string, title: string): void {
    this.setPin(sessionId, null);
    this.parts.ledger.keepTitle(sessionId, title);
  }

  recordRepair(model: string, kind: string, sessionId: string | null): void {
    this.parts.ledger.count({ model, sessionId: sessionId ?? "", subject: "repair", kind });
  }

  /** `reason` is null unless the turn ended early. */
  recordTurn(model: string, reason: string | null, sessionId: string): void {
    this.parts.ledger.count({ model, sessionId, subject: "turn", kind: "" });
    if (reason) this.parts.ledger.count({ model, sessionId, subject: "early_end", kind: reason });
  }

  /** An error of the server showed the model's real window. */
  learnWindow(model: string, contextWindow: number): void {
    this.parts.inventory.learnWindow(model, contextWindow);
  }

  async close(): Promise<void> {
    clearTimeout(this.#watchTimer);
    this.parts.prober.close();
    await this.parts.registry.close();
  }
}
