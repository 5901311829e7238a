import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { sendChatReply, sendJson } from "./chat-completions.ts";
import type { ChatRequest, ScriptedReply } from "./reply.ts";

export interface SeenRequest {
  /** Its place among the requests to generate, from 0. */
  index: number;
  body: ChatRequest;
  headers: IncomingHttpHeaders;
  /** By `performance.now()`. */
  at: number;
  /** Settles when the reply is over or the client hangs up. */
  closed: Promise<unknown>;
}

/** A promise that never settles plays a server that never answers. */
export type Script = (request: SeenRequest) => ScriptedReply | Promise<ScriptedReply>;

export interface ScriptedServer {
  /** Ends in `/v1`. */
  baseUrl: string;
  requests: SeenRequest[];
  /** Replaces the script, and forgets the requests so far. */
  play(script: Script): void;
  close(): void;
}

export interface ServerOptions {
  models?: string[];
  /** Answers to other requests, by method and path: `{ "GET /props": { … } }`. */
  routes?: Record<string, unknown>;
}

export const SCRIPTED_MODEL = "scripted";

/** A model server on loopback that plays a script. */
export async function startScriptedServer(script: Script, options: ServerOptions = {}): Promise<ScriptedServer> {
  const data = (options.models ?? [SCRIPTED_MODEL]).map((id) => ({ id, object: "model" }));
  const routes: Record<string, unknown> = { "GET /v1/models": { object: "list", data }, ...options.routes };
  const requests: SeenRequest[] = [];

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const route = `${request.method} ${request.url}`;
    if (route in routes) return sendJson(response, 200, routes[route]);
    if (route !== "POST /v1/chat/completions") return sendJson(response, 404, { error: { message: "No such path." } });
    const body = (await json(request)) as ChatRequest;
    const closed = once(response, "close");
    const seen = { index: requests.length, body, headers: request.headers, at: performance.now(), closed };
    requests.push(seen);
    const reply = await script(seen);
    if (reply.error) return sendJson(response, reply.error.status, reply.error.body, reply.error.headers);
    await sendChatReply(response, body, reply);
  }

  const server = createServer((request, response) => void answer(request, response).catch(() => response.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    play(next) {
      script = next;
      requests.length = 0;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
