import type { Exchange } from "../exchange.ts";
import { type JsonObject, parseObject } from "../json.ts";
import type { StreamPart } from "../neutral/stream.ts";
import { CODECS } from "../wire/codecs.ts";
import { readEvents, type StreamHandlers } from "./read-events.ts";
import { readLines } from "./read-lines.ts";
import { inStream } from "./upstream-error.ts";
import { UpstreamRequest } from "./upstream-request.ts";

export interface ReplySink {
  take(part: StreamPart): void;
  /** Grows with the reply's content. */
  readonly size: number;
  readonly finish: unknown;
}

/** Sends one request, and hands the reply to `sink` in parts. Nothing is read while a promise of `flush` is open. */
export function streamReply(
  exchange: Exchange,
  body: JsonObject,
  sink: ReplySink,
  flush: StreamHandlers["flush"],
): Promise<void> {
  const { route, target } = exchange;
  const codec = CODECS[route.protocol];
  const request = new UpstreamRequest(exchange);
  const translated = target.protocol !== route.protocol;
  const event = codec.readReply((given) => {
    const part = translated ? withoutNative(given) : given;
    if (part) sink.take(part);
    if (given.type === "finish") request.closeSoon();
  });
  let size = 0;
  const handlers: StreamHandlers = {
    event,
    flush() {
      if (sink.size > size) request.progressed();
      else request.keptAlive();
      size = sink.size;
      const behind = flush();
      return behind && request.pause(behind);
    },
  };

  return request.run(async () => {
    const response = await request.post(codec.path(route.model), body);
    if (codec.framing === "lines") return readLines(response, handlers);
    const whole = await readEvents(response, handlers);
    if (whole !== undefined) {
      const events = codec.eventsOf(parseObject(whole) ?? {});
      if (!events) throw inStream(whole);
      events.forEach(event);
    }
    if (route.sendsFinishReason === false && !sink.finish) sink.take({ type: "finish", reason: "stop" });
  });
}

/** A client of another protocol has no use for the server's own JSON. */
function withoutNative(part: StreamPart): StreamPart | undefined {
  switch (part.type) {
    case "text":
      return part;
    case "start":
    case "opaque":
    case "opaque_call":
      return undefined;
    default:
      return { ...part, native: undefined };
  }
}
