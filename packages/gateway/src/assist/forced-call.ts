import type { Route } from "@aos/models";
import type { NeutralRequest, Tool } from "../neutral/request.ts";

/**
 * Ollama has no `tool_choice`. llama.cpp's only forbids a reply to end before a call, so a model that would rather talk
 * talks until its limit. Both can hold a reply to a schema, and the call is then read from its text.
 */
export function forcesBySchema({ server }: Route): boolean {
  return server === "ollama" || server === "llama.cpp";
}

export function withForcedCall(request: NeutralRequest, route: Route, tools: Tool[] = request.tools): NeutralRequest {
  if (!forcesBySchema(route)) return { ...request, toolChoice: "required" };
  const calls = tools.map(({ name, parameters = { type: "object" } }) => ({
    type: "object",
    properties: { name: { const: name }, arguments: parameters },
    required: ["name", "arguments"],
  }));
  return { ...request, toolChoice: "required", json: { schema: { anyOf: calls } } };
}
