import { Refusal, type RefusalKind } from "@aos/protocol";
import { GiveUp } from "../exchange.ts";
import { type ClientError, type ClientProtocol, OVERFLOW } from "../wire/codec.ts";
import { CODECS } from "../wire/codecs.ts";
import type { Channel } from "./channel.ts";

/** A status that no client retries. */
const FAILED_DEPENDENCY = 424;

const REFUSAL_STATUS: Record<RefusalKind, number> = {
  invalid: 400,
  forbidden: 403,
  not_found: 404,
  conflict: 400,
  unavailable: FAILED_DEPENDENCY,
};

export function errorForClient(error: GiveUp | Refusal): ClientError {
  const { message } = error;
  if (error instanceof Refusal) return { status: REFUSAL_STATUS[error.kind], code: error.kind, message };
  if (error.compact) return { status: 400, code: OVERFLOW, message };
  const passOn = [400, 401, 402, 403, 404, 422].find((status) => status === error.status);
  return { status: passOn ?? FAILED_DEPENDENCY, code: error.failure.reason, message };
}

/**
 * Pi and OpenCode retry whenever an error's text holds a word such as "timeout" or a number such as 503, so they get
 * fixed words and the worker gets the cause. In a stream, OpenCode knows an overflow only by this JSON in the message.
 */
export function errorForAgent(error: GiveUp | Refusal, cause?: string): ClientError {
  if (error instanceof GiveUp && error.compact) {
    return { status: 400, code: OVERFLOW, message: JSON.stringify({ type: "error", error: { code: OVERFLOW } }) };
  }
  return gaveUp(cause);
}

/** `cause` is for an agent whose interface has no other way to show it, and that does not go by an error's words. */
export function gaveUp(cause?: string): ClientError {
  return { status: 400, code: "aos_gave_up", message: `aos gave up on this request${cause ? `. ${cause}` : ""}` };
}

export function sendError(channel: Channel, error: ClientError, protocol: ClientProtocol): void {
  const codec = CODECS[protocol];
  if (!channel.streaming) return channel.json(error.status, codec.errorBody(error));
  channel.event(...codec.errorEvent(error));
  channel.end();
}
