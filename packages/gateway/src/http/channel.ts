import type { ServerResponse } from "node:http";

/** Pi and OpenCode give up after five minutes without a byte. */
const PING_MS = 10_000;

/**
 * The way back to the client. The headers wait for the first event or ping, so that an early failure still gets a
 * status of its own.
 */
export class Channel {
  readonly #response: ServerResponse;
  readonly #controller = new AbortController();
  #pending = "";

  constructor(response: ServerResponse) {
    this.#response = response;
    response.once("close", () => response.writableEnded || this.#controller.abort());
  }

  /** Aborts when the client hangs up. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  get streaming(): boolean {
    return this.#response.headersSent;
  }

  /** From now on, the client hears something however long the server takes. */
  keepAlive(): void {
    const timer = setInterval(() => {
      this.#pending += ": ping\n\n";
      this.#write();
    }, PING_MS);
    this.#response.once("close", () => clearInterval(timer));
  }

  /** Queues an event until the next flush. */
  event(event: object | string, name?: string): void {
    const data = typeof event === "string" ? event : JSON.stringify(event);
    this.#pending += `${name ? `event: ${name}\n` : ""}data: ${data}\n\n`;
  }

  /** Returns a promise only if the client is behind. It resolves when the client has caught up or gone. */
  flush(): Promise<void> | undefined {
    const response = this.#response;
    this.#write();
    if (!response.writableNeedDrain) return undefined;
    return new Promise((resolve) => {
      const done = (): void => {
        response.off("drain", done).off("close", done);
        resolve();
      };
      response.on("drain", done).on("close", done);
    });
  }

  end(): void {
    this.#open();
    this.#response.end(this.#pending);
  }

  json(status: number, body: object): void {
    // The OpenAI and Anthropic clients would otherwise retry on top of the gateway.
    this.#response.statusCode = status;
    this.#response.setHeader("content-type", "application/json").setHeader("x-should-retry", "false");
    this.#response.end(JSON.stringify(body));
  }

  #write(): void {
    if (!this.#pending || this.#response.writableEnded) return;
    this.#open();
    // Left to itself, Node would hold this until the next tick, behind the judging of a reply that came all at once.
    this.#response.cork();
    this.#response.write(this.#pending);
    this.#response.uncork();
    this.#pending = "";
  }

  #open(): void {
    if (!this.streaming)
      this.#response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-cache" });
  }
}
