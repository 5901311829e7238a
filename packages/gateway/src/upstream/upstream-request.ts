import type { IncomingMessage } from "node:http";
import { classifyNetworkError, classifyResponse, MAX_ERROR_BYTES, readBody, sendRequest } from "@aos/models";
import type { Exchange } from "../exchange.ts";
import type { JsonObject } from "../json.ts";
import { cutOff, observed, sentBy, type UpstreamError } from "./upstream-error.ts";

const ALIVE_REPORT_MS = 250;
/** How long the usage may follow the finish reason. */
const USAGE_WAIT_MS = 2000;
/** Keep-alives stretch the longer time limit by this much at most, since a proxy may send them for a dead server. */
const KEEP_ALIVE_STRETCH = 3;

/** One request upstream. It holds a slot, keeps the time limits, and is closed when the exchange is. */
export class UpstreamRequest {
  readonly #exchange: Exchange;
  readonly #controller = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #timeout: UpstreamError | undefined;
  #streaming = false;
  #whole = false;
  /** When the request was sent, or the reply last grew. */
  #progressedAt = 0;
  #reportedAt = -Infinity;

  constructor(exchange: Exchange) {
    this.#exchange = exchange;
  }

  /** Whatever goes wrong on the wire comes out as an UpstreamError. */
  async run(work: () => Promise<void>): Promise<void> {
    const exchange = this.#exchange;
    const { queue, signal } = exchange;
    if (queue && !queue.take()) {
      exchange.report({ type: "queued" });
      await queue.wait(exchange.client, signal);
    }
    const close = (): void => this.#controller.abort();
    signal.addEventListener("abort", close);
    try {
      signal.throwIfAborted();
      exchange.report({ type: "waiting" });
      this.#progressedAt = performance.now();
      this.#limit(this.#firstResponseMs, "sent no reply", "firstResponseMs");
      await work();
    } catch (error) {
      close();
      signal.throwIfAborted();
      const broke = this.#timeout ?? (error instanceof Error && "code" in error ? fromNetwork(error) : undefined);
      if (!(broke && this.#whole)) throw broke ?? error;
    } finally {
      clearTimeout(this.#timer);
      signal.removeEventListener("abort", close);
      queue?.release();
    }
  }

  /** Resolves with a response that has a good status. */
  async post(path: string, json: JsonObject): Promise<IncomingMessage> {
    const { route, target, headers } = this.#exchange;
    const query = target.protocol === route.protocol ? target.query : "";
    // The client's headers may hold secrets too, so they go with the key, which follows no redirect to another origin.
    const access = { ...route, headers: { ...headers, ...route.headers } };
    // Given a string, Node would measure it, copy it behind the headers, and only then encode it.
    const body = Buffer.from(JSON.stringify(json));
    const response = await sendRequest(route.baseUrl + path + query, access, { body, signal: this.#controller.signal });
    const { statusCode: status = 0 } = response;
    if (status < 300) return response;
    const refusal = await readBody(response, MAX_ERROR_BYTES);
    throw sentBy(classifyResponse({ status, headers: response.headers, body: refusal, provider: route.provider }));
  }

  /** The reply grew. Only this starts the limit on silence: a server may send pings before it has read the prompt. */
  progressed(): void {
    if (this.#streaming || this.#whole) this.#timer?.refresh();
    else this.#limitSilence();
    this.#streaming = true;
    this.#progressedAt = performance.now();
    this.#reportAlive(this.#progressedAt);
  }

  /** Something came that is no content, as it does while a server withholds a long tool call. */
  keptAlive(): void {
    const now = performance.now();
    const waited = now - this.#progressedAt;
    const longerLimit = Math.max(this.#firstResponseMs, this.#exchange.settings.timeouts.silenceMs);
    if (this.#whole || waited > KEEP_ALIVE_STRETCH * longerLimit) return;
    this.#timer?.refresh();
    if (this.#streaming || waited > this.#firstResponseMs) this.#reportAlive(now);
  }

  /** Waits for a slow client, which is no silence of the server's. */
  async pause(until: Promise<unknown>): Promise<void> {
    clearTimeout(this.#timer);
    await until;
    this.#limitSilence();
  }

  /** The reply is whole, so a connection that breaks or stays open costs only its usage. */
  closeSoon(): void {
    this.#whole = true;
    this.#limit(USAGE_WAIT_MS, "did not end its stream", "silenceMs");
  }

  get #firstResponseMs(): number {
    return this.#exchange.route.firstResponseMs ?? this.#exchange.settings.timeouts.firstResponseMs;
  }

  #reportAlive(now: number): void {
    if (now - this.#reportedAt < ALIVE_REPORT_MS) return;
    this.#reportedAt = now;
    this.#exchange.report({ type: "alive" });
  }

  #limitSilence(): void {
    this.#limit(this.#exchange.settings.timeouts.silenceMs, "went silent in the middle of its reply", "silenceMs");
  }

  #limit(ms: number, what: string, setting: string): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timeout = observed("stalled", `${what} for ${ms / 1000} s. If it is only slow, raise timeouts.${setting}.`);
      this.#controller.abort();
    }, ms);
  }
}

function fromNetwork(thrown: Error): UpstreamError {
  const error = classifyNetworkError(thrown);
  return error.kind === "transient" ? cutOff() : sentBy(error);
}
