import type { Duplex } from "node:stream";
import {
  createJSONRPCErrorResponse,
  createJSONRPCSuccessResponse,
  isJSONRPCRequest,
  isJSONRPCResponse,
  JSONRPCClient,
  JSONRPCErrorException,
  type JSONRPCRequest,
  type JSONRPCResponse,
} from "json-rpc-2.0";
import split from "split2";
import { messageOf, Refusal, type RefusalKind } from "../refusal.ts";

/** One end of a JSON-RPC connection, a message a line. Either end may send requests. */
export interface Peer {
  request(method: string, params?: object): Promise<unknown>;
  notify(method: string, params?: object): void;
  close(): void;
  /** Aborts when the connection is gone. */
  readonly closed: AbortSignal;
}

export type RequestHandler = (method: string, params: unknown, peer: Peer) => unknown;

export class ConnectionLost extends Error {
  override readonly name = "ConnectionLost";
}

const REFUSED = 2;
const FAULT = 1;
const MAX_LINE_CHARACTERS = 256 * 1024 * 1024;

/** Requests reach `handle` in the order of their arrival, and none waits for the one before. */
export function openPeer(stream: Duplex, handle?: RequestHandler): Peer {
  const closed = new AbortController();
  const send = (message: unknown): void => {
    if (stream.writable) stream.write(`${JSON.stringify(message)}\n`);
  };
  const sendUnlessNotification = (reply: JSONRPCResponse): void => {
    if (reply.id !== null) send(reply);
  };
  const client = new JSONRPCClient(send);
  const peer: Peer = {
    closed: closed.signal,
    notify: (method, params) => client.notify(method, params),
    close: () => void stream.end(),
    async request(method, params) {
      try {
        closed.signal.throwIfAborted();
        return (await client.request(method, params)) as unknown;
      } catch (error) {
        throw toLocalError(error, closed.signal);
      }
    },
  };

  async function answer({ id = null, method, params }: JSONRPCRequest): Promise<JSONRPCResponse> {
    try {
      if (!handle) throw new Refusal(`There is no method "${method}".`, "not_found");
      return createJSONRPCSuccessResponse(id, (await handle(method, params, peer)) ?? null);
    } catch (error) {
      if (!(error instanceof Refusal)) return createJSONRPCErrorResponse(id, FAULT, messageOf(error));
      return createJSONRPCErrorResponse(id, REFUSED, error.message, { kind: error.kind, field: error.field });
    }
  }

  stream
    .on("error", () => stream.destroy())
    .on("close", () => {
      closed.abort(new ConnectionLost("The connection to the aos worker was lost."));
      client.rejectAllPendingRequests("closed");
    })
    .pipe(split((line) => Object(JSON.parse(line)), { maxLength: MAX_LINE_CHARACTERS }))
    .on("error", () => stream.destroy())
    .on("data", (message: object) => {
      if (isJSONRPCResponse(message)) client.receive(message);
      else if (isJSONRPCRequest(message)) void answer(message).then(sendUnlessNotification);
    });
  return peer;
}

function toLocalError(error: unknown, closed: AbortSignal): unknown {
  if (!(error instanceof JSONRPCErrorException)) return error;
  if (error.code === FAULT) return new Error(error.message);
  if (error.code !== REFUSED) return closed.reason ?? error;
  const { kind, field } = error.data as { kind: RefusalKind; field?: string };
  return new Refusal(error.message, kind, field);
}
