import { OLLAMA_WINDOW } from "@aos/models";
import { Refusal } from "@aos/protocol";
import type { ChatRequest, Message as WireMessage, Tool } from "ollama";
import type { JsonObject } from "../../json.ts";
import { argumentsObject, callsIn, ofType, textOf } from "../../neutral/messages.ts";
import type { ImagePart, Message, NeutralRequest, Part } from "../../neutral/request.ts";
import { SAMPLING } from "../chat/options.ts";
import { writeTool } from "../chat/write-request.ts";
import { readDataUrl } from "../content.ts";
import { writeNumbers } from "../fields.ts";

/** Without `truncate` and `shift` Ollama silently drops the prompt's start, and without `num_ctx` it reloads the model. */
export function writeRequest(request: NeutralRequest, contextWindow = OLLAMA_WINDOW): JsonObject {
  const { model, messages, tools, toolChoice, json, stop, maxTokens } = request;
  const toolNames = new Map(callsIn(messages).map(({ id, name }) => [id, name]));
  return {
    model,
    messages: messages.flatMap((message) => writeMessage(message, toolNames)),
    tools: toolChoice === "none" || tools.length === 0 ? undefined : (tools.map(writeTool) as Tool[]),
    think: writeThink(request.reasoningEffort),
    format: json && (json.schema ?? "json"),
    stream: true,
    truncate: false,
    shift: false,
    options: { ...writeNumbers(SAMPLING, request), stop, num_predict: maxTokens, num_ctx: contextWindow },
  } satisfies ChatRequest & { truncate: false; shift: false };
}

function writeMessage({ role, parts }: Message, toolNames: Map<string, string>): WireMessage[] {
  if (role === "tool") {
    return ofType(parts, "result").map(({ callId, content }) => ({
      role,
      ...writeContent(content),
      tool_name: toolNames.get(callId),
      tool_call_id: callId,
    }));
  }
  const calls = ofType(parts, "call").map((call) => ({
    id: call.id,
    function: { name: call.name, arguments: argumentsObject(call) },
  }));
  const thinking = ofType(parts, "reasoning")[0]?.text;
  return [{ role, ...writeContent(parts), thinking, tool_calls: calls.length > 0 ? calls : undefined }];
}

function writeContent(parts: Part[]): Pick<WireMessage, "content" | "images"> {
  const images = ofType(parts, "image").map(imageData);
  return { content: textOf(parts), images: images.length > 0 ? images : undefined };
}

function imageData({ url }: ImagePart): string {
  const image = readDataUrl(url);
  if (!image) throw new Refusal("Ollama takes an image only as a data: URL.");
  return image.data;
}

function writeThink(effort: string | undefined): ChatRequest["think"] {
  if (effort === undefined) return undefined;
  if (effort === "none" || effort === "off") return false;
  if (effort === "minimal" || effort === "low") return "low";
  return effort === "medium" ? "medium" : "high";
}
