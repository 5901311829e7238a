import { errorBody } from "../chat/codec.ts";
import { type ClientCodec, OVERFLOW, type ServerCodec } from "../codec.ts";
import { eventsOf, readReply } from "./read-reply.ts";
import { readRequest } from "./read-request.ts";
import { ResponsesWriter } from "./write-reply.ts";
import { writeRequest } from "./write-request.ts";

/** OpenAI's Responses API. */
export const responses: ClientCodec & ServerCodec = {
  framing: "events",
  path: () => "/responses",
  writeRequest,
  readReply,
  eventsOf,
  readRequest,
  writeReply: (target) => new ResponsesWriter(target),
  errorBody,
  errorEvent(error) {
    const { code, message } = error;
    // OpenCode retries this event unless its inner code is one that it knows to be final.
    const inner = errorBody({ ...error, code: code === OVERFLOW ? code : "invalid_prompt" });
    return [{ type: "error", sequence_number: 0, code, message, ...inner }, "error"];
  },
};
