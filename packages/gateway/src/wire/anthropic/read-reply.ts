import { isObject, type JsonObject, numberOf, objectOf, objectsOf, stringOf } from "../../json.ts";
import { inStream } from "../../upstream/upstream-error.ts";
import type { Emit } from "../codec.ts";
import { tokensOf } from "../content.ts";

export function readReply(emit: Emit): (event: JsonObject) => void {
  const reader = new EventReader(emit);
  return (event) => reader.read(event);
}

export function eventsOf({ content, stop_reason, stop_sequence, ...message }: JsonObject): JsonObject[] | undefined {
  if (!Array.isArray(content)) return undefined;
  return [
    { type: "message_start", message },
    ...objectsOf(content).flatMap((content_block, index) => [
      { type: "content_block_start", index, content_block },
      { type: "content_block_stop", index },
    ]),
    { type: "message_delta", delta: { stop_reason, stop_sequence } },
  ];
}

class EventReader {
  readonly #emit: Emit;
  /** The type of each block, by its index. */
  readonly #types = new Map<unknown, unknown>();
  /** The events of a block that the gateway does not know. A client could not use half of one. */
  #unknown: JsonObject[] = [];
  #usage: JsonObject = {};

  constructor(emit: Emit) {
    this.#emit = emit;
  }

  read(event: JsonObject): void {
    const { type } = event;
    if (type === "error" || event.error) throw inStream(JSON.stringify(event));
    if (type === "message_start") {
      this.#emit({ type: "start", native: objectOf(event.message) });
      this.#count(objectOf(event.message).usage);
    } else if (type === "message_delta") {
      this.#count(event.usage);
      const reason = stringOf(objectOf(event.delta).stop_reason);
      if (reason) this.#emit({ type: "finish", reason, native: event });
    } else if (typeof type === "string" && type.startsWith("content_block_")) {
      this.#readBlock(event);
    }
  }

  #readBlock(event: JsonObject): void {
    const fields = objectOf(event.content_block ?? event.delta);
    if (event.content_block) this.#types.set(event.index, fields.type);
    switch (this.#types.get(event.index)) {
      case "text":
        return this.#readText(event, fields);
      case "thinking":
        return this.#emit({ type: "reasoning", text: stringOf(fields.thinking) ?? "", native: event });
      case "tool_use":
        return this.#readCall(event, fields);
      default:
        this.#unknown.push(event);
        if (event.type !== "content_block_stop") return;
        for (const native of this.#unknown.splice(0)) this.#emit({ type: "opaque", native });
    }
  }

  #readText(event: JsonObject, { type, text }: JsonObject): void {
    if (type !== "text_delta" && type !== undefined) this.#emit({ type: "opaque", native: event });
    if (text && typeof text === "string") this.#emit({ type: "text", text });
  }

  #readCall(event: JsonObject, fields: JsonObject): void {
    const index = numberOf(event.index);
    if (event.delta) return this.#emit({ type: "call", delta: { index, arguments: stringOf(fields.partial_json) } });
    if (!event.content_block) return;
    const input = Object.keys(objectOf(fields.input)).length > 0 ? objectOf(fields.input) : undefined;
    const delta = { index, id: stringOf(fields.id), name: stringOf(fields.name), arguments: input };
    this.#emit({ type: "call", delta, native: fields });
  }

  /** The input is counted at the start, without its cached part, and the output at the end. */
  #count(counted: unknown): void {
    if (!isObject(counted)) return;
    const usage = this.#usage;
    for (const [field, value] of Object.entries(counted)) if (value || !(field in usage)) usage[field] = value;
    const { input_tokens: fresh, cache_read_input_tokens: read, cache_creation_input_tokens: written } = usage;
    const tokens = tokensOf({
      inputTokens: [fresh, read, written].reduce((sum: number, part) => sum + (numberOf(part) ?? 0), 0) || undefined,
      outputTokens: usage.output_tokens,
      cachedInputTokens: read,
      cacheWriteTokens: written,
    });
    if (tokens) this.#emit({ type: "usage", tokens, native: usage });
  }
}
