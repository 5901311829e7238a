import type { ClientCodec, ClientError, ServerCodec } from "../codec.ts";
import { readReply } from "./read-reply.ts";
import { readRequest } from "./read-request.ts";
import { GoogleWriter } from "./write-reply.ts";
import { writeRequest } from "./write-request.ts";

/** Google's Gemini API. */
export const google: ClientCodec & ServerCodec = {
  framing: "events",
  path: (model) => `/models/${model.split("/").map(encodeURIComponent).join("/")}:streamGenerateContent?alt=sse`,
  writeRequest,
  readReply,
  eventsOf: (body) => (body.candidates || body.promptFeedback ? [body] : undefined),
  readRequest,
  writeReply: (target) => new GoogleWriter(target),
  errorBody,
  // OpenCode's adapter skips errors in a stream and asks again for ever, but it fails on odd candidates.
  errorEvent: (error) => [{ ...errorBody(error), candidates: false }],
};

function errorBody({ status, code, message }: ClientError): object {
  return { error: { code: status, status: code, message } };
}
