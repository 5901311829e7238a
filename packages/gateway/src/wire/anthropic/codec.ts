import { type ClientCodec, type ClientError, OVERFLOW, type ServerCodec } from "../codec.ts";
import { eventsOf, readReply } from "./read-reply.ts";
import { readRequest } from "./read-request.ts";
import { AnthropicWriter } from "./write-reply.ts";
import { writeRequest } from "./write-request.ts";

const ERROR_TYPES: Record<number, string> = {
  401: "authentication_error",
  402: "billing_error",
  403: "permission_error",
  404: "not_found_error",
};

/** Anthropic's Messages API. */
export const anthropic: ClientCodec & ServerCodec = {
  framing: "events",
  defaultLimit: 32_000,
  path: () => "/messages",
  writeRequest,
  readReply,
  eventsOf,
  readRequest,
  writeReply: (target) => new AnthropicWriter(target),
  errorBody: errorOf,
  errorEvent: (error) => [errorOf(error), "error"],
};

function errorOf({ status, code, message: cause }: ClientError): object {
  // Claude Code compacts on these words alone.
  const message = code === OVERFLOW ? `prompt is too long: ${cause}` : cause;
  return { type: "error", error: { type: ERROR_TYPES[status] ?? "invalid_request_error", code, message } };
}
