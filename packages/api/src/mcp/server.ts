import { type Client, messageOf, type OperationTool, operationTools, VERSION } from "@aos/protocol";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type Tool,
} from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";

const PROGRESS_MS = 5000;

/** Any other tool that changes something is marked destructive, a new one too. */
const UNDOABLE = new Set([
  "add_model",
  "enable_model",
  "disable_model",
  "test_model",
  "pin_session",
  "unpin_session",
  "undo_task",
  "redo_task",
]);

// HTTP makes a server for each request, and each would otherwise build a validator of its own.
const jsonSchemaValidator = new AjvJsonSchemaValidator();

/** The SDK's low-level server, because the table has its own schemas and its own words for bad input. */
export function createMcpServer(client: Client): Server {
  const server = new Server({ name: "aos", version: VERSION }, { capabilities: { tools: {} }, jsonSchemaValidator });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: operationTools().map(describeTool) }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { sendNotification, signal }) => {
    const tool = operationTools().find(({ name }) => name === params.name);
    if (!tool) throw new McpError(ErrorCode.InvalidParams, `There is no tool "${params.name}".`);
    const progressToken = params._meta?.progressToken;
    if (progressToken === undefined) return callTool(client, tool, params.arguments, signal);

    let progress = 0;
    const report = (): void => {
      const params = { progressToken, progress: progress++, message: `${tool.name} is still waiting.` };
      sendNotification({ method: "notifications/progress", params }).catch(() => clearInterval(ticker));
    };
    const ticker = setInterval(report, PROGRESS_MS).unref();
    if (tool.operation.startsWith("sessions.wait")) report();
    return callTool(client, tool, params.arguments, signal).finally(() => clearInterval(ticker));
  });
  return server;
}

function describeTool({ name, description, parameters, changes }: OperationTool): Tool {
  return {
    name,
    description,
    inputSchema: { ...parameters, type: "object" },
    annotations: changes ? { readOnlyHint: false, destructiveHint: !UNDOABLE.has(name) } : { readOnlyHint: true },
  };
}

/** A failure is a result, not a protocol error, so that the model reads it and can mend its call. */
async function callTool(
  client: Client,
  tool: OperationTool,
  input: unknown,
  signal: AbortSignal,
): Promise<CallToolResult> {
  try {
    const output = await client.call(tool.operation, tool.parse(input) as never, signal);
    return { content: [{ type: "text", text: tool.present(output) }] };
  } catch (error) {
    return { content: [{ type: "text", text: messageOf(error) }], isError: true };
  }
}
