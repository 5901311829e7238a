import { randomUUID } from "node:crypto";
import type { Client } from "@aos/protocol";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { CancelledNotificationSchema, isInitializeRequest, isJSONRPCRequest } from "@modelcontextprotocol/sdk/types.js";
import { MAX_MESSAGE_BYTES } from "../limits.ts";
import { createMcpServer } from "./server.ts";

const SESSION_HEADER = "mcp-session-id";

/** How to end each call under way, by its client's session and its own id. A cancellation comes in another request. */
const running = new Map<string, () => void>();

/** Keeps nothing of a client between requests, so that it loses nothing when the worker restarts. */
export async function answerMcp(request: Request, client: Client): Promise<Response> {
  const transport = new WebStandardStreamableHTTPServerTransport({ maxRequestBodySize: MAX_MESSAGE_BYTES });
  const session = request.headers.get(SESSION_HEADER);
  const keyOf = (id: unknown): string => JSON.stringify([session, id]);
  let callKey = "";
  const end = (): void => void server.close();
  const server = createMcpServer({
    call(name, input, signal) {
      running.set(callKey, end);
      return client.call(name, input, signal).finally(() => running.delete(callKey));
    },
  });
  let isFirst = false;
  transport.onmessage = (message) => {
    isFirst ||= isInitializeRequest(message);
    if (isJSONRPCRequest(message)) callKey = keyOf(message.id);
    const cancelled = CancelledNotificationSchema.safeParse(message).data;
    if (cancelled) running.get(keyOf(cancelled.params.requestId))?.();
  };
  await server.connect(transport);
  request.signal.addEventListener("abort", end, { once: true });
  const response = await transport.handleRequest(request);
  // Every client counts its requests from the same number, so only this tells their calls apart.
  if (isFirst) response.headers.set(SESSION_HEADER, randomUUID());
  return response;
}
