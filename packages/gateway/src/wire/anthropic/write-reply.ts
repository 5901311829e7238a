import { randomUUID } from "node:crypto";
import type { MessageDeltaUsage, StopReason } from "@anthropic-ai/sdk/resources/messages";
import { parseJson } from "@aos/protocol";
import { type JsonObject, objectOf, objectsOf, stringOf } from "../../json.ts";
import { argumentsText } from "../../neutral/messages.ts";
import type { LivePart, ReplyEnd, UsagePart } from "../../neutral/stream.ts";
import type { ReplyTarget, ReplyWriter } from "../codec.ts";
import { writeBlock } from "./write-request.ts";

const STOP_REASONS = { stop: "end_turn", calls: "tool_use", length: "max_tokens" } satisfies Record<string, StopReason>;
/** These say more than "end_turn" does. */
const TELLING_STOPS = new Set<unknown>(["stop_sequence", "pause_turn", "compaction"]);

export class AnthropicWriter implements ReplyWriter {
  readonly #target: ReplyTarget;
  readonly #blocks: JsonObject[] = [];
  #start: JsonObject | undefined;
  #message: JsonObject | undefined;
  /** The last block, until it is stopped. */
  #open: JsonObject | undefined;
  #inputJson = "";
  /** A text block that the server has begun. It is opened by its first text, which may turn out to be a call. */
  #nextText: JsonObject | undefined;
  /** A new request's first text goes on in the block that the last one left open. */
  #continuing = false;

  constructor(target: ReplyTarget) {
    this.#target = target;
  }

  write(part: LivePart): void {
    if (part.type === "start") this.#start = part.native;
    else if (part.type === "text") this.#addToText({ type: "text_delta", text: part.text });
    else if (part.native) this.#relay(part.native);
    else if (part.type === "reasoning") this.#think(part.text);
  }

  restart(): void {
    if (this.#open?.type !== "text") this.#stop();
    this.#nextText = undefined;
    this.#continuing = true;
  }

  end({ reason, calls, usage, finish }: ReplyEnd): object {
    for (const call of calls) {
      this.#begin({ ...objectOf(writeBlock(call)), input: {} });
      this.#add({ type: "input_json_delta", partial_json: argumentsText(call) });
    }
    this.#stop();
    const message = this.#startMessage();
    const given = objectOf(finish?.native?.delta);
    const stop_reason =
      reason === "stop" && TELLING_STOPS.has(given.stop_reason) ? given.stop_reason : STOP_REASONS[reason];
    const delta = { stop_sequence: null, ...given, stop_reason };
    const counted = usageOf(usage);
    this.#send({ ...finish?.native, type: "message_delta", delta, usage: counted });
    this.#send({ type: "message_stop" });
    return { ...message, ...delta, content: this.#blocks, usage: counted };
  }

  /** Passes on one of the server's own events, under the index that its block has in this reply. */
  #relay({ content_block: begun, delta }: JsonObject): void {
    const fields = objectOf(begun ?? delta);
    if (fields.type === "text") {
      if (!this.#continuing) this.#nextText = { ...fields, text: "" };
    } else if (fields.type === "citations_delta") this.#addToText(fields);
    else if (begun) this.#begin({ ...fields });
    else if (delta) this.#add(fields);
    else this.#stop();
    this.#continuing = false;
  }

  #think(thinking: string): void {
    if (this.#open?.type !== "thinking") this.#begin({ type: "thinking", thinking: "", signature: "" });
    this.#add({ type: "thinking_delta", thinking });
  }

  #addToText(delta: JsonObject): void {
    if (this.#nextText || this.#open?.type !== "text") this.#begin(this.#nextText ?? { type: "text", text: "" });
    this.#nextText = undefined;
    this.#add(delta);
  }

  #begin(block: JsonObject): void {
    this.#stop();
    this.#startMessage();
    this.#open = block;
    this.#send({ type: "content_block_start", index: this.#blocks.push(block) - 1, content_block: block });
  }

  #add(delta: JsonObject): void {
    const block = this.#open;
    if (!block) return;
    this.#send({ type: "content_block_delta", index: this.#blocks.length - 1, delta });
    const { type: _type, partial_json: json, citation, ...texts } = delta;
    this.#inputJson += stringOf(json) ?? "";
    if (citation) block.citations = [...objectsOf(block.citations), citation];
    for (const [field, text] of Object.entries(texts))
      block[field] = (stringOf(block[field]) ?? "") + (stringOf(text) ?? "");
  }

  #stop(): void {
    if (!this.#open) return;
    if (this.#inputJson) this.#open.input = parseJson(this.#inputJson);
    this.#send({ type: "content_block_stop", index: this.#blocks.length - 1 });
    this.#open = undefined;
    this.#inputJson = "";
  }

  #startMessage(): JsonObject {
    if (this.#message) return this.#message;
    const { request, alias } = this.#target;
    const own = {
      id: `msg_${randomUUID()}`,
      type: "message",
      role: "assistant",
      model: request.model,
      usage: usageOf(),
    };
    this.#message = { ...own, ...this.#start, ...alias, content: [], stop_reason: null, stop_sequence: null };
    this.#send({ type: "message_start", message: this.#message });
    return this.#message;
  }

  #send(event: JsonObject & { type: string }): void {
    this.#target.send(event, event.type);
  }
}

function usageOf(usage?: UsagePart): object {
  const { inputTokens = 0, outputTokens = 0, cachedInputTokens = 0, cacheWriteTokens = 0 } = usage?.tokens ?? {};
  return (
    usage?.native ??
    ({
      input_tokens: inputTokens - cachedInputTokens - cacheWriteTokens,
      cache_creation_input_tokens: cacheWriteTokens,
      cache_read_input_tokens: cachedInputTokens,
      output_tokens: outputTokens,
    } satisfies Partial<MessageDeltaUsage>)
  );
}
