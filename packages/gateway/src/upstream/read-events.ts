import type { IncomingMessage } from "node:http";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { type JsonObject, parseObject } from "../json.ts";
import { MAX_REPLY_LENGTH } from "../limits.ts";
import { garbled, inStream, tooLarge } from "./upstream-error.ts";

/** How long a server may keep a finished stream open before its connection is given up. */
const LINGER_MS = 1000;
const LAST_EVENTS = new Set<unknown>(["message_stop", "response.completed", "response.incomplete"]);

export interface StreamHandlers {
  event(event: JsonObject): void;
  /** Called after each batch from the network. Nothing more is read until a promise that it returns settles. */
  flush(): Promise<void> | undefined;
}

/**
 * Reads server-sent events. A body that turns out to hold none is returned, whatever its content type says:
 * servers ignore `stream`, and proxies answer with pages.
 */
export async function readEvents(response: IncomingMessage, handlers: StreamHandlers): Promise<string | undefined> {
  let body: string | undefined = "";
  let over = false;
  const parser = createParser({
    maxBufferSize: MAX_REPLY_LENGTH,
    onEvent(event) {
      body = undefined;
      over ||= readEvent(event, handlers);
    },
    onError(error) {
      if (error.type === "max-buffer-size-exceeded") throw tooLarge();
    },
  });
  for await (const text of response.setEncoding("utf8").iterator({ destroyOnReturn: false }) as AsyncIterable<string>) {
    if (body !== undefined) body += text;
    if (body && body.length > MAX_REPLY_LENGTH) throw tooLarge();
    parser.feed(text);
    await handlers.flush();
    if (over) break;
  }
  if (over) keepConnection(response);
  // The blank line after the last event may be missing.
  else parser.feed("\n");
  // Such a body is a stream that broke before its first event was whole.
  return body && /^\s*(data|event)?:/.test(body) ? undefined : body || undefined;
}

/** Returns true for the stream's last event. */
function readEvent({ data, event: name }: EventSourceMessage, handlers: StreamHandlers): boolean {
  if (data === "[DONE]") return true;
  if (name === "error") throw inStream(data);
  // Anything else is a proxy's way of keeping the connection open.
  if (!data.trimStart().startsWith("{")) return false;
  const event = parseObject(data);
  if (!event) throw garbled();
  handlers.event(event);
  return LAST_EVENTS.has(event.type);
}

function keepConnection(response: IncomingMessage): void {
  response.on("error", () => {}).resume();
  if (!response.complete) setTimeout(() => response.complete || response.destroy(), LINGER_MS).unref();
}
