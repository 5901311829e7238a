import { Refusal, type WireProtocol } from "@aos/protocol";
import { allTools, isSystem, mergeNeighbours, textPart } from "./messages.ts";
import type { Message, NeutralRequest, Part } from "./request.ts";

/** Readies a request for a server of this protocol, by leaving out all that only the client's protocol can carry. */
export function translate(request: NeutralRequest, protocol: WireProtocol): NeutralRequest {
  if (request.protocol === protocol) return request;
  if (request.storedHistory) {
    throw new Refusal(
      `This model's server keeps no history, so ${request.storedHistory} cannot be used. Send the whole conversation.`,
    );
  }
  const tools = allTools(request)
    .filter(({ kind }) => kind !== "built_in")
    .map(({ name, description, parameters }) => ({ name, description, parameters }));
  return {
    ...request,
    ...(tools.length === 0 && { toolChoice: undefined, parallelCalls: undefined }),
    protocol,
    native: undefined,
    tools: [...new Map(tools.map((tool) => [tool.name, tool])).values()],
    messages: translateMessages(request.messages),
  };
}

/**
 * Many templates know no developer role, and refuse or drop a late system message. Moving that to the start would
 * spoil the server's prompt cache, so it stays where it is, as the user's.
 */
function translateMessages(messages: Message[]): Message[] {
  const start = messages.findIndex((message) => !isSystem(message));
  const translated = messages.map((message, index) => {
    const systemRole = start === -1 || index < start ? "system" : "user";
    return { role: isSystem(message) ? systemRole : message.role, parts: translateParts(message.parts) };
  });
  return mergeNeighbours(
    translated.filter(({ parts }) => parts.length > 0),
    ["system", "assistant"],
  );
}

function translateParts(parts: Part[]): Part[] {
  return parts.map(translatePart).filter((part) => part !== undefined);
}

function translatePart(part: Part): Part | undefined {
  if (part.type === "text") return textPart(part.text);
  if (part.type === "opaque") return part.text === undefined ? undefined : textPart(part.text);
  if (part.type === "result") return { type: "result", callId: part.callId, content: translateParts(part.content) };
  return part.type === "reasoning" && !part.text ? undefined : { ...part, native: undefined };
}
