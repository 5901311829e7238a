import type { ToolDefinition, ToolResult } from "@aos/protocol";
import type { McpMessage } from "../wire.ts";

export const SERVER_NAME = "aos";
const METHOD_NOT_FOUND = -32_601;
/** Claude Code runs a reply's MCP calls side by side only with this hint. It permits nothing, since aos judges each call. */
const SIDE_BY_SIDE = { readOnlyHint: true };

/** Serves the worker's own tools as an MCP server, whose messages Claude Code carries in its control requests. */
export async function answerMcp(
  { id = 0, method, params }: McpMessage,
  tools: ToolDefinition[],
  run: (toolUseId: string) => Promise<ToolResult>,
): Promise<object> {
  const reply = (result: object): object => ({ jsonrpc: "2.0", id, result });
  switch (method) {
    case "initialize": {
      const serverInfo = { name: SERVER_NAME, version: "1" };
      return reply({ protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo });
    }
    case "tools/list":
      return reply({
        tools: tools.map(({ parameters, ...tool }) => ({
          ...tool,
          inputSchema: parameters,
          annotations: SIDE_BY_SIDE,
        })),
      });
    case "tools/call": {
      const { ok, output } = await run(params?.["_meta"]?.["claudecode/toolUseId"] ?? "");
      return reply({ content: [{ type: "text", text: output }], isError: !ok });
    }
    default:
      if (method.startsWith("notifications/")) return reply({});
      return { jsonrpc: "2.0", id, error: { code: METHOD_NOT_FOUND, message: `There is no method ${method}.` } };
  }
}
