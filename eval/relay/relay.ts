import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { sendRequest } from "@aos/models";
import { messageOf } from "@aos/protocol";
import split2 from "split2";
import type { Subject } from "../subject.ts";
import { type Exchange, recordInto } from "./exchange.ts";
import { type Body, imposerFor, type Sampling } from "./sampling.ts";

/** What aos asks to learn a server's kind and window. Nothing else passes, so a model cannot pull or delete another. */
const METADATA = /^(GET (\/|(?!\/none\/).*\/(models|props|api\/version|api\/tags))|POST .*\/api\/show)$/;
const REQUEST_HEADERS = ["accept", "anthropic-beta"];
const RESPONSE_HEADERS = ["content-type", "server", "retry-after", "retry-after-ms", "x-should-retry"];
/** Hiding a shorter "key", such as the usual stand-in "ollama", would garble replies. */
const SHORTEST_SECRET = 8;

export interface RelayOptions {
  socket: string;
  subject: Subject;
  sampling: Sampling;
  maxRequests: number;
}

export interface Relay extends Disposable {
  exchanges: Exchange[];
  /** Aborts at the first request past the limit. */
  exhausted: AbortSignal;
}

/**
 * A cell's only way out, the same for both arms. It adds the key and the run's settings, and counts tokens. It repairs
 * nothing: a broken connection reaches the agent broken.
 */
export async function startRelay({ socket, subject, sampling, maxRequests }: RelayOptions): Promise<Relay> {
  const { route } = subject;
  const exchanges: Exchange[] = [];
  const exhausted = new AbortController();
  const secrets = subject.secrets.filter(({ length }) => length >= SHORTEST_SECRET);
  const hideSecrets = (text: string): string => secrets.reduce((rest, key) => rest.replaceAll(key, "[key]"), text);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, search } = new URL(request.url ?? "", "http://relay");
    const impose = request.method === "POST" ? imposerFor(pathname) : undefined;
    if (!impose && !METADATA.test(`${request.method} ${pathname}`)) return void response.writeHead(404).end();
    if (impose && exchanges.length >= maxRequests) return exhausted.abort();
    const sent = request.method === "POST" ? ((await json(request)) as Body) : undefined;
    // With one seed for all of a try's requests, asking again would only repeat the reply.
    const seeded = { ...sampling, seed: sampling.seed === undefined ? undefined : sampling.seed + exchanges.length };
    const body = sent && impose ? impose({ ...sent, ...("model" in sent && { model: route.model }) }, seeded) : sent;
    const exchange: Exchange = { request: body ?? {}, text: "", calls: [], usage: null };
    if (impose) exchanges.push(exchange);

    const left = new AbortController();
    response.on("close", () => left.abort());
    try {
      const reply = await sendRequest(new URL(route.baseUrl).origin + pathname + search, route, {
        body: body && JSON.stringify(body),
        headers: pick(request, REQUEST_HEADERS),
        signal: left.signal,
      });
      exchange.status = reply.statusCode ?? 502;
      response.writeHead(exchange.status, pick(reply, RESPONSE_HEADERS)).flushHeaders();
      const record = recordInto(exchange);
      // Whole lines, so that a key which the server quotes is never split between two chunks.
      for await (const line of reply.compose<NodeJS.ReadableStream>(split2(hideSecrets))) {
        record(String(line));
        response.write(`${String(line)}\n`);
      }
      response.end();
    } catch (error) {
      if (!left.signal.aborted) exchange.broke = hideSecrets(messageOf(error));
      throw error;
    }
  }

  const server = createServer((request, response) => void answer(request, response).catch(() => response.destroy()));
  await once(server.listen(socket), "listening");
  return { exchanges, exhausted: exhausted.signal, [Symbol.dispose]: () => server.close().closeAllConnections() };
}

function pick({ headers }: IncomingMessage, names: string[]): IncomingMessage["headers"] {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => names.includes(name)));
}
