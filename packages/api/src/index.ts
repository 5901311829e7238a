// Each interface is loaded when it is first used, so that none pays for another's libraries.
import type { Connection } from "@aos/protocol";
import type { AcpOptions } from "./acp/options.ts";
import type { HttpOptions, HttpServer } from "./http/server.ts";

/** Serves REST, AG-UI, MCP and the web app on loopback. */
export async function serveHttp(options: HttpOptions): Promise<HttpServer> {
  const { listen } = await import("./http/server.ts");
  return listen(options);
}

/** Serves MCP on standard input and output, until the input ends. */
export async function serveMcpStdio(options: { connect: () => Promise<Connection> }): Promise<void> {
  const { serveStdio } = await import("./mcp/stdio.ts");
  await serveStdio(options.connect);
}

/** Serves an editor over ACP on standard input and output, until the input ends. */
export async function serveAcpStdio(options: AcpOptions): Promise<void> {
  const { serveStdio } = await import("./acp/stdio.ts");
  await serveStdio(options);
}
