import type { Channel } from "../../http/channel.ts";
import type { JsonObject } from "../../json.ts";
import type { ChatRequest } from "../requests/chat-request.ts";
import { identity, type Output, type OutputEnd } from "./output.ts";

/** For a client that asked for no stream. */
export class WholeOutput implements Output {
  readonly #channel: Channel;
  readonly #model: string;
  readonly #message = new Map<string, unknown>();

  constructor(channel: Channel, request: ChatRequest) {
    this.#channel = channel;
    this.#model = request.model;
  }

  write(field: string, piece: unknown): void {
    const before = this.#message.get(field);
    if (typeof before === "string" && typeof piece === "string") this.#message.set(field, before + piece);
    else if (Array.isArray(before) && Array.isArray(piece)) before.push(...(piece as unknown[]));
    else this.#message.set(field, piece ?? before);
  }

  other(fields: JsonObject): void {
    for (const [field, piece] of Object.entries(fields)) this.write(field, piece);
  }

  flush(): undefined {}

  end({ calls, finishReason, usage }: OutputEnd): void {
    const empty = calls.length > 0 ? { content: null, tool_calls: calls } : { content: "" };
    const message = { role: "assistant", ...empty, ...Object.fromEntries(this.#message) };
    const choices = [{ index: 0, message, finish_reason: finishReason }];
    this.#channel.json(200, { ...identity("chat.completion", this.#model), choices, usage });
  }
}
