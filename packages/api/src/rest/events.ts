import { type Client, followEvents, Refusal } from "@aos/protocol";
import type { Context } from "hono";
import { errorBody } from "../http/errors.ts";
import { eventStream, frame } from "../http/event-stream.ts";

/** Streams a session's events until the reader leaves. Each has its `seq` as its id. */
export async function streamEvents(context: Context, client: Client): Promise<Response> {
  const after = resumePoint(context);
  const { sessionId } = await client.call("sessions.get", { sessionId: context.req.param("sessionId") ?? "" });
  return eventStream(context, frames(client, sessionId, after, context.req.raw.signal));
}

/** A reader that reconnects repeats its first URL, so the header wins. */
function resumePoint({ req }: Context): number {
  const header = req.header("last-event-id");
  const [field, text] = header ? ["Last-Event-ID", header] : ["after", req.query("after") ?? "0"];
  if (!/^\d{1,15}$/.test(text)) throw new Refusal(`${field} must be an event's id, a whole number.`, "invalid", field);
  return Number(text);
}

async function* frames(client: Client, sessionId: string, after: number, left: AbortSignal): AsyncGenerator<string> {
  try {
    for await (const events of followEvents(client, sessionId, after, left)) {
      yield events.map((event) => frame(event, event.seq)).join("");
    }
  } catch (error) {
    yield `event: error\n${frame(errorBody(error))}`;
  }
}
