import type { Channel } from "../../http/channel.ts";
import type { JsonObject } from "../../json.ts";
import type { ChatRequest } from "../requests/chat-request.ts";
import { identity, type Output, type OutputEnd } from "./output.ts";

/** Pieces that arrived together leave as one chunk. */
export class StreamedOutput implements Output {
  /** The characters of text and reasoning so far. */
  length = 0;
  readonly #channel: Channel;
  /** The start of every chunk's JSON. */
  readonly #head: string;
  readonly #includeUsage: boolean;
  #role: string | undefined = "assistant";
  #field = "content";
  #text = "";

  constructor(channel: Channel, request: ChatRequest) {
    this.#channel = channel;
    this.#head = JSON.stringify(identity("chat.completion.chunk", request.model)).slice(0, -1);
    this.#includeUsage = request.stream_options?.include_usage === true;
  }

  write(field: string, text: string): void {
    if (field !== this.#field) this.#sendText();
    this.#field = field;
    this.#text += text;
    this.length += text.length;
  }

  other(fields: JsonObject): void {
    this.#sendText();
    this.#send(fields);
  }

  flush(): Promise<void> | undefined {
    this.#sendText();
    return this.#channel.flush();
  }

  end({ calls, finishReason, usage }: OutputEnd): void {
    this.#sendText();
    for (const [index, call] of calls.entries()) this.#send({ tool_calls: [{ index, ...call }] });
    // A client that did not ask for a chunk with no choices may trip over one.
    this.#send({}, finishReason, this.#includeUsage ? undefined : usage);
    if (usage && this.#includeUsage)
      this.#channel.event(`${this.#head},"choices":[],"usage":${JSON.stringify(usage)}}`);
    this.#channel.event("[DONE]");
    this.#channel.end();
  }

  #sendText(): void {
    if (this.#text) this.#send({ [this.#field]: this.#text });
    this.#text = "";
  }

  #send(fields: JsonObject, finish_reason: string | null = null, usage?: JsonObject): void {
    const choices = [{ index: 0, delta: { role: this.#role, ...fields }, finish_reason }];
    this.#role = undefined;
    this.#channel.event(`${this.#head},${JSON.stringify({ choices, usage }).slice(1)}`);
  }
}
