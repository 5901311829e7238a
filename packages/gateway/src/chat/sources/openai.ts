import { isObject, type JsonObject, numberOf, objectOf, objectsOf, parseObject, stringOf } from "../../json.ts";
import type { Attempt } from "../../upstream/attempt.ts";
import { readEvents } from "../../upstream/read-events.ts";
import { garbled, inStream } from "../../upstream/upstream-error.ts";
import type { ChatRequest } from "../requests/chat-request.ts";
import type { ReplySink } from "./source.ts";

/** Reads a reply from a server that speaks chat completions. */
export async function generateWithOpenAi(attempt: Attempt, request: ChatRequest, sink: ReplySink): Promise<void> {
  const response = await attempt.post("/chat/completions", JSON.stringify(request));
  const body = await readEvents(response, {
    event({ data, event }) {
      if (data === "[DONE]") return true;
      if (event === "error") throw inStream(data);
      // Anything else is a proxy's way of keeping the connection open.
      if (data.trimStart().startsWith("{")) readChunk(data, sink);
      return false;
    },
    flush: () => sink.flush(),
  });
  if (body === undefined) return;
  if (!parseObject(body)?.choices) throw inStream(body);
  readChunk(body, sink);
}

function readChunk(data: string, sink: ReplySink): void {
  const chunk = parseObject(data);
  if (!chunk) throw garbled();
  if (chunk.error || chunk.object === "error") throw inStream(data);
  const choice = objectOf(Array.isArray(chunk.choices) && chunk.choices[0]);
  if (choice.error) throw inStream(JSON.stringify(choice));
  const usage = chunk.usage ?? choice.usage;
  if (isObject(usage)) sink.usage(usage);
  readDelta(objectOf(choice.delta ?? choice.message), sink);
  if (choice.finish_reason && typeof choice.finish_reason === "string") sink.finish(choice.finish_reason);
}

function readDelta(delta: JsonObject, sink: ReplySink): void {
  const { role: _role, content, reasoning_content, reasoning, tool_calls: calls, function_call, ...other } = delta;
  // Some servers send the same reasoning under both names.
  const thought = stringOf(reasoning_content || reasoning);
  if (thought) sink.reasoning(thought, reasoning_content ? "reasoning_content" : "reasoning");
  if (Array.isArray(content)) for (const part of content) readPart(objectOf(part), sink);
  else if (content && typeof content === "string") sink.text(content);
  if (Array.isArray(calls)) for (const call of calls) readCall(objectOf(call), sink);
  else if (isObject(function_call)) readCall({ function: function_call }, sink);
  if (Object.values(other).some(Boolean)) sink.other(other);
}

/** Mistral's reasoning models send their content in parts. */
function readPart({ text, thinking }: JsonObject, sink: ReplySink): void {
  if (typeof text === "string") sink.text(text);
  for (const part of objectsOf(thinking)) sink.reasoning(stringOf(part.text) ?? "", "reasoning_content");
}

function readCall({ index, id, type: _type, function: called, ...extra }: JsonObject, sink: ReplySink): void {
  const { name, arguments: input } = objectOf(called);
  const delta = {
    index: numberOf(index),
    id: stringOf(id),
    name: stringOf(name),
    arguments: isObject(input) ? input : stringOf(input),
  };
  sink.call(delta, Object.keys(extra).length > 0 ? extra : undefined);
}
