import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { playReply, PROTOCOLS, sendJson } from "./play.ts";
import type { ChatRequest, ScriptedReply } from "./reply.ts";

export interface SeenRequest {
  /** Its place among the requests to generate, from 0. */
  index: number;
  path: string;
  /** In every protocol, its messages and tools are those of a chat completion. Other fields are as they came. */
  body: ChatRequest;
  /** The body in its own protocol. */
  sent: unknown;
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
  dropConnections(): void;
  close(): void;
}

export interface ServerOptions {
  models?: string[];
  /** Any free one unless given. */
  port?: number;
  /** Answers to other requests, by method and path: `{ "GET /props": { … } }`. */
  routes?: Record<string, unknown>;
}

export const SCRIPTED_MODEL = "scripted";

/** A model server on loopback that plays a script, in the protocol of whichever path is asked. */
export async function startScriptedServer(script: Script, options: ServerOptions = {}): Promise<ScriptedServer> {
  const data = (options.models ?? [SCRIPTED_MODEL]).map((id) => ({ id, object: "model" }));
  const routes: Record<string, unknown> = { "GET /v1/models": { object: "list", data }, ...options.routes };
  const requests: SeenRequest[] = [];

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const route = `${request.method} ${request.url}`;
    if (route in routes) return sendJson(response, 200, routes[route]);
    const [path = ""] = (request.url ?? "").split("?");
    const protocol = request.method === "POST" && PROTOCOLS.find((each) => each.path.test(path));
    if (!protocol) return sendJson(response, 404, { error: { message: "No such path." } });
    const sent = await json(request);
    const body = protocol.read(sent as never, path);
    const closed = once(response, "close");
    const seen = { index: requests.length, path, body, sent, headers: request.headers, at: performance.now(), closed };
    requests.push(seen);
    await playReply(response, protocol, body, await script(seen));
  }

  const server = createServer((request, response) => void answer(request, response).catch(() => response.destroy()));
  await once(server.listen(options.port ?? 0, "127.0.0.1"), "listening");
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    play(next) {
      script = next;
      requests.length = 0;
    },
    dropConnections: () => server.closeAllConnections(),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
