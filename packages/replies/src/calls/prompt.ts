import type { ModelCall, ToolSchema } from "../types.ts";

/** A system prompt section that offers tools in Hermes form, for a model whose chat template has none. */
export function describeTools(tools: (ToolSchema & { description?: string })[]): string {
  return [
    "# Tools",
    "",
    "You act by calling these tools. Each line gives a tool's name and the JSON Schema of its arguments.",
    "",
    "<tools>",
    ...tools.map(({ name, description, parameters }) =>
      JSON.stringify({ type: "function", function: { name, description, parameters } }),
    ),
    "</tools>",
    "",
    "To call a tool, end your reply with a block like this, one for each call:",
    "",
    renderCall({ name: "TOOL_NAME", arguments: { ARGUMENT: "VALUE" } }),
    "",
    "Put no code fence around it and write nothing after it. The result comes in the next message.",
  ].join("\n");
}

export function renderCall(call: ModelCall): string {
  return `<tool_call>\n${JSON.stringify({ name: call.name, arguments: call.arguments })}\n</tool_call>`;
}
