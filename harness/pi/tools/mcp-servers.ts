import type { McpServer } from "@aos/protocol";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";

/** Adds the servers from aos's settings. By default Pi would hide their tools behind a script tool. */
export function registerMcpServers(extension: ExtensionAPI, servers: Record<string, McpServer>): void {
  for (const [name, server] of Object.entries(servers)) {
    const values = "url" in server ? { headers: literally(server.headers) } : { env: literally(server.env) };
    extension.registerMcpServer(name, { ...server, ...values, exposure: "direct" });
  }
}

/** Pi would expand a `$NAME`, and run a value that starts with "!". */
function literally(values: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value.replaceAll(/\$|^!/g, "$$$&")]));
}
