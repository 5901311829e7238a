import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { messageOf, Refusal } from "@aos/protocol";
import type { Gateway, GatewayClient } from "../client.ts";
import { parseObject } from "../json.ts";
import type { ClientError, ClientProtocol } from "../wire/codec.ts";
import { checkHost, Grants, readRequest } from "./admission.ts";
import { Channel } from "./channel.ts";
import { errorForClient, sendError } from "./client-error.ts";
import { Dispatcher } from "./dispatcher.ts";
import { endpointOf, noSuchPath, targetOf } from "./target.ts";

/** Longer than any client keeps an idle connection, so that none is closed under a request. */
const KEEP_ALIVE_MS = 10 * 60_000;

const UNKNOWN_TOKEN: ClientError = {
  status: 401,
  code: "invalid_api_key",
  message: "The gateway needs its token as the API key: aos gateway prints it.",
};

/** Listens on loopback: at `port` if it is free, and otherwise at any. */
export async function startGateway({ port = 0 }: { port?: number } = {}): Promise<Gateway> {
  const grants = new Grants();
  const dispatcher = new Dispatcher();

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const channel = new Channel(response);
    // Errors are in the form of chat completions until the path says otherwise.
    let protocol: ClientProtocol = "openai";
    try {
      checkHost(request);
      const url = URL.parse(request.url ?? "", "http://gateway");
      const endpoint = url && request.method === "POST" ? endpointOf(url) : undefined;
      protocol = endpoint?.protocol ?? protocol;
      const client = grants.clientOf(request);
      if (!client) return sendError(channel, UNKNOWN_TOKEN, protocol);
      if (request.method === "GET" && url?.pathname === "/v1/models") return channel.json(200, await modelList(client));
      if (!endpoint) throw noSuchPath();

      const bytes = await readRequest(request);
      const body = parseObject(new TextDecoder().decode(bytes));
      if (!body) throw new Refusal("The request's body is not a JSON object.");
      await dispatcher.answer({ client, target: targetOf(endpoint, body), headers: request.headers, body, channel });
    } catch (error) {
      const refusal = error instanceof Refusal ? error : new Refusal(`aos failed: ${messageOf(error)}`, "unavailable");
      sendError(channel, errorForClient(refusal), protocol);
    }
  }

  const server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS },
    (request, response) => void handle(request, response),
  );
  await listen(server, port).catch(() => listen(server, 0));
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    grant: (token, client) => grants.grant(token, client),
    alias: (...aliasing) => grants.alias(...aliasing),
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, "127.0.0.1"), "listening");
}

async function modelList(client: GatewayClient): Promise<object> {
  const names = await client.listModels();
  return { object: "list", data: names.map((id) => ({ id, object: "model", created: 0, owned_by: id.split("/")[0] })) };
}
