import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { type Environment, messageOf } from "@aos/protocol";
import { openAccess } from "../keys/access.ts";
import type { KnownKeys } from "../keys/secrets.ts";
import { isLocal } from "../providers/address.ts";
import type { Endpoint, ProviderDefinition } from "../providers/definition.ts";
import type { Presets } from "../providers/presets.ts";
import type { CatalogStore } from "../store.ts";
import { noOllama, obstacle, serverObstacle, noAnswer } from "./obstacle.ts";
import { probeServer } from "./probe-server.ts";
import { type ServerInfo, ProbeFailure, Probe } from "./probe.ts";

/** A local server may have been restarted with another model since the last message, and is quick to ask. */
const LOCAL = { freshMs: 1000, limitMs: 5000 };
const CLOUD = { freshMs: 10 * 60_000, limitMs: 15_000 };
const RECENT_MS = 30_000;
const CLOUD_FAILURE_FRESH_MS = 10_000;

interface CachedProbe {
  serverInfo?: ServerInfo;
  at: number;
  restartedAt?: number;
  /** The last probe timed out, so nobody waits for the next one. */
  silent?: boolean;
  askedWith?: unknown[];
  pending?: { since: number; serverInfo: Promise<ServerInfo>; hasAnswered?: boolean };
}

/** Keeps what each server last said, also across restarts, and asks again when that is stale. */
export class Prober {
  /** Rises whenever a server says something new. */
  version = 0;
  readonly #cache = new Map<string, CachedProbe>();
  readonly #closing = new AbortController();
  readonly #store: CatalogStore;
  readonly #secrets: KnownKeys;
  readonly #presets: Presets;

  constructor(store: CatalogStore, secrets: KnownKeys, presets: Presets) {
    this.#store = store;
    this.#secrets = secrets;
    this.#presets = presets;
  }

  last(provider: ProviderDefinition, endpoint: Endpoint): ServerInfo | undefined {
    return this.#of(provider, endpoint).serverInfo;
  }

  isRecent(provider: ProviderDefinition, endpoint: Endpoint): boolean {
    return Date.now() - this.#of(provider, endpoint).at < RECENT_MS;
  }

  /** When it was last found down, or serving other windows: the signs of a restart. */
  restartedAt(provider: ProviderDefinition, endpoint: Endpoint): number {
    return this.#of(provider, endpoint).restartedAt ?? 0;
  }

  /**
   * Probes again if the cache is stale, and waits until that probe is `waitMs` old. So a silent server costs the wait
   * once, not once for each caller, and a late answer is still cached. A server that has begun to answer is awaited.
   */
  async refresh(provider: ProviderDefinition, endpoint: Endpoint, env: Environment, waitMs: number): Promise<void> {
    const known = this.#of(provider, endpoint);
    const timing = timingOf(provider, endpoint);
    const failedFreshMs =
      timing === LOCAL || known.serverInfo?.obstacle?.kind === "no_key" ? 0 : CLOUD_FAILURE_FRESH_MS;
    const freshMs = known.serverInfo?.obstacle ? failedFreshMs : timing.freshMs;
    const sameKey = keyOf(endpoint, env).every((part, index) => part === known.askedWith?.[index]);
    if (sameKey && Date.now() - known.at < freshMs) return;
    if (!known.pending || !sameKey) void this.probeNow(provider, endpoint, env);
    const { pending } = known;
    if (!pending || known.silent || waitMs === 0) return;
    await Promise.race([
      pending.serverInfo,
      setTimeout(Math.max(0, pending.since + waitMs - Date.now()), undefined, { ref: false }),
    ]);
    if (pending.hasAnswered) await pending.serverInfo;
    if (known.serverInfo) return;
    known.serverInfo = { models: null, obstacle: noAnswer(provider.name, endpoint.baseUrl) };
    this.version++;
  }

