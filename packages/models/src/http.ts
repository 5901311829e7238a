import { addAbortListener, once } from "node:events";
import http, { type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import { isIPv4 } from "node:net";
import { addAbortSignal, Readable } from "node:stream";
import type { Environment, WireProtocol } from "@aos/protocol";
import type { Route } from "./route.ts";

/** What a request needs to authenticate and to pass a proxy. Any Route will do. */
export type ServerAccess = Pick<Route, "protocol" | "key" | "headers" | "proxyEnv">;

export interface HttpRequest {
  /** POST if there is a body, else GET. */
  method?: string;
  /** JSON. */
  body?: string | Buffer;
  /** No secrets: unlike those of the ServerAccess, these follow a redirect anywhere. */
  headers?: OutgoingHttpHeaders;
  /** The only time limit there is. It also closes a response that is being read. */
  signal?: AbortSignal | null;
}

const MAX_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 307, 308]);
/** llama.cpp and vLLM close an idle connection after 5 s, and a request sent just then would be reset. */
const IDLE_CONNECTION_MS = 4000;
const PROXY_VARIABLES = ["http_proxy", "https_proxy", "no_proxy"].flatMap((name) => [name, name.toUpperCase()]);

const agents = new Map<string, http.Agent>();

/** Sends one request to a model server, and resolves with the response whatever its status. */
export async function sendRequest(
  url: string | URL,
  access: ServerAccess,
  request: HttpRequest = {},
): Promise<IncomingMessage> {
  let target = new URL(url);
  const { origin } = target;
  let secrets: OutgoingHttpHeaders = {
    ...authHeaders(access.protocol, access.key),
    ...access.headers,
    ...subscriptionHeaders(access),
  };
  for (let redirects = 0; ; redirects++) {
    const response = await sendOnce(target, access.proxyEnv, request, secrets);
    const { statusCode = 0, headers } = response;
    if (!REDIRECTS.has(statusCode) || !headers.location || redirects === MAX_REDIRECTS) return response;
    response.resume();
    target = new URL(headers.location, target);
    if (target.origin !== origin) secrets = {};
  }
}

/** Reads a response's text. What lies past `maxBytes` is dropped, and the connection with it. */
export async function readBody(response: Readable, maxBytes = 32 * 1024 * 1024): Promise<string> {
  const parts: Buffer[] = [];
  let size = 0;
  for await (const part of response as AsyncIterable<Buffer>) {
    parts.push(part);
    size += part.length;
    if (size > maxBytes) break;
  }
  return new TextDecoder().decode(Buffer.concat(parts, Math.min(size, maxBytes)));
}

/** The same client in the shape of `fetch`, for the `ollama` package. `signal` is added to each request's own. */
export function fetchWith(access: ServerAccess, signal?: AbortSignal): typeof fetch {
  return async (input, init) => {
    const response = await sendRequest(input instanceof Request ? input.url : input, access, {
      method: init?.method,
      body: typeof init?.body === "string" ? init.body : undefined,
      signal: AbortSignal.any([signal, init?.signal].filter((each) => each instanceof AbortSignal)),
    });
    return new Response(Readable.toWeb(response) as ReadableStream<Uint8Array>, {
      status: response.statusCode,
      headers: Object.entries(response.headers).map(([name, value]): [string, string] => [name, String(value)]),
    });
  };
}

/** Whether a URL stays on this machine. `0.0.0.0` and `[::]` are dialled as loopback. */
export function isLoopback(url: string | URL): boolean {
  const host = URL.parse(String(url))?.hostname ?? "";
  if (isIPv4(host)) return host.startsWith("127.") || host === "0.0.0.0";
  return /^(localhost\.?|\[::1?\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/.test(host);
}

export function authHeaders(protocol: WireProtocol, key: string | undefined): Record<string, string> {
  if (protocol === "anthropic") {
    const version = { "anthropic-version": "2023-06-01" };
    if (isSubscriptionToken(key)) return { ...version, authorization: `Bearer ${key}` };
    return { ...version, ...(key && { "x-api-key": key }) };
  }
  if (!key) return {};
  return protocol === "google" ? { "x-goog-api-key": key } : { authorization: `Bearer ${key}` };
}

function isSubscriptionToken(key: string | undefined): boolean {
  return key?.includes("sk-ant-oat") ?? false;
}

/** Anthropic takes a subscription's token only with this beta switched on, beside any that the client wants. */
function subscriptionHeaders({ protocol, key, headers }: ServerAccess): Record<string, string> {
  if (protocol !== "anthropic" || !isSubscriptionToken(key)) return {};
  const wanted = headers?.["anthropic-beta"]?.split(",").map((beta) => beta.trim()) ?? [];
  return { "anthropic-beta": [...new Set([...wanted, "oauth-2025-04-20"])].join(",") };
}

async function sendOnce(
  url: URL,
  proxyEnv: Environment | undefined,
  { body, method = body === undefined ? "GET" : "POST", headers, signal }: HttpRequest,
  secrets: OutgoingHttpHeaders,
): Promise<IncomingMessage> {
  const transport = url.protocol === "https:" ? (await import("node:https")).default : http;
  const options = {
    method,
    agent: agentFor(url, proxyEnv, transport.Agent),
    headers: {
      "user-agent": "aos",
      ...(body !== undefined && { "content-type": "application/json" }),
      ...headers,
      ...secrets,
    },
  };
  signal?.throwIfAborted();
  // Not the request's own `signal` option: with a response that is complete but unread, its error goes uncaught.
  const request = transport.request(url, options).on("error", () => {});
  const waiting = signal && addAbortListener(signal, () => request.destroy(signal.reason as Error));
  try {
    const [response] = (await once(request.end(body), "response")) as [IncomingMessage];
    return signal ? addAbortSignal(signal, response) : response;
  } finally {
    waiting?.[Symbol.dispose]();
  }
}

function agentFor(url: URL, environment: Environment | undefined, Agent: typeof http.Agent): http.Agent {
  const proxies = !environment || isLoopback(url) ? [] : PROXY_VARIABLES.filter((name) => environment[name]);
  const proxyEnv = Object.fromEntries(proxies.map((name) => [name, environment?.[name]]));
  const id = url.protocol + JSON.stringify(proxyEnv);
  let agent = agents.get(id);
  if (!agent) {
    // A direct agent's timeout only closes idle connections, but a proxy's would also limit the tunnel's set-up.
    agent = new Agent({ keepAlive: true, ...(proxies.length > 0 ? { proxyEnv } : { timeout: IDLE_CONNECTION_MS }) });
    agents.set(id, agent);
  }
  return agent;
}
