import { type JsonObject, objectOf, objectsOf, stringOf } from "../../json.ts";
import { inStream } from "../../upstream/upstream-error.ts";
import { readCall } from "../chat/read-reply.ts";
import type { Emit, ServerCodec } from "../codec.ts";
import { tokensOf } from "../content.ts";
import { writeRequest } from "./write-request.ts";

/** Ollama's native API, the only one in which it can be told not to truncate. No client speaks it to the gateway. */
export const ollama: ServerCodec = {
  framing: "lines",
  path: () => "/api/chat",
  writeRequest,
  readReply,
  eventsOf: (body) => (body.message ? [body] : undefined),
};

function readReply(emit: Emit): (line: JsonObject) => void {
  let index = 0;
  return (line) => {
    if (line.error) throw inStream(JSON.stringify(line));
    const { thinking, content, tool_calls: calls } = objectOf(line.message);
    if (thinking && typeof thinking === "string") emit({ type: "reasoning", text: thinking, field: "reasoning" });
    if (content && typeof content === "string") emit({ type: "text", text: content });
    for (const call of objectsOf(calls)) readCall({ ...call, index: index++ }, emit);
    if (!line.done) return;
    const tokens = tokensOf({ inputTokens: line.prompt_eval_count, outputTokens: line.eval_count });
    if (tokens) emit({ type: "usage", tokens });
    // A runner that died leaves no reason.
    const reason = stringOf(line.done_reason);
    if (reason) emit({ type: "finish", reason });
  };
}
