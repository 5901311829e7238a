import { describeTools, renderCall } from "@aos/replies";
import { argumentsObject, joinTexts, mergeNeighbours, ofType, textMessage, textPart } from "../neutral/messages.ts";
import type { Message, NeutralRequest } from "../neutral/request.ts";
import { gatherSystem } from "./history-repairs.ts";

/** For a chat template that knows no tools: they, their calls and their results all become text. */
export function withToolsInPrompt(request: NeutralRequest): NeutralRequest {
  const offered = request.toolChoice === "none" ? [] : request.tools.filter(({ kind }) => kind !== "built_in");
  const description = offered.length > 0 ? [textMessage("system", describeTools(offered))] : [];
  const messages = mergeNeighbours(gatherSystem([...request.messages.map(asText), ...description]));
  return { ...request, messages, tools: [], toolChoice: undefined, parallelCalls: undefined };
}

function asText(message: Message): Message {
  if (message.role === "tool") {
    const results = ofType(message.parts, "result");
    const parts = results.flatMap(({ content }) => [
      textPart("<tool_response>"),
      ...content,
      textPart("</tool_response>"),
    ]);
    return { role: "user", parts: joinTexts(parts) };
  }
  const calls = ofType(message.parts, "call");
  if (calls.length === 0) return message;
  const written = calls.map((call) => renderCall({ name: call.name, arguments: argumentsObject(call) }));
  const rest = message.parts.filter(({ type }) => type !== "call");
  return { ...message, parts: joinTexts([...rest, textPart(written.join("\n"))]) };
}
