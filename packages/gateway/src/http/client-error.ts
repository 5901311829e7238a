import { Refusal, type RefusalKind, type WireProtocol } from "@aos/protocol";
import { GiveUp } from "../exchange.ts";
import type { Channel } from "./channel.ts";

/** An error as the client is to see it. */
export interface ClientError {
  status: number;
  code: string;
  message: string;
}

const OVERFLOW = "context_length_exceeded";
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
export function errorForAgent(error: GiveUp | Refusal): ClientError {
  if (error instanceof GiveUp && error.compact) {
    return { status: 400, code: OVERFLOW, message: JSON.stringify({ type: "error", error: { code: OVERFLOW } }) };
  }
  return { status: 400, code: "aos_gave_up", message: "aos gave up on this request" };
}

export function sendError(channel: Channel, failure: ClientError, protocol?: WireProtocol): void {
  const { status, code, message } = failure;
  const error = { type: "invalid_request_error", code, message };
  if (!channel.streaming) return channel.json(status, { error });
  const named = protocol === "anthropic" || protocol === "openai-responses";
  channel.event(JSON.stringify(streamError(failure, error, protocol)), named ? "error" : undefined);
  channel.end();
}

function streamError({ status, code, message }: ClientError, error: object, protocol?: WireProtocol): object {
  switch (protocol) {
    case "anthropic":
      return { type: "error", error };
    case "openai-responses":
      // OpenCode retries this event unless its inner code is one that it knows to be final.
      return {
        type: "error",
        sequence_number: 0,
        code,
        message,
        error: { ...error, code: code === OVERFLOW ? code : "invalid_prompt" },
      };
    case "google":
      // Pi's adapter needs a numeric code. OpenCode's skips errors and asks again for ever, but fails on odd candidates.
      return { error: { code: status, status: code, message }, candidates: false };
    default:
      return { error };
  }
}
