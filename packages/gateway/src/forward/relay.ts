import type { IncomingMessage } from "node:http";
import type { EventSourceMessage } from "eventsource-parser";
import type { Channel } from "../http/channel.ts";
import { type JsonObject, objectOf, parseObject } from "../json.ts";
import { MAX_REPLY_LENGTH } from "../limits.ts";
import type { Attempt } from "../upstream/attempt.ts";
import { readEvents } from "../upstream/read-events.ts";
import { garbled, inStream, tooLarge } from "../upstream/upstream-error.ts";
import type { Observed, Protocol } from "./protocol.ts";

/**
 * Passes one response on, event by event. Its opening waits for the first content, so that an early failure can still
 * be retried, and its close waits for `end`, so that the worker hears of the reply first.
 */
export class Relay {
  readonly observed: Observed = { begun: false, text: "", calls: "", tokens: null, closed: false };
  /** The client has a part of this reply. */
  passedOn = false;
  readonly #protocol: Protocol;
  readonly #channel: Channel;
  #held: EventSourceMessage[] = [];
  #whole: string | undefined;
  #size = 0;

  constructor(protocol: Protocol, channel: Channel) {
    this.#protocol = protocol;
    this.#channel = channel;
  }

  async read(attempt: Attempt, response: IncomingMessage, stream: boolean): Promise<void> {
    const body = await readEvents(response, {
      event: (event) => this.#take(event, attempt),
      flush: () => {
        const behind = this.#channel.flush();
        return behind && attempt.pause(behind);
      },
    });
    if (body === undefined) return;
    const reply = parseObject(body);
    if (stream || !reply || isError(reply)) throw inStream(body);
    for (const event of this.#protocol.eventsOf(reply)) this.#protocol.read(event, this.observed);
    this.#whole = body;
  }

  end(): void {
    if (this.#whole !== undefined) return this.#channel.json(200, this.#whole);
    this.#release();
    this.#channel.end();
  }

  #take(message: EventSourceMessage, attempt: Attempt): boolean {
    const { observed } = this;
    if (message.data === "[DONE]") return true;
    const event = parseObject(message.data);
    if (!event) throw garbled();
    if (isError(event)) throw inStream(JSON.stringify(event.response ?? event));
    if (event.type === "ping") return false;
    this.#protocol.read(event, observed);
    if (observed.text.length + observed.calls.length > MAX_REPLY_LENGTH) throw tooLarge();
    this.#held.push(message);
    if (observed.closed) attempt.closeSoon();
    else if (observed.begun) attempt.alive();
    if (observed.begun && observed.finishReason === undefined) this.#release();
    else if ((this.#size += message.data.length) > MAX_REPLY_LENGTH) throw tooLarge();
    return false;
  }

  #release(): void {
    for (const { data, event } of this.#held) this.#channel.event(data.replaceAll("\n", " "), event);
    this.#held = [];
    this.passedOn = true;
  }
}

function isError(event: JsonObject): boolean {
  return event.type === "error" || Boolean(event.error ?? objectOf(event.response).error);
}
