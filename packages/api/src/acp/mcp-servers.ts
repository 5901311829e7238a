import type * as acp from "@agentclientprotocol/sdk";
import { type McpServer, type McpServers, Refusal } from "@aos/protocol";

/** An editor's MCP servers, in the form of the setting `mcpServers`. */
export function readMcpServers(servers: acp.McpServer[]): McpServers | undefined {
  const named = new Map<string, McpServer>();
  for (const server of servers) {
    // The name becomes a part of each tool's name, where vendors take only these characters.
    let name = server.name.replaceAll(/[^\w-]/g, "_") || "editor";
    while (named.has(name)) name += "_";
    named.set(name, readServer(server));
  }
  return named.size > 0 ? Object.fromEntries(named) : undefined;
}

function readServer(server: acp.McpServer): McpServer {
  if ("command" in server) return { command: server.command, args: server.args, env: byName(server.env) };
  if (server.type === "http") return { url: server.url, headers: byName(server.headers) };
  throw new Refusal(`The MCP server ${server.name} uses SSE, and aos takes only stdio and HTTP.`);
}

function byName(pairs: { name: string; value: string }[]): Record<string, string> {
  return Object.fromEntries(pairs.map(({ name, value }) => [name, value]));
}
