import { Readable } from "node:stream";
import { OLLAMA_WINDOW } from "@aos/models";
import { messageOf } from "@aos/protocol";
import { type ChatResponse, Ollama } from "ollama/browser";
import { objectOf, stringOf } from "../../json.ts";
import { MAX_REPLY_LENGTH } from "../../limits.ts";
import type { Attempt } from "../../upstream/attempt.ts";
import { cutOff, inStream, tooLarge, UpstreamError } from "../../upstream/upstream-error.ts";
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
      const body = Readable.toWeb(response) as ReadableStream<Uint8Array>;
      limitLines(response);
      return new Response(body);
    },
  });
  const parts = (await ollama.chat(toOllamaRequest(request, contextWindow)))[Symbol.asyncIterator]();
  let callCount = 0;
  for (;;) {
    const next = await parts.next().catch(rethrowClassified);
    if (next.done) return;
    const { message, done, done_reason, prompt_eval_count, eval_count }: Partial<ChatResponse> = next.value;
    if (message?.thinking) sink.reasoning(message.thinking, "reasoning");
    if (message?.content) sink.text(message.content);
    for (const call of message?.tool_calls ?? []) {
      sink.call({
        index: callCount++,
        id: stringOf(objectOf(call).id),
        name: call.function.name,
        arguments: call.function.arguments,
      });
    }
    if (done && prompt_eval_count !== undefined) {
      const output = eval_count ?? 0;
      sink.usage({
        prompt_tokens: prompt_eval_count,
        completion_tokens: output,
        total_tokens: prompt_eval_count + output,
      });
    }
    // A runner that died leaves no reason.
    if (done && done_reason) sink.finish(done_reason);
    await sink.flush();
  }
}

/** The package would gather a line of any length. */
function limitLines(response: Readable): void {
  let length = 0;
  response.on("data", (bytes: Buffer) => {
    length = bytes.includes("\n") ? 0 : length + bytes.length;
    if (length > MAX_REPLY_LENGTH) response.destroy(tooLarge());
  });
}

/** The package throws plain errors, both for a line with an error and for a stream that ends early. */
function rethrowClassified(error: unknown): never {
  if (error instanceof UpstreamError || "code" in objectOf(error)) throw error;
  throw messageOf(error).startsWith("Did not receive done") ? cutOff() : inStream(messageOf(error));
}
