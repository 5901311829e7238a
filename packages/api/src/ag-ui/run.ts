import { addAbortListener } from "node:events";
import { contentHasMedia, contentToText, EventType } from "@ag-ui/core";
import { RunAgentInputSchema } from "@ag-ui/core/schemas";
import { type Client, fenced, followTurn, type Output, parseInput, Refusal } from "@aos/protocol";
import type { Context } from "hono";
import * as z from "zod";
import { errorBody } from "../http/errors.ts";
import { eventStream, frame } from "../http/event-stream.ts";
import { readJsonBody } from "../http/json-body.ts";
import { OwnTurn } from "../own-turn.ts";
import { ForwardedProps } from "./forwarded-props.ts";
import { sendToThread } from "./thread.ts";
import { RunTranslator } from "./translator.ts";

const RunInput = RunAgentInputSchema.extend({
  threadId: z.string().min(1),
  forwardedProps: ForwardedProps.prefault({}),
});
type RunInput = z.infer<typeof RunInput>;

/** Runs one turn. What is refused before the turn begins is an HTTP error, as on every other route. */
export async function runAgent(context: Context, client: Client): Promise<Response> {
  const input = parseInput(RunInput, await readJsonBody(context.req));
  const tie = new AbortController();
  const sent = await sendToThread(client, input.threadId, promptOf(input), input.forwardedProps, tie.signal);
  const turn = new OwnTurn(client, sent, () => tie.abort());
  addAbortListener(context.req.raw.signal, turn.stop);
  return eventStream(context, frames(client, input, sent, turn));
}

/** The session has the history already, so only the user's messages at the end are new. */
function promptOf({ messages, context }: RunInput): string {
  const fresh = messages.slice(messages.findLastIndex(({ role }) => role !== "user") + 1);
  const contents = fresh.flatMap((message) => (message.role === "user" ? [message.content] : []));
  if (contents.length === 0) throw new Refusal("The last message must be the user's.", "invalid", "messages");
  if (contents.some(contentHasMedia)) throw new Refusal("A message may hold only text.", "invalid", "messages");
  // In a code block, nothing that the app's data says is taken for the user's own order.
  const facts = context.map(({ description, value }) => fenced(`${description}: ${value}`));
  return [...contents.map(contentToText), ...facts].join("\n\n");
}

async function* frames(
  client: Client,
  { threadId, runId }: RunInput,
  sent: Output<"sessions.send">,
  turn: OwnTurn,
): AsyncGenerator<string> {
  const translator = new RunTranslator(threadId, runId);
  try {
    yield translator
      .start(sent.sessionId)
      .map((event) => frame(event))
      .join("");
    for await (const event of followTurn(client, sent)) {
      turn.see(event);
      yield translator
        .translate(event)
        .map((event) => frame(event))
        .join("");
    }
  } catch (error) {
    const { kind, message } = errorBody(error).error;
    yield frame({ type: EventType.RUN_ERROR, code: kind, message });
  }
}
