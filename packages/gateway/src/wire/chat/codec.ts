import type { ClientCodec, ClientError, ServerCodec } from "../codec.ts";
import { readReply } from "./read-reply.ts";
import { readRequest } from "./read-request.ts";
import { ChatWriter } from "./write-reply.ts";
import { writeRequest } from "./write-request.ts";

export function errorBody({ code, message }: ClientError): { error: object } {
  return { error: { type: "invalid_request_error", code, message } };
}

/** OpenAI's chat completions, which most servers speak. */
export const chat: ClientCodec & ServerCodec = {
  framing: "events",
  path: () => "/chat/completions",
  writeRequest,
  readReply,
  eventsOf: (body) => (body.choices ? [body] : undefined),
  readRequest,
  writeReply: (target) => new ChatWriter(target),
  errorBody,
  errorEvent: (error) => [errorBody(error)],
};
