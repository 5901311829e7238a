import * as z from "zod";
import { isObject, type JsonObject, objectOf, objectsOf, stringOf } from "../../json.ts";
import { textPart } from "../../neutral/messages.ts";
import type { CallPart, Message, NeutralRequest, Part, Tool } from "../../neutral/request.ts";
import { attachment, freeformTool } from "../content.ts";
import { checked } from "../fields.ts";
import { options } from "./options.ts";
import { afterLastDivider } from "./reasoning-details.ts";

const WireMessage = z.object({
  role: z.string(),
  content: z.union([z.string(), z.array(z.object({ type: z.string() }))]).nullish(),
  tool_calls: z.array(z.object({ id: z.string().nullish() })).nullish(),
  tool_call_id: z.string().nullish(),
});
type WireMessage = z.infer<typeof WireMessage> & JsonObject;

/** The fields that the gateway reads. All others go to the server as they are. */
const Body = z.object({
  messages: z.array(WireMessage).min(1),
  tools: z.array(z.object({ function: z.object({ name: z.string() }).optional() })).nullish(),
  stream: z.boolean().nullish(),
  max_tokens: z.number().nullish(),
  max_completion_tokens: z.number().nullish(),
  n: z.literal(1, "the gateway gives one choice").nullish(),
  logprobs: z.literal(false, "a mended reply has none").nullish(),
});

export function readRequest(body: JsonObject, model: string): NeutralRequest {
  const messages = checked(Body, body).messages.map(readMessage);
  const tools = objectsOf(body.tools).map(readTool);
  return { ...options.read(body), protocol: "openai", model, messages, tools, native: body };
}

function readTool(native: JsonObject): Tool {
  if (isObject(native.custom)) return freeformTool(native.custom, native);
  if (!isObject(native.function)) return { kind: "built_in", name: "", native };
  const { name, description, parameters } = native.function;
  return { name: stringOf(name) ?? "", description: stringOf(description), parameters, native };
}

function readMessage(message: WireMessage): Message {
  const { role, content } = message;
  const parts = typeof content === "string" ? [textPart(content)] : objectsOf(content).map(readPart);
  if (role === "tool")
    return { role, parts: [{ type: "result", callId: message.tool_call_id ?? "", content: parts, native: message }] };
  if (role === "assistant") return readAssistant(message, parts);
  // Kimi takes further tools in a system message.
  if (!message.tools) return { role, parts, native: message };
  return { role, parts: [{ type: "opaque", native: message, tools: objectsOf(message.tools).map(readTool) }] };
}

function readAssistant(message: WireMessage, content: Part[]): Message {
  const { reasoning_content, reasoning, reasoning_text, reasoning_details, ...native } = message;
  const parts = [...content, ...objectsOf(message.tool_calls).map(readCall)];
  const fields = {
    reasoning_content,
    reasoning,
    reasoning_text,
    reasoning_details: afterLastDivider(reasoning_details),
  };
  const [field, text] = Object.entries(fields).find(([, value]) => value !== undefined) ?? [];
  if (field) parts.unshift({ type: "reasoning", field, text: stringOf(text) ?? "", native: fields });
  return { role: "assistant", parts, native };
}

function readPart(native: JsonObject): Part {
  const { type, text, image_url: image } = native;
  if (type === "text" && typeof text === "string") return { type, text, native };
  if (type === "image_url") return { type: "image", url: stringOf(objectOf(image).url ?? image) ?? "", native };
  return type === "thinking" ? { type: "opaque", native } : attachment(native);
}

function readCall(native: JsonObject): CallPart {
  const { name, arguments: given, input } = objectOf(native.function ?? native.custom);
  const written = isObject(given) ? given : (stringOf(given) ?? "");
  const id = stringOf(native.id) ?? "";
  return { type: "call", id, name: stringOf(name) ?? "", arguments: native.custom ? { input } : written, native };
}
