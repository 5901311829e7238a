import { hash } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isLoopback } from "@aos/models";
import { type GatewayAdapter, Refusal, TOKEN_HEADER } from "@aos/protocol";
import type { GatewayClient } from "../client.ts";
import { MAX_REQUEST_BYTES, megabytes } from "../limits.ts";

/** Who holds which token. Looking up digests keeps the time taken from saying anything about a token. */
export class Grants {
  readonly #clients = new Map<string, GatewayClient>();

  grant(token: string, client: GatewayClient): () => void {
    const digest = hash("sha256", token);
    this.#clients.set(digest, client);
    return () => {
      if (this.#clients.get(digest) === client) this.#clients.delete(digest);
    };
  }

  alias(alias: string, token: string, adapter?: GatewayAdapter): () => void {
    const client = this.#clients.get(hash("sha256", token));
    return client ? this.grant(alias, { ...client, adapter }) : () => {};
  }

  clientOf({ headers }: IncomingMessage): GatewayClient | undefined {
    const bearer = /^Bearer +(.+)/i.exec(headers.authorization ?? "")?.[1];
    const token = headers[TOKEN_HEADER] ?? headers["x-api-key"] ?? headers["x-goog-api-key"] ?? bearer;
    return typeof token === "string" ? this.#clients.get(hash("sha256", token)) : undefined;
  }
}

/** A web page can point a name of its own at 127.0.0.1, but it cannot choose the Host header. */
export function checkHost({ headers }: IncomingMessage): void {
  if (!isLoopback(`http://${headers.host}`))
    throw new Refusal("The gateway answers only at a loopback address.", "forbidden");
}

export function readRequest(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const parts: Buffer[] = [];
    let size = 0;
    const collect = (part: Buffer): void => {
      size += part.length;
      if (size > MAX_REQUEST_BYTES) refuse();
      else parts.push(part);
    };
    // The rest is read and dropped, since a client that is still sending would not see the refusal.
    const refuse = (): void => {
      request.off("data", collect).resume();
      parts.length = 0;
      reject(new Refusal(`The request is larger than ${megabytes(MAX_REQUEST_BYTES)}, which is the limit.`));
    };
    request.on("data", collect).on("error", reject);
    request.on("end", () => resolve(Buffer.concat(parts)));
    if (Number(request.headers["content-length"]) > MAX_REQUEST_BYTES) refuse();
  });
}
