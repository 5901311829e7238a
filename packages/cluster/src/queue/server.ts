import { once } from "node:events";
import { ChangeSignal, messageOf, Refusal } from "@aos/protocol";
import { Redis } from "ioredis";

export const PREFIX = "aos";

const NEWS = `${PREFIX}:news`;
const RETRY_MS = 500;
const FIRST_CONTACT_MS = 10_000;
/** For a server that has worked, and may be restarting. */
const RETURN_MS = 30_000;

/** The Redis or Valkey server. While it is away, commands wait, and are sent when it is back. */
export class QueueServer {
  readonly redis: Redis;
  /** Without its login. */
  readonly address: string;
  /** Announces each piece of news, and each return of the server, after which anything may have changed. */
  readonly changes: ChangeSignal = new ChangeSignal();
  readonly #subscriber: Redis;
  readonly #listeners = new Set<(sessionId?: string) => void>();
  #problem = "it has not answered";
  #hasWorked = false;

  constructor(url: URL) {
    this.address = `${url.protocol}//${url.host}${url.pathname}`;
    this.redis = new Redis(url.href, { maxRetriesPerRequest: null, retryStrategy: () => RETRY_MS, keepAlive: 10_000 });
    this.redis.setMaxListeners(0);
    this.redis.on("error", (error: NodeJS.ErrnoException) => (this.#problem = error.message || (error.code ?? "")));
    this.redis.on("ready", () => {
      this.#hasWorked = true;
      this.#problem = "the connection was lost";
      this.#tell();
      this.redis.once("close", () => setImmediate(() => this.#tell()));
    });
    // Its status changes just after this event.
    this.redis.on("close", () => setImmediate(() => this.changes.announce()));
    this.#subscriber = this.redis.duplicate();
    this.#subscriber.on("error", () => {}).on("message", (_channel, sessionId: string) => this.#tell(sessionId));
    // It subscribes only once connected, because a refused login fails every command that was waiting to be sent.
    this.#subscriber.on("ready", () => void this.#subscriber.subscribe(NEWS).catch(() => {}));
  }

  /** Why it cannot be used just now. */
  get outage(): string | undefined {
    if (this.redis.status === "ready") return undefined;
    return `The queue at ${this.address} is out of reach: ${this.#problem.replace(/\.$/, "")}.`;
  }

  /** It has worked, and is away now. */
  get isLost(): boolean {
    return this.#hasWorked && this.outage !== undefined;
  }

  async ready(): Promise<void> {
    if (this.#hasWorked) await this.changes.until(() => !this.outage, RETURN_MS);
    else {
      await once(this.redis, "ready", { signal: AbortSignal.timeout(FIRST_CONTACT_MS) }).catch(() => {});
    }
    if (this.outage) throw new Refusal(this.outage, "unavailable");
  }

  /** Gives undefined if the server goes away first, since the read itself would wait until the server is back. */
  async unlessAway<Value>(reading: Promise<Value>): Promise<Value | undefined> {
    const read = new AbortController();
    const away = this.changes.until(() => this.outage !== undefined, RETURN_MS, read.signal).then(() => undefined);
    return Promise.race([reading, away]).finally(() => read.abort());
  }

  /** For errors of the server's own, such as a full memory or a user who may not write. */
  refusal(error: unknown): unknown {
    if (!(error instanceof Error) || error.name !== "ReplyError") return error;
    return new Refusal(`The queue at ${this.address} refused: ${messageOf(error)}`, "unavailable");
  }

  /** Tells every machine that a task has changed. News can be lost, so nothing depends on it but speed. */
  publish(sessionId: string): void {
    this.redis.publish(NEWS, sessionId).catch(() => {});
  }

  /** With no id, any task may have changed. */
  listen(listener: (sessionId?: string) => void): Disposable {
    this.#listeners.add(listener);
    return { [Symbol.dispose]: () => void this.#listeners.delete(listener) };
  }

  /** Whether an accepted task outlives a crash of the server. */
  async hasAppendOnlyFile(): Promise<boolean> {
    return !(await this.redis.info("persistence").catch(() => "")).includes("aof_enabled:0");
  }

  close(): void {
    this.redis.disconnect();
    this.#subscriber.disconnect();
  }

  #tell(sessionId?: string): void {
    for (const listener of this.#listeners) listener(sessionId);
    this.changes.announce();
  }
}
