// Between the agent's tools and the plain ones. The mender of arguments knows each agent's names for them.
import type { AssistedStep, PlainCall, ToolDefinition } from "@aos/protocol";
import { mendCalls, type ToolSchema } from "@aos/replies";
import { argumentsObject, isSystem, mapParts, textMessage } from "../neutral/messages.ts";
import type { NeutralRequest, Tool } from "../neutral/request.ts";

/** The call as one of `tools` takes it. Gives nothing if none does. */
export function convertCall({ name, arguments: given }: PlainCall, tools: ToolSchema[]): PlainCall | undefined {
  const [call] = mendCalls([{ name, arguments: given }], tools).calls;
  return call && { name: call.name, arguments: call.arguments };
}

/** The request as the model is to see it. The same history always gives the same text, which keeps the server's cache. */
export function reshape(
  request: NeutralRequest,
  { systemPrompt, tools }: AssistedStep,
  plainTools: ToolDefinition[],
): NeutralRequest {
  if (!tools || systemPrompt === undefined) return request;
  const history = mapParts(
    request.messages.filter((message) => !isSystem(message)),
    (part) => {
      const plain =
        part.type === "call" && convertCall({ name: part.name, arguments: argumentsObject(part) }, plainTools);
      return plain ? { ...part, ...plain } : part;
    },
  );
  const offered = tools.flatMap((tool): Tool[] =>
    typeof tool === "string" ? request.tools.filter(({ name }) => name === tool) : [tool],
  );
  return { ...request, messages: [textMessage("system", systemPrompt), ...history], tools: offered };
}
