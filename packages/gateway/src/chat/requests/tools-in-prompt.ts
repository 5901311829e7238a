import { describeTools, renderCall } from "@aos/replies";
import type { ChatRequest, Message } from "./chat-request.ts";
import { gatherSystem } from "./history-repairs.ts";
import { argumentsOf, joinContents, mergeNeighbours } from "./messages.ts";

/** For a chat template that knows no tools: they, their calls and their results all become text. */
export function withToolsInPrompt({ tools, tool_choice, ...request }: ChatRequest): ChatRequest {
  const offered = tools?.length && tool_choice !== "none" ? tools.map((tool) => tool.function) : undefined;
  const description = offered ? [{ role: "system", content: describeTools(offered) }] : [];
  const messages = mergeNeighbours(gatherSystem([...request.messages.map(asText), ...description]));
  return { ...request, messages, parallel_tool_calls: undefined };
}

function asText({ tool_calls: calls, ...message }: Message): Message {
  if (message.role === "tool") {
    return { role: "user", content: joinContents(["<tool_response>", message.content, "</tool_response>"]) };
  }
  if (!calls?.length) return message;
  const written = calls.map((call) =>
    renderCall({ name: call.function.name ?? "", arguments: argumentsOf(call) ?? {} }),
  );
  return { ...message, content: joinContents([message.content, written.join("\n")]) };
}
