import { Readable } from "node:stream";
import { OLLAMA_WINDOW } from "@aos/models";
import { messageOf } from "@aos/protocol";
import { Ollama } from "ollama/browser";
import { isObject, type JsonObject, numberOf, objectOf, objectsOf, parseObject, stringOf } from "../../json.ts";
import { MAX_REPLY_LENGTH } from "../../limits.ts";
import type { Attempt } from "../../upstream/attempt.ts";
import { cutOff, garbled, inStream, tooLarge, UpstreamError } from "../../upstream/upstream-error.ts";
import type { ChatRequest } from "../requests/chat-request.ts";
import { toOllamaRequest } from "./ollama-request.ts";
import type { ReplySink } from "./source.ts";

/**
 * Reads a reply through Ollama's native API. The package's browser entry is used because the other one takes an
 * "image" that names a file for a request to read that file.
 */
export async function generateWithOllama(
  attempt: Attempt,
  request: ChatRequest,
  sink: ReplySink,
  contextWindow = OLLAMA_WINDOW,
): Promise<void> {
  const ollama = new Ollama({
    async fetch(_url, init) {
      const response = await attempt.post("/api/chat", stringOf(init?.body) ?? "");
      return new Response(ReadableStream.from(checkedLines(Readable.toWeb(response))));
    },
  });
  const parts = (await ollama.chat(toOllamaRequest(request, contextWindow)))[Symbol.asyncIterator]();
  let callCount = 0;
  for (;;) {
    const next = await parts.next().catch(rethrowClassified);
    if (next.done) return;
    readPart(objectOf(next.value), sink, () => callCount++);
    await sink.flush();
  }
}

function readPart(part: JsonObject, sink: ReplySink, nextIndex: () => number): void {
  const { thinking, content, tool_calls: calls } = objectOf(part.message);
  if (thinking && typeof thinking === "string") sink.reasoning(thinking, "reasoning");
  if (content && typeof content === "string") sink.text(content);
  for (const { id, function: called } of objectsOf(calls)) {
    const { name, arguments: input } = objectOf(called);
    const written = isObject(input) ? input : stringOf(input);
    sink.call({ index: nextIndex(), id: stringOf(id), name: stringOf(name), arguments: written });
  }
  if (!part.done) return;
  const [input, output = 0] = [part.prompt_eval_count, part.eval_count].map(numberOf);
  if (input !== undefined)
    sink.usage({ prompt_tokens: input, completion_tokens: output, total_tokens: input + output });
  // A runner that died leaves no reason.
  const reason = stringOf(part.done_reason);
  if (reason) sink.finish(reason);
}

/** The package would skip a line that is not JSON, and gather one of any length. */
async function* checkedLines(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const decoder = new TextDecoder();
  let unfinished = "";
  for await (const bytes of body) {
    const [first, ...rest] = decoder.decode(bytes, { stream: true }).split("\n");
    const lines = [unfinished + first, ...rest];
    unfinished = lines.pop() ?? "";
    if (unfinished.length > MAX_REPLY_LENGTH) throw tooLarge();
    for (const line of lines.filter((each) => each.trim())) {
      if (!parseObject(line)) throw garbled();
      yield Buffer.from(`${line}\n`);
    }
  }
  if (parseObject(unfinished)) yield Buffer.from(unfinished);
}

/** The package throws plain errors, both for a line with an error and for a stream that ends early. */
function rethrowClassified(error: unknown): never {
  if (error instanceof UpstreamError || "code" in objectOf(error)) throw error;
  throw messageOf(error).startsWith("Did not receive done") ? cutOff() : inStream(messageOf(error));
}
