import { type JsonObject, numberOf, objectOf, objectsOf, stringOf } from "../../json.ts";
import { inStream } from "../../upstream/upstream-error.ts";
import type { Emit } from "../codec.ts";
import { tokensOf } from "../content.ts";
import { isCall, readCall } from "./calls.ts";
import { reasoningOf } from "./read-request.ts";

export function readReply(emit: Emit): (event: JsonObject) => void {
  const reader = new EventReader(emit);
  return (event) => reader.read(event);
}

export function eventsOf(response: JsonObject): JsonObject[] | undefined {
  if (!Array.isArray(response.output)) return undefined;
  return [
    { type: "response.created", response },
    ...objectsOf(response.output).map((item, output_index) => ({
      type: "response.output_item.done",
      output_index,
      item,
    })),
    { type: `response.${stringOf(response.status)}`, response },
  ];
}

interface OpenItem {
  /** As it was announced. */
  item: JsonObject;
  /** Its content came in deltas, so its last event only repeats that. */
  streamed: boolean;
}

class EventReader {
  readonly #emit: Emit;
  readonly #open = new Map<unknown, OpenItem>();

  constructor(emit: Emit) {
    this.#emit = emit;
  }

  read(event: JsonObject): void {
    const response = objectOf(event.response);
    if (event.type === "error" || event.error || response.error)
      throw inStream(JSON.stringify(event.response ?? event));
    switch (event.type) {
      case "response.created":
        return this.#emit({ type: "start", native: response });
      case "response.completed":
      case "response.incomplete":
      case "response.failed":
        return this.#finish(event.type.slice("response.".length), response);
      case "response.output_item.added":
        return void this.#begin(event, objectOf(event.item));
      case "response.output_item.done":
        return this.#end(event, objectOf(event.item));
      default:
        return this.#readDelta(event);
    }
  }

  #begin({ output_index }: JsonObject, item: JsonObject): OpenItem {
    const open = { item, streamed: false };
    this.#open.set(output_index, open);
    if (isCall(item)) {
      const { id, name } = readCall(item);
      this.#emit({ type: "call", delta: { index: numberOf(output_index), id, name } });
    } else if (!item.call_id) {
      this.#emit({ type: "opaque", native: { type: "response.output_item.added", output_index, item } });
    }
    return open;
  }

  #readDelta(event: JsonObject): void {
    const { type, output_index } = event;
    const text = stringOf(event.delta);
    const isText = type === "response.output_text.delta" || type === "response.refusal.delta";
    const open = this.#open.get(output_index) ?? (isText ? this.#begin(event, { type: "message" }) : undefined);
    if (!open) return;
    if (text && isText) {
      open.streamed = true;
      this.#emit({ type: "text", text });
    } else if (text && open.item.type === "function_call") {
      open.streamed = true;
      this.#emit({ type: "call", delta: { index: numberOf(output_index), arguments: text } });
    } else if (open.item.type === "reasoning") {
      open.streamed ||= Boolean(text);
      const gap = type === "response.reasoning_summary_part.added" && open.streamed ? "\n\n" : "";
      this.#emit({ type: "reasoning", text: text ?? gap, native: event });
    } else if (open.item.type !== "message" && !open.item.call_id) {
      this.#emit({ type: "opaque", native: event });
    }
  }

  #end(event: JsonObject, item: JsonObject): void {
    const { streamed } = this.#open.get(event.output_index) ?? this.#begin(event, item);
    this.#open.delete(event.output_index);
    if (isCall(item)) {
      const { id, arguments: given } = readCall(item);
      const delta = { index: numberOf(event.output_index), id, arguments: streamed ? undefined : given };
      return this.#emit({ type: "call", delta, native: item });
    }
    // Only what the client must answer has a call id.
    if (item.call_id) return this.#emit({ type: "opaque_call", native: item });
    if (item.type === "reasoning")
      return this.#emit({ type: "reasoning", text: streamed ? "" : reasoningOf(item), native: event });
    if (item.type === "message" && !streamed) {
      for (const { text, refusal } of objectsOf(item.content))
        this.#emit({ type: "text", text: stringOf(text ?? refusal) ?? "" });
    }
    this.#emit({ type: "opaque", native: event });
  }

  #finish(status: string, response: JsonObject): void {
    const usage = objectOf(response.usage);
    const details = objectOf(usage.input_tokens_details);
    const tokens = tokensOf({
      inputTokens: usage.input_tokens,
      outputTokens: usage.output_tokens,
      cachedInputTokens: details.cached_tokens,
      cacheWriteTokens: details.cache_write_tokens,
    });
    if (tokens) this.#emit({ type: "usage", tokens, native: usage });
    // A call that was announced and never finished may lack any part of its arguments.
    const unfinishedCall = status === "completed" && this.#open.values().some(({ item }) => isCall(item));
    const reason = stringOf(objectOf(response.incomplete_details).reason) ?? status;
    this.#emit({ type: "finish", reason: unfinishedCall ? "malformed_function_call" : reason, native: response });
  }
}
