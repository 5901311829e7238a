import * as z from "zod";
import { isObject, type JsonObject, objectOf, objectsOf, stringOf } from "../../json.ts";
import { textPart } from "../../neutral/messages.ts";
import type { NeutralRequest, Part, Tool } from "../../neutral/request.ts";
import { attachment, dataUrl, splitResults } from "../content.ts";
import { checked } from "../fields.ts";
import { options } from "./options.ts";

const Content = z.union([z.string(), z.array(z.object({ type: z.string() }))]);

const Body = z.object({
  system: Content.nullish(),
  messages: z.array(z.object({ role: z.enum(["user", "assistant", "system"]), content: Content })).min(1),
  tools: z.array(z.object({ name: z.string().optional() })).nullish(),
  stream: z.boolean().nullish(),
  max_tokens: z.number().nullish(),
});

/** Claude Code opens its system prompt with this line. It keeps changing, which would defeat another server's cache. */
const BILLING_LINE = /^x-anthropic-billing-header:[^\n]*\s*$/;

export function readRequest(body: JsonObject, model: string): NeutralRequest {
  const { system, messages } = checked(Body, body);
  return {
    ...options.read(body),
    protocol: "anthropic",
    model,
    messages: [
      ...(system?.length ? [{ role: "system", parts: readContent(system) }] : []),
      ...messages.flatMap((native) => splitResults({ role: native.role, parts: readContent(native.content), native })),
    ],
    tools: objectsOf(body.tools).map(readTool),
    native: body,
  };
}

function readTool(native: JsonObject): Tool {
  const name = stringOf(native.name) ?? "";
  if (!native.input_schema) return { kind: "built_in", name, native };
  return { name, description: stringOf(native.description), parameters: native.input_schema, native };
}

function readContent(content: unknown): Part[] {
  return typeof content === "string" ? [textPart(content)] : objectsOf(content).map(readBlock);
}

function readBlock(native: JsonObject): Part {
  const source = objectOf(native.source);
  switch (native.type) {
    case "text": {
      const text = stringOf(native.text) ?? "";
      return BILLING_LINE.test(text) ? { type: "opaque", native } : { type: "text", text, native };
    }
    case "image":
      if (source.type === "file") return attachment(native);
      return { type: "image", url: stringOf(source.url) ?? dataUrl(source.media_type, source.data), native };
    case "thinking":
    case "redacted_thinking":
      return { type: "reasoning", text: stringOf(native.thinking) ?? "", native };
    case "tool_use": {
      const [id = "", name = ""] = [native.id, native.name].map(stringOf);
      return { type: "call", id, name, arguments: objectOf(native.input), native };
    }
    case "tool_result":
      return {
        type: "result",
        callId: stringOf(native.tool_use_id) ?? "",
        content: readContent(native.content),
        native,
      };
    case "document":
      return source.type === "text" ? { type: "opaque", native, text: stringOf(source.data) } : attachment(native);
    case "tool_reference":
      return { type: "opaque", native, text: `The tool ${String(native.tool_name)} can be called now.` };
    case "tool_addition":
      return { type: "opaque", native, tools: [objectOf(native.tool).definition].filter(isObject).map(readTool) };
    default:
      return { type: "opaque", native };
  }
}
