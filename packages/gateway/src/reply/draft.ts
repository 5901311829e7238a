import { type Reply, ReplyReader, type Shown, type ToolSchema } from "@aos/replies";
import type { JsonObject } from "../json.ts";
import { MAX_REPLY_LENGTH } from "../limits.ts";
import type { FinishPart, StreamPart, UsagePart } from "../neutral/stream.ts";
import { tooLarge } from "../upstream/upstream-error.ts";
import type { Output } from "./output.ts";
import { type Passage, ShownText } from "./shown-text.ts";

/** Thrown through the codec to close a request whose generation will not end. */
export class EndlessRepetition extends Error {}

/** One request's answer. Its text goes on to the client at once, and its calls wait for the verdict. */
export class Draft {
  finish: FinishPart | undefined;
  usage: UsagePart | undefined;
  /** How much content has come. */
  size = 0;
  /** A structured call was begun. */
  called = false;
  /** The server's name for its reasoning, in a chat completion. */
  reasoningField: string | undefined;
  readonly shown: ShownText;
  /** What a vendor wants back with a call, such as Gemini's thought signature. By call id. */
  readonly callNatives = new Map<string | undefined, JsonObject>();
  readonly opaqueCalls: JsonObject[] = [];
  readonly #output: Output;
  readonly #reader: ReplyReader;
  #callId: string | undefined;
  #signed = false;

  constructor(output: Output, tools: ToolSchema[], before: Passage) {
    this.#output = output;
    this.#reader = new ReplyReader(tools, { continues: before.ending === "cut" ? before.text : undefined });
    this.shown = new ShownText(before, output);
  }

  /** The server began a reply. */
  get begun(): boolean {
    return this.size > 0 || this.finish !== undefined;
  }

  take(part: StreamPart): void {
    switch (part.type) {
      case "text":
        this.#count(part.text.length);
        return this.#show(this.#reader.text(part.text));
      case "reasoning":
        return this.#takeReasoning(part);
      case "call":
        return this.#takeCall(part);
      case "opaque_call":
        this.#count(JSON.stringify(part.native).length);
        return void this.opaqueCalls.push(part.native);
      case "opaque":
        this.#count(JSON.stringify(part.native).length);
        return this.#output.write(part);
      case "start":
        return this.#output.write(part);
      case "usage":
        return void (this.usage = part);
      case "finish":
        return void (this.finish = part);
    }
  }

  /** Says what the reply holds, and passes on the text that was held back and is no call. */
  read(finish: "stop" | "length" | "repeating"): Reply {
    const reply = this.#reader.finish(finish);
    this.#show({ text: reply.rest.text, reasoning: this.#signed ? "" : reply.rest.reasoning });
    return reply;
  }

  #takeReasoning(part: Extract<StreamPart, { type: "reasoning" }>): void {
    this.#count(part.text.length + 1);
    this.reasoningField = part.field;
    const shown = this.#reader.reasoning(part.text);
    this.#signed ||= part.native !== undefined;
    if (this.#signed) this.#output.write(part);
    else this.#show(shown);
  }

  #takeCall({ delta, native }: Extract<StreamPart, { type: "call" }>): void {
    const { id, arguments: given = "" } = delta;
    this.#count(1 + (typeof given === "string" ? given : JSON.stringify(given)).length);
    this.called = true;
    this.#callId = id || this.#callId;
    if (native) this.callNatives.set(this.#callId, native);
    this.#reader.call(delta);
  }

  #count(size: number): void {
    if (this.#reader.repeating) throw new EndlessRepetition();
    this.size += size;
    if (this.size > MAX_REPLY_LENGTH) throw tooLarge();
  }

  #show({ text, reasoning }: Shown): void {
    if (reasoning) this.#output.write({ type: "reasoning", text: reasoning, field: this.reasoningField });
    if (text) this.shown.write(text);
  }
}
