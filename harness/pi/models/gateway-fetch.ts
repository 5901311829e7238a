import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { Readable } from "node:stream";
import { TOKEN_HEADER } from "@aos/protocol/client";

interface Gateway {
  origin: string;
  token(): string;
}

// An agent of our own heeds no proxy. Each request gets a new connection, so none is ever found closed.
const agent = new Agent();

/**
 * Sends whatever Pi or an extension fetches from the gateway past Pi's HTTP client, whose proxy and five-minute limits
 * must not apply there. The token is added only here, so it is in no file, variable or hook.
 *
 * Call it before Pi loads, or Pi takes this for a `fetch` that it must not replace with its own.
 */
export function interceptFetch(): (gateway: Gateway) => void {
  let gateway: Gateway | undefined;
  const wrap =
    (inner: typeof fetch): typeof fetch =>
    (input, init) => {
      const url = input instanceof Request ? input.url : String(input);
      return gateway && url.startsWith(`${gateway.origin}/`)
        ? fetchFromGateway(new Request(input, init), gateway.token(), init?.signal)
        : inner(input, init);
    };
  let current = wrap(globalThis.fetch);
  // Pi installs its own `fetch` more than once.
  Object.defineProperty(globalThis, "fetch", {
    get: () => current,
    set(replacement: typeof fetch) {
      current = wrap(replacement);
    },
  });
  return (known) => {
    gateway = known;
  };
}

async function fetchFromGateway(wanted: Request, token: string, signal?: AbortSignal | null): Promise<Response> {
  const headers = { accept: "*/*", ...Object.fromEntries(wanted.headers), [TOKEN_HEADER]: token };
  const body = await wanted.bytes();
  // A Request's copy of a signal stops working once the Request is collected.
  const sent = request(wanted.url, { method: wanted.method, headers, agent, signal: signal ?? wanted.signal });
  // After the response has begun, its body reports a failure.
  sent.on("error", () => {}).end(body);
  const [response] = (await once(sent, "response")) as [IncomingMessage];
  return new Response(Readable.toWeb(response) as ReadableStream, {
    status: response.statusCode,
    headers: Object.entries(response.headers).map(([name, value]) => [name, String(value)]),
  });
}
