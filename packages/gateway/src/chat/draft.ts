import {
  addsToReply,
  type CallDelta,
  LONGEST_ACKNOWLEDGEMENT,
  type Reply,
  ReplyReader,
  type Shown,
  type ToolSchema,
} from "@aos/replies";
import type { JsonObject } from "../json.ts";
import { MAX_REPLY_LENGTH } from "../limits.ts";
import type { Attempt } from "../upstream/attempt.ts";
import { tooLarge } from "../upstream/upstream-error.ts";
import { KeyMask } from "./key-mask.ts";
import type { Output } from "./outputs/output.ts";
import { Seam } from "./seam.ts";
import type { ReplySink } from "./sources/source.ts";

/** What the client has of the passage that the model is writing, and whether it broke off in the middle. */
export interface Passage {
  text: string;
  unfinished: boolean;
  /** It ended in a promise, and the model was asked about that. */
  promised?: boolean;
}

/** Thrown through the source to close a request whose generation will not end. */
export class EndlessRepetition extends Error {}

/** One request's answer. Its text goes on to the client at once, and its calls wait for the verdict. */
export class Draft implements ReplySink {
  finishReason: string | undefined;
  tokens: JsonObject | undefined;
  /** The text that this draft added to the client's. */
  shown = "";
  /** A structured call was begun. */
  called = false;
  /** By call id. */
  readonly callExtras = new Map<string | undefined, JsonObject>();
  readonly #attempt: Attempt;
  readonly #output: Output;
  readonly #reader: ReplyReader;
  readonly #seam: Seam;
  readonly #mask: KeyMask;
  #reasoningField = "reasoning_content";
  /** The answer to a nudge about a promise, while it may still be a bare acknowledgement. */
  #held: string | undefined;
  readonly #before: string;
  #callId: string | undefined;
  #size = 0;
  #sizeAtFlush = 0;

  constructor(attempt: Attempt, output: Output, tools: ToolSchema[], before: Passage, key: string | undefined) {
    this.#mask = new KeyMask(key);
    this.#attempt = attempt;
    this.#before = before.text;
    this.#held = before.promised ? "" : undefined;
    this.#output = output;
    this.#reader = new ReplyReader(tools, { continues: before.unfinished ? before.text : undefined });
    this.#seam = new Seam(before.text, before.text && !before.unfinished ? "\n\n" : "");
  }

  /** The server began a reply. */
  get begun(): boolean {
    return this.#size > 0 || this.finishReason !== undefined;
  }

  text(delta: string): void {
    this.#count(delta.length);
    this.#show(this.#reader.text(delta));
  }

  reasoning(delta: string, field: string): void {
    this.#count(delta.length);
    this.#reasoningField = field;
    this.#show(this.#reader.reasoning(delta));
  }

  call(delta: CallDelta, extra?: JsonObject): void {
    this.#count(1 + (typeof delta.arguments === "string" ? delta.arguments.length : 0));
    this.called = true;
    this.#callId = delta.id || this.#callId;
    if (extra) this.callExtras.set(this.#callId, extra);
    this.#reader.call(delta);
  }

  other(fields: JsonObject): void {
    this.#count(1);
    this.#output.other(fields);
  }

  finish(reason: string): void {
    this.finishReason = reason;
    this.#attempt.closeSoon();
  }

  usage(usage: JsonObject): void {
    this.tokens = usage;
  }

  flush(): Promise<void> | undefined {
    if (this.#size > this.#sizeAtFlush) this.#attempt.alive();
    this.#sizeAtFlush = this.#size;
    const behind = this.#output.flush();
    return behind && this.#attempt.pause(behind);
  }

  /** Passes on what was held back and is no call. */
  judge(finish: "stop" | "length" | "repeating"): Reply {
    const reply = this.#reader.finish(finish);
    this.#show(reply.rest);
    this.#pass(this.#mask.write(this.#seam.finish()) + this.#mask.finish());
    if (reply.fault || reply.calls.length > 0 || addsToReply(this.#before, reply.text)) this.#release();
    return reply;
  }

  #count(size: number): void {
    if (this.#reader.repeating) throw new EndlessRepetition();
    this.#size += size;
    if (this.#size > MAX_REPLY_LENGTH) throw tooLarge();
  }

  #show({ text, reasoning }: Shown): void {
    if (reasoning) this.#output.write(this.#reasoningField, reasoning);
    if (text) this.#pass(this.#mask.write(this.#seam.write(text)));
  }

  #pass(text: string): void {
    if (this.#held !== undefined) {
      this.#held += text;
      if (this.#held.length > LONGEST_ACKNOWLEDGEMENT) this.#release();
    } else if (text) {
      this.shown += text;
      this.#output.write("content", text);
    }
  }

  #release(): void {
    const held = this.#held ?? "";
    this.#held = undefined;
    this.#pass(held);
  }
}
