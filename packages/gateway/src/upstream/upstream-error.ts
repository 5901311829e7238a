import { classifyResponse, explainError, type ServerError, serverName } from "@aos/models";
import type { Reason } from "@aos/protocol";
import type { Failure } from "../client.ts";
import type { Exchange } from "../exchange.ts";
import { MAX_REPLY_LENGTH, megabytes } from "../limits.ts";

/** One request upstream failed. */
export class UpstreamError extends Error {
  /** How the turn ends if this is the last word. */
  readonly reason: Reason;
  readonly error: ServerError;
  /** What the server did, where it sent no error of its own. */
  readonly #observed: string | undefined;

  constructor(reason: Reason, error: ServerError, observed?: string) {
    super(observed ?? error.kind);
    this.reason = reason;
    this.error = error;
    this.#observed = observed;
  }

  explain({ route, client }: Exchange): Failure {
    const mask = (text: string): string => client.mask(text);
    const message = this.#observed
      ? mask(`${serverName(route)} ${this.#observed}`)
      : explainError(this.error, route, mask);
    const outage = (!this.#observed && isOutage(this.error)) || undefined;
    return { reason: this.reason, message, refused: refusedIn(this.error), outage };
  }
}

function isOutage({ kind, status }: ServerError): boolean {
  return kind === "transient" || kind === "unreachable" || (kind === "bad_request" && status === 404);
}

function refusedIn({ kind, status }: ServerError): Failure["refused"] {
  if (kind === "no_credit") return "credit";
  // A 403 may be about one model, or about what was asked.
  return kind === "auth" && status !== 403 ? "key" : undefined;
}

export function sentBy(error: ServerError): UpstreamError {
  return new UpstreamError(error.kind === "overflow" ? "context" : "error", error);
}

/** An error, or something that is no reply, inside a response with status 200. */
export function inStream(body: string): UpstreamError {
  return sentBy(classifyResponse({ status: 200, body }));
}

export function observed(reason: Reason, what: string, retryable = true): UpstreamError {
  return new UpstreamError(reason, { kind: "transient", message: "", retryable }, what);
}

export function cutOff(): UpstreamError {
  return observed("cut_off", "dropped the connection before the reply's end.");
}

export function tooLarge(): UpstreamError {
  return observed("error", `sent a reply of more than ${megabytes(MAX_REPLY_LENGTH)}, which is the limit.`, false);
}

/** Skipping such a piece could leave a hole in a file that the model is writing. */
export function garbled(): UpstreamError {
  return observed("cut_off", "sent a piece of its stream that is not JSON.");
}
