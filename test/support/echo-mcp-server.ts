import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";

// An MCP server with one tool, which tells what the server was started with.
const server = new McpServer({ name: "echo", version: "1.0.0" });
server.registerTool("greet", { description: "Greets." }, () => {
  const { GREETING, XDG_CONFIG_HOME, OPENCODE_SERVER_PASSWORD } = process.env;
  return { content: [{ type: "text", text: JSON.stringify({ GREETING, XDG_CONFIG_HOME, OPENCODE_SERVER_PASSWORD }) }] };
});
await server.connect(new StdioServerTransport());
