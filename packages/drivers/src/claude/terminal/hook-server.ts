import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { messageOf } from "@aos/protocol";
import type { HookInput, HookOutput } from "../wire.ts";

/** Answers the HTTP hooks of one interface, on loopback, until `closed` aborts. Gives the address, whose path is secret. */
export async function serveHooks(
  answer: (input: HookInput) => Promise<HookOutput>,
  closed: AbortSignal,
): Promise<string> {
  const path = `/${randomUUID()}`;
  const server = createServer((request, response) => {
    if (request.method !== "POST" || request.url !== path) return void response.writeHead(404).end();
    json(request)
      .then((input) => answer(input as HookInput))
      .then(
        (output) => response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(output)),
        (error: unknown) => response.writeHead(500).end(messageOf(error)),
      );
  });
  // Claude Code would take a connection that is closed under a request for a failed hook.
  server.keepAliveTimeout = 0;
  await once(server.listen({ host: "127.0.0.1", port: 0, signal: closed }), "listening", { signal: closed });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;
}
