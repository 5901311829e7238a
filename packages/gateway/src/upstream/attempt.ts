import type { IncomingMessage, OutgoingHttpHeaders } from "node:http";
import { classifyNetworkError, classifyResponse, MAX_ERROR_BYTES, readBody, sendRequest } from "@aos/models";
import type { Exchange } from "../exchange.ts";
import { cutOff, observed, sentBy, type UpstreamError } from "./upstream-error.ts";

const ALIVE_REPORT_MS = 250;
/** How long the usage may follow the finish reason. */
const USAGE_WAIT_MS = 2000;

/** One request upstream. It holds a slot, keeps the time limits, and is closed when the exchange is. */
export class Attempt {
  readonly #exchange: Exchange;
  readonly #controller = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #timeout: UpstreamError | undefined;
  #streaming = false;
  #whole = false;
  #reportedAt = -Infinity;

  constructor(exchange: Exchange) {
    this.#exchange = exchange;
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Whatever goes wrong on the wire comes out as an UpstreamError. */
  async run(work: () => Promise<void>): Promise<void> {
    const exchange = this.#exchange;
    const { queue, signal, route, settings } = exchange;
    if (queue && !queue.take()) {
      exchange.report({ type: "queued" });
      await queue.wait(exchange.client, signal);
    }
    const close = (): void => this.#controller.abort();
    signal.addEventListener("abort", close);
    try {
      signal.throwIfAborted();
      exchange.report({ type: "waiting" });
      this.#limit(route.firstResponseMs ?? settings.timeouts.firstResponseMs, "sent no reply", "firstResponseMs");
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
  async post(path: string, body: string | Buffer, headers?: OutgoingHttpHeaders): Promise<IncomingMessage> {
    const { route } = this.#exchange;
    const response = await sendRequest(route.baseUrl + path, route, { body, headers, signal: this.signal });
    const { statusCode: status = 0 } = response;
    if (status < 300) return response;
    throw sentBy(
      classifyResponse({ status, headers: response.headers, body: await readBody(response, MAX_ERROR_BYTES) }),
    );
  }

  /** A part of the reply came. Headers and pings don't count: a server may send them before it has read the prompt. */
  alive(): void {
    if (this.#streaming || this.#whole) this.#timer?.refresh();
    else this.#limitSilence();
    this.#streaming = true;
    const now = performance.now();
    if (now - this.#reportedAt < ALIVE_REPORT_MS) return;
    this.#reportedAt = now;
    this.#exchange.report({ type: "alive" });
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
