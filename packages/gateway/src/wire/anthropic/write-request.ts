import type { ContentBlockParam, ImageBlockParam } from "@anthropic-ai/sdk/resources/messages";
import type { JsonObject } from "../../json.ts";
import { argumentsObject } from "../../neutral/messages.ts";
import type { Message, NeutralRequest, Part, Tool } from "../../neutral/request.ts";
import { joinResults, NO_ARGUMENTS, readDataUrl, splitSystem, writeContent } from "../content.ts";
import { listOrNone, withOptions } from "../fields.ts";
import { options } from "./options.ts";

export function writeRequest(request: NeutralRequest): JsonObject {
  const [system, messages] = splitSystem(request.messages);
  const filled = messages.map(withoutBlanks).filter(({ parts, native }) => native ?? parts.length > 0);
  return {
    ...withOptions(request, options),
    model: request.model,
    system: system.length > 0 ? writeContent(system, writeBlock) : undefined,
    messages: joinResults(filled).map(writeMessage),
    tools: listOrNone(request.tools.map(writeTool), request.native?.tools),
    stream: true,
  };
}

function writeTool({ kind, name, description, parameters = NO_ARGUMENTS, native }: Tool): object {
  return kind && native ? native : { ...native, name, description, input_schema: parameters };
}

/** Anthropic refuses a text that is blank, and reasoning that it has not signed. */
function withoutBlanks(message: Message): Message {
  if (message.native) return message;
  const usable = (part: Part): boolean => (part.type === "text" ? part.text.trim() !== "" : part.type !== "reasoning");
  return { ...message, parts: message.parts.filter(usable) };
}

function writeMessage({ role, parts, native }: Message): object {
  const known = role === "assistant" || (role === "system" && native);
  return { ...native, role: known ? role : "user", content: parts.length > 0 ? writeContent(parts, writeBlock) : [] };
}

export function writeBlock(part: Part): ContentBlockParam | JsonObject | [] {
  const { native } = part;
  switch (part.type) {
    case "text":
      return { ...native, type: "text", text: part.text };
    case "image":
      return native ?? { type: "image", source: imageSource(part.url) };
    case "call":
      return {
        ...native,
        type: "tool_use",
        id: safeId(part.id, native),
        name: part.name,
        input: argumentsObject(part),
      };
    case "result": {
      const content =
        part.content.length > 0 ? writeContent(part.content, writeBlock) : listOrNone([], native?.content);
      return { ...native, type: "tool_result", tool_use_id: safeId(part.callId, native), content };
    }
    default:
      return native ?? [];
  }
}

function imageSource(url: string): ImageBlockParam["source"] | JsonObject {
  const image = readDataUrl(url);
  return image ? { type: "base64", media_type: image.mediaType, data: image.data } : { type: "url", url };
}

/** Other protocols' ids may hold characters that Anthropic refuses, as Kimi's `functions.read:0` does. */
function safeId(id: string, native: JsonObject | undefined): string {
  return native ? id : id.replaceAll(/[^\w-]/g, "_");
}
