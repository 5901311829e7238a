import type { Context } from "hono";
import { streamSSE } from "hono/streaming";

const PING_MS = 15_000;
const PING = ": ping\n\n";

/** JSON holds no line break, so one data line is always enough. */
export function frame(data: unknown, id?: number): string {
  return `${id === undefined ? "" : `id: ${id}\n`}data: ${JSON.stringify(data)}\n\n`;
}

/** Sends server-sent events. The next frames are asked for only once the reader has taken the last. */
export function eventStream(context: Context, frames: AsyncIterable<string>): Response {
  // Hono drops the body of an answer to HEAD unread, which would leave the stream waiting for ever.
  if (context.req.method === "HEAD") return context.body(null, 200, { "Content-Type": "text/event-stream" });
  return streamSSE(context, async (stream) => {
    const pings = setInterval(() => void stream.write(PING), PING_MS);
    stream.onAbort(() => clearInterval(pings));
    if (context.req.raw.signal.aborted) stream.abort();
    try {
      await stream.write(PING);
      for await (const text of frames) await stream.write(text);
    } finally {
      clearInterval(pings);
    }
  });
}
