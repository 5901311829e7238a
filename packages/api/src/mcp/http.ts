import type { Client } from "@aos/protocol";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { MAX_MESSAGE_BYTES } from "../limits.ts";
import { createMcpServer } from "./server.ts";

/** Keeps nothing between requests, so that a client loses nothing when the worker restarts. */
export async function answerMcp(request: Request, client: Client): Promise<Response> {
  const transport = new WebStandardStreamableHTTPServerTransport({ maxRequestBodySize: MAX_MESSAGE_BYTES });
  const server = createMcpServer(client);
  await server.connect(transport);
  request.signal.addEventListener("abort", () => void server.close(), { once: true });
  return transport.handleRequest(request);
}
