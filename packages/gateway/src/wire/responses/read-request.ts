import * as z from "zod";
import { type JsonObject, objectsOf, stringOf } from "../../json.ts";
import { textMessage, textPart } from "../../neutral/messages.ts";
import type { Message, NeutralRequest, Part, Tool } from "../../neutral/request.ts";
import { attachment, freeformTool } from "../content.ts";
import { checked } from "../fields.ts";
import { fullName, isCall, readCall } from "./calls.ts";
import { options } from "./options.ts";

const Body = z.object({
  instructions: z.string().nullish(),
  input: z.union([z.string(), z.array(z.object({ type: z.string().optional(), role: z.string().optional() }))]),
  tools: z.array(z.object({ type: z.string() })).nullish(),
  stream: z.boolean().nullish(),
  max_output_tokens: z.number().nullish(),
  background: z.literal(false, "the gateway keeps no responses").nullish(),
});

export function readRequest(body: JsonObject, model: string): NeutralRequest {
  const { instructions, input } = checked(Body, body);
  const items = objectsOf(input);
  const referring = items.some(({ type }) => type === "item_reference") ? "item_reference" : undefined;
  return {
    ...options.read(body),
    protocol: "openai-responses",
    model,
    messages: [
      ...(typeof instructions === "string" ? [textMessage("system", instructions)] : []),
      ...(typeof input === "string" ? [textMessage("user", input)] : items.map(readItem)),
    ],
    tools: readTools(body.tools),
    storedHistory: ["previous_response_id", "conversation"].find((field) => body[field]) ?? referring,
    native: body,
  };
}

function readTools(tools: unknown): Tool[] {
  return objectsOf(tools).flatMap((native) => {
    if (native.type !== "namespace") return readTool(native);
    const { tools: members, ...namespace } = native;
    return objectsOf(members).map((member) => ({
      ...readTool(member),
      name: fullName(namespace.name, member.name),
      namespace,
    }));
  });
}

function readTool(native: JsonObject): Tool {
  if (native.type === "custom") return freeformTool(native, native);
  if (native.type !== "function") return { kind: "built_in", name: "", native };
  const { name, description, parameters } = native;
  return {
    name: stringOf(name) ?? "",
    description: stringOf(description),
    parameters: parameters ?? undefined,
    native,
  };
}

/** Each item is a message of its own here. */
function readItem(native: JsonObject): Message {
  const { type = "message", role } = native;
  if (type === "message" && typeof role === "string") return { role, parts: readContent(native.content), native };
  if (type === "function_call_output" || type === "custom_tool_call_output") {
    const callId = stringOf(native.call_id) ?? "";
    return { role: "tool", parts: [{ type: "result", callId, content: readContent(native.output), native }] };
  }
  return { role: "assistant", parts: [readModelItem(native)] };
}

function readModelItem(native: JsonObject): Part {
  if (isCall(native)) return readCall(native);
  if (native.type === "reasoning") return { type: "reasoning", text: reasoningOf(native), native };
  return { type: "opaque", native, tools: native.type === "mcp_list_tools" ? undefined : readTools(native.tools) };
}

export function reasoningOf({ content, summary }: JsonObject): string {
  const texts = (parts: unknown): string[] => objectsOf(parts).flatMap(({ text }) => stringOf(text) ?? []);
  return texts(content).join("\n\n") || texts(summary).join("\n\n");
}

function readContent(content: unknown): Part[] {
  if (typeof content === "string") return [textPart(content)];
  return objectsOf(content).map((native): Part => {
    const { type, text, image_url: url } = native;
    if (typeof text === "string") return { type: "text", text, native };
    if (type === "input_image" && typeof url === "string") return { type: "image", url, native };
    return type === "refusal" ? { type: "opaque", native, text: stringOf(native.refusal) } : attachment(native);
  });
}
