import type { ChatCompletionContentPart, ChatCompletionTool } from "openai/resources/chat/completions";
import { type JsonObject, objectOf } from "../../json.ts";
import { argumentsText, ofType, runsOf, textPart } from "../../neutral/messages.ts";
import type { CallPart, Message, NeutralRequest, Part, ResultPart, Tool } from "../../neutral/request.ts";
import { freeformInput, writeContent } from "../content.ts";
import { listOrNone, withOptions } from "../fields.ts";
import { options } from "./options.ts";

export function writeRequest(request: NeutralRequest): JsonObject {
  const runs = runsOf(request.messages, (one, next) => one.role === "tool" && next.role === "tool");
  return {
    ...withOptions(request, options),
    model: request.model,
    messages: runs.flatMap((run) => (run[0].role === "tool" ? writeResults(run) : writeMessage(run[0]))),
    tools: listOrNone(request.tools.map(writeTool), request.native?.tools),
    stream: true,
  };
}

export function writeTool({ kind, name, description, parameters, native }: Tool): object {
  if (kind && native) return native;
  const described = { ...objectOf(native?.function), name, description, parameters: parameters as JsonObject };
  return { ...(native ?? { type: "function" }), function: described } as ChatCompletionTool;
}

export function writeCall(call: CallPart, freeform = Boolean(call.native?.custom)): JsonObject {
  const { id, name, native } = call;
  const head = { ...native, id: id || undefined };
  if (freeform) return { ...head, type: "custom", custom: { name, input: freeformInput(call) } };
  return {
    ...head,
    type: "function",
    function: { ...objectOf(native?.function), name, arguments: argumentsText(call) },
  };
}

function writeMessage({ role, parts, native }: Message): JsonObject {
  const [first] = parts;
  if (first?.type === "opaque" && first.tools) return first.native;
  const content = parts.filter(({ type }) => type !== "reasoning" && type !== "call");
  const message = { ...native, role, content: contentOf(content, native) };
  if (role !== "assistant") return message;
  const calls = ofType(parts, "call").map((call) => writeCall(call));
  return { ...message, ...writeReasoning(parts), tool_calls: listOrNone(calls, native?.tool_calls) };
}

function writeReasoning(parts: Part[]): JsonObject | undefined {
  const reasoning = ofType(parts, "reasoning");
  const [first] = reasoning;
  if (!first || first.native) return first?.native;
  return { [first.field ?? "reasoning_content"]: reasoning.map(({ text }) => text).join("\n\n") };
}

/** OpenAI takes only text as a result, so the images in another protocol's results follow as the user's message. */
function writeResults(messages: Message[]): JsonObject[] {
  const results = messages.flatMap(({ parts }) => ofType(parts, "result"));
  const images = results.flatMap(({ content, native }) => (native ? [] : ofType(content, "image")));
  const shown = { role: "user", parts: [textPart("The images from the results above:"), ...images] };
  return [...results.map(writeResult), ...(images.length > 0 ? [writeMessage(shown)] : [])];
}

function writeResult({ callId, content, native }: ResultPart): JsonObject {
  const parts = native ? content : ofType(content, "text");
  return { ...native, role: "tool", tool_call_id: callId || undefined, content: contentOf(parts, native) };
}

/** Servers differ on whether no content is null, absent or empty, so the client's choice stands. */
function contentOf(parts: Part[], native: JsonObject | undefined): unknown {
  if (parts.length > 0 || !native || typeof native.content === "string") return writeContent(parts, writePart);
  return listOrNone([], native.content);
}

function writePart(part: Part): ChatCompletionContentPart | JsonObject | [] {
  if (part.type === "text") return { ...part.native, type: "text", text: part.text };
  if (part.type === "image") return part.native ?? { type: "image_url", image_url: { url: part.url } };
  return part.type === "opaque" ? part.native : [];
}
