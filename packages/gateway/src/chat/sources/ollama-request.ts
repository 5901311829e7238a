import { Refusal } from "@aos/protocol";
import type { ChatRequest as OllamaRequest, Message as OllamaMessage, Tool } from "ollama/browser";
import { numberOf, objectOf, stringOf } from "../../json.ts";
import { type ChatRequest, type Message, outputLimit, type Part } from "../requests/chat-request.ts";
import { argumentsOf, partsOf, textOf } from "../requests/messages.ts";

const SAMPLING_FIELDS = ["temperature", "top_p", "top_k", "min_p", "seed", "frequency_penalty", "presence_penalty"];

type StrictRequest = OllamaRequest & { stream: true; truncate: false; shift: false };

/** Without `truncate` and `shift` Ollama silently drops the prompt's start, and without `num_ctx` it reloads the model. */
export function toOllamaRequest(request: ChatRequest, contextWindow: number): StrictRequest {
  const calls = request.messages.flatMap((message) => message.tool_calls ?? []);
  const toolNames = new Map(calls.map((call) => [call.id, call.function.name ?? undefined]));
  return {
    model: request.model,
    messages: request.messages.map((message) => toOllamaMessage(message, toolNames.get(message.tool_call_id))),
    tools: request.tool_choice === "none" ? undefined : (request.tools as Tool[] | undefined),
    think: toThink(stringOf(request.reasoning_effort)),
    format: toFormat(request.response_format),
    stream: true,
    truncate: false,
    shift: false,
    options: {
      ...Object.fromEntries(SAMPLING_FIELDS.map((field) => [field, numberOf(request[field])])),
      stop: request.stop ? [request.stop].flat().map(String) : undefined,
      num_predict: outputLimit(request),
      num_ctx: contextWindow,
    },
  };
}

function toOllamaMessage(message: Message, toolName: string | undefined): OllamaMessage {
  const images = partsOf(message.content).filter(({ type }) => type === "image_url");
  return {
    // Ollama hands the developer role to the template, which may drop it without a word.
    role: message.role === "developer" ? "system" : message.role,
    content: textOf(message.content),
    thinking: stringOf(message.reasoning_content ?? message.reasoning),
    images: images.length > 0 ? images.map(imageData) : undefined,
    tool_calls: message.tool_calls?.map((call) => ({
      id: call.id,
      function: { name: call.function.name ?? "", arguments: argumentsOf(call) ?? {} },
    })),
    ...(message.role === "tool" && { tool_name: toolName, tool_call_id: message.tool_call_id }),
  };
}

function imageData({ image_url: image }: Part): string {
  const url = stringOf(objectOf(image).url) ?? "";
  if (!url.startsWith("data:")) throw new Refusal("Ollama takes an image only as a data: URL.");
  return url.slice(url.indexOf(",") + 1);
}

function toThink(effort: string | undefined): OllamaRequest["think"] {
  if (effort === undefined) return undefined;
  if (effort === "none" || effort === "off") return false;
  if (effort === "minimal" || effort === "low") return "low";
  return effort === "medium" ? "medium" : "high";
}

function toFormat(format: unknown): OllamaRequest["format"] {
  const { type, json_schema: described } = objectOf(format);
  if (type === "json_schema") return objectOf(objectOf(described).schema);
  return type === "json_object" ? "json" : undefined;
}
