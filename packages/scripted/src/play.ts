import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { anthropic } from "./protocols/anthropic.ts";
import { chatCompletions } from "./protocols/chat-completions.ts";
import { google } from "./protocols/google.ts";
import { ollama } from "./protocols/ollama.ts";
import { fillIn, type Protocol } from "./protocols/protocol.ts";
import { responses } from "./protocols/responses.ts";
import type { ChatRequest, ScriptedReply } from "./reply.ts";

export const PROTOCOLS: Protocol[] = [chatCompletions, anthropic, google, responses, ollama];

export function sendJson(response: ServerResponse, status: number, body: unknown, headers = {}): void {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(typeof body === "string" ? body : JSON.stringify(body));
}

export async function playReply(
  response: ServerResponse,
  protocol: Protocol,
  request: ChatRequest,
  reply: ScriptedReply,
): Promise<void> {
  if (reply.error) return sendJson(response, reply.error.status, reply.error.body, reply.error.headers);
  const full = fillIn(reply, request.model);
  if (!request.stream) return sendJson(response, 200, protocol.whole(full));

  const { content, closing } = protocol.stream(full);
  response.writeHead(200, { "content-type": protocol.contentType ?? "text/event-stream" }).flushHeaders();
  for (const frame of content) {
    if (response.destroyed) return;
    response.write(frame);
    if (reply.pauseMs) await sleep(reply.pauseMs);
  }
  if (reply.cut === "reset") response.write(" ", () => response.destroy());
  else if (reply.cut !== "silence") response.end(reply.cut ? "" : closing.join(""));
}
