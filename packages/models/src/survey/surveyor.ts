import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { type Environment, messageOf } from "@aos/protocol";
import { openAccess } from "../keys/access.ts";
import type { Secrets } from "../keys/secrets.ts";
import { isLocal } from "../providers/address.ts";
import type { Endpoint, ProviderDefinition } from "../providers/definition.ts";
import type { Presets } from "../providers/presets.ts";
import type { Store } from "../store.ts";
import { noOllama, obstacle, serverObstacle, silence } from "./obstacle.ts";
import { surveyServer } from "./survey-server.ts";
import { type Survey, SurveyFailure, Visit } from "./survey.ts";

/** A local server may have been restarted with another model since the last message, and is quick to ask. */
const LOCAL = { freshMs: 1000, limitMs: 5000 };
const CLOUD = { freshMs: 10 * 60_000, limitMs: 15_000 };
const RECENT_MS = 30_000;
const CLOUD_FAILURE_FRESH_MS = 10_000;

interface Knowledge {
  survey?: Survey;
  at: number;
  restartedAt?: number;
  /** It let the last question time out, so nobody waits for the next. */
  silent?: boolean;
  askedWith?: unknown[];
  pending?: { since: number; survey: Promise<Survey>; signsOfLife?: boolean };
}

/** Keeps what each server last said, also across restarts, and asks again when that is stale. */
export class Surveyor {
  /** Rises whenever a server says something new. */
  version = 0;
  readonly #knowledge = new Map<string, Knowledge>();
  readonly #closing = new AbortController();
  readonly #store: Store;
  readonly #secrets: Secrets;
  readonly #presets: Presets;

  constructor(store: Store, secrets: Secrets, presets: Presets) {
    this.#store = store;
    this.#secrets = secrets;
    this.#presets = presets;
  }

  last(provider: ProviderDefinition, endpoint: Endpoint): Survey | undefined {
    return this.#of(provider, endpoint).survey;
  }

  isRecent(provider: ProviderDefinition, endpoint: Endpoint): boolean {
    return Date.now() - this.#of(provider, endpoint).at < RECENT_MS;
  }

  /** When it was last found down, or serving other windows: the signs of a restart. */
  restartedAt(provider: ProviderDefinition, endpoint: Endpoint): number {
    return this.#of(provider, endpoint).restartedAt ?? 0;
  }

  /**
   * Asks again if what is known is stale, and waits until the question is `patienceMs` old. So a silent server costs
   * that wait once, not once for each caller, and a later answer still counts. One that has begun to answer is heard out.
   */
  async refresh(provider: ProviderDefinition, endpoint: Endpoint, env: Environment, patienceMs: number): Promise<void> {
    const known = this.#of(provider, endpoint);
    const pace = paceOf(provider, endpoint);
    const failedFreshMs = pace === LOCAL || known.survey?.obstacle?.kind === "no_key" ? 0 : CLOUD_FAILURE_FRESH_MS;
    const freshMs = known.survey?.obstacle ? failedFreshMs : pace.freshMs;
    const sameKey = keyOf(endpoint, env).every((part, index) => part === known.askedWith?.[index]);
    if (sameKey && Date.now() - known.at < freshMs) return;
    if (!known.pending || !sameKey) void this.askNow(provider, endpoint, env);
    const { pending } = known;
    if (!pending || known.silent || patienceMs === 0) return;
    await Promise.race([
      pending.survey,
      setTimeout(Math.max(0, pending.since + patienceMs - Date.now()), undefined, { ref: false }),
    ]);
    if (pending.signsOfLife) await pending.survey;
    if (known.survey) return;
    known.survey = { models: null, obstacle: silence(provider.name, endpoint.baseUrl) };
    this.version++;
  }

  /** Never rejects. */
  askNow(provider: ProviderDefinition, endpoint: Endpoint, env: Environment): Promise<Survey> {
    const known = this.#of(provider, endpoint);
    const onAnswer = (): void => {
      if (known.pending?.survey === survey) known.pending.signsOfLife = true;
    };
    const survey: Promise<Survey> = this.ask(provider, endpoint, env, onAnswer).then((answer) => {
      if (known.pending?.survey !== survey) return answer;
      known.silent = Date.now() - known.pending.since > paceOf(provider, endpoint).limitMs * 0.9;
      this.keep(provider, endpoint, env, answer);
      return answer;
    });
    known.askedWith = keyOf(endpoint, env);
    known.pending = { since: Date.now(), survey };
    return survey;
  }

  /** Asks, and keeps nothing: the provider may be one that is only being tried. */
  async ask(
    provider: ProviderDefinition,
    endpoint: Endpoint,
    env: Environment,
    onAnswer?: () => void,
  ): Promise<Survey> {
    const previous = this.last(provider, endpoint);
    const before = { models: null, ...previous };
    const access = await openAccess(provider, endpoint, env, this.#secrets).catch(messageOf);
    if (typeof access === "string") return { ...before, obstacle: obstacle("no_key", access) };
    const signal = AbortSignal.any([this.#closing.signal, AbortSignal.timeout(paceOf(provider, endpoint).limitMs)]);
    try {
      return await surveyServer(
        new Visit(access, signal, onAnswer),
        provider,
        previous,
        this.#presets.named("openrouter"),
      );
    } catch (failure) {
      if (provider.source === "detected") return { ...before, obstacle: noOllama(endpoint.baseUrl) };
      if (!(failure instanceof SurveyFailure))
        return { ...before, obstacle: obstacle("unreachable", messageOf(failure)) };
      const subject = { ...access, provider: provider.name };
      return { ...before, obstacle: serverObstacle(failure.error, subject, (text) => this.#secrets.mask(text)) };
    }
  }

  keep(provider: ProviderDefinition, endpoint: Endpoint, env: Environment, survey: Survey): void {
    const known = this.#of(provider, endpoint);
    Object.assign(known, { at: Date.now(), askedWith: keyOf(endpoint, env), pending: undefined });
    if (isDeepStrictEqual(known.survey, survey)) return;
    const down = survey.obstacle?.kind === "unreachable" || survey.obstacle?.kind === "not_detected";
    if (down || windowsOf(survey) !== windowsOf(known.survey)) known.restartedAt = known.at;
    known.survey = survey;
    this.version++;
    if (!survey.obstacle) this.#store.remember(subjectOf(provider, endpoint), survey);
  }

  close(): void {
    this.#closing.abort();
  }

  #of(provider: ProviderDefinition, endpoint: Endpoint): Knowledge {
    const subject = subjectOf(provider, endpoint);
    const known = this.#knowledge.get(subject) ?? { survey: this.#store.recall<Survey>(subject), at: 0 };
    this.#knowledge.set(subject, known);
    return known;
  }
}

function paceOf({ atVendor }: ProviderDefinition, { baseUrl }: Endpoint): typeof LOCAL {
  return !atVendor && isLocal(baseUrl) ? LOCAL : CLOUD;
}

/** What decides the key. One that a config takes from a variable differs from caller to caller. */
function keyOf({ key }: Endpoint, env: Environment): unknown[] {
  return [key, ...(key?.variables ?? []).map((name) => env[name])];
}

function windowsOf(survey: Survey | undefined): string {
  return [survey?.anyModel, ...(survey?.models ?? [])].flatMap((model) => model?.contextWindow ?? []).join();
}

function subjectOf({ name, source }: ProviderDefinition, { baseUrl }: Endpoint): string {
  return `${source} ${name} ${baseUrl}`;
}