  /** Never rejects. */
  probeNow(provider: ProviderDefinition, endpoint: Endpoint, env: Environment): Promise<ServerInfo> {
    const known = this.#of(provider, endpoint);
    const onAnswer = (): void => {
      if (known.pending?.serverInfo === serverInfo) known.pending.hasAnswered = true;
    };
    const serverInfo: Promise<ServerInfo> = this.ask(provider, endpoint, env, onAnswer).then((answer) => {
      if (known.pending?.serverInfo !== serverInfo) return answer;
      known.silent = Date.now() - known.pending.since > timingOf(provider, endpoint).limitMs * 0.9;
      this.keep(provider, endpoint, env, answer);
      return answer;
    });
    known.askedWith = keyOf(endpoint, env);
    known.pending = { since: Date.now(), serverInfo };
    return serverInfo;
  }

  /** Probes without caching the result, since the provider may be one that is only being tried out. */
  async ask(
    provider: ProviderDefinition,
    endpoint: Endpoint,
    env: Environment,
    onAnswer?: () => void,
  ): Promise<ServerInfo> {
    const previous = this.last(provider, endpoint);
    const before = { models: null, ...previous };
    const access = await openAccess(provider, endpoint, env, this.#secrets).catch(messageOf);
    if (typeof access === "string") return { ...before, obstacle: obstacle("no_key", access) };
    const signal = AbortSignal.any([this.#closing.signal, AbortSignal.timeout(timingOf(provider, endpoint).limitMs)]);
    try {
      return await probeServer(
        new Probe(access, signal, onAnswer),
        provider,
        previous,
        this.#presets.named("openrouter"),
      );
    } catch (failure) {
      if (provider.source === "detected") return { ...before, obstacle: noOllama(endpoint.baseUrl) };
      if (!(failure instanceof ProbeFailure))
        return { ...before, obstacle: obstacle("unreachable", messageOf(failure)) };
      const subject = { ...access, provider: provider.name };
      return { ...before, obstacle: serverObstacle(failure.error, subject, (text) => this.#secrets.mask(text)) };
    }
  }

  keep(provider: ProviderDefinition, endpoint: Endpoint, env: Environment, serverInfo: ServerInfo): void {
    const known = this.#of(provider, endpoint);
    Object.assign(known, { at: Date.now(), askedWith: keyOf(endpoint, env), pending: undefined });
    if (isDeepStrictEqual(known.serverInfo, serverInfo)) return;
    const down = serverInfo.obstacle?.kind === "unreachable" || serverInfo.obstacle?.kind === "not_detected";
    if (down || windowsOf(serverInfo) !== windowsOf(known.serverInfo)) known.restartedAt = known.at;
    known.serverInfo = serverInfo;
    this.version++;
    if (!serverInfo.obstacle) this.#store.writeCached(cacheKeyOf(provider, endpoint), serverInfo);
  }

  close(): void {
    this.#closing.abort();
  }

  #of(provider: ProviderDefinition, endpoint: Endpoint): CachedProbe {
    const subject = cacheKeyOf(provider, endpoint);
    const known = this.#cache.get(subject) ?? { serverInfo: this.#store.readCached<ServerInfo>(subject), at: 0 };
    this.#cache.set(subject, known);
    return known;
  }
}

function timingOf({ atVendor }: ProviderDefinition, { baseUrl }: Endpoint): typeof LOCAL {
  return !atVendor && isLocal(baseUrl) ? LOCAL : CLOUD;
}

/** What decides the key. One that a config takes from a variable differs from caller to caller. */
function keyOf({ key }: Endpoint, env: Environment): unknown[] {
  return [key, ...(key?.variables ?? []).map((name) => env[name])];
}

function windowsOf(serverInfo: ServerInfo | undefined): string {
  return [serverInfo?.anyModel, ...(serverInfo?.models ?? [])].flatMap((model) => model?.contextWindow ?? []).join();
}

function cacheKeyOf({ name, source }: ProviderDefinition, { baseUrl }: Endpoint): string {
  return `${source} ${name} ${baseUrl}`;
}
