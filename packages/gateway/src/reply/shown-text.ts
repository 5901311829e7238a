import { addsToReply, LONGEST_ACKNOWLEDGEMENT } from "@aos/replies";
import { Continuation } from "./continuation.ts";
import type { Output } from "./output.ts";

/** What the client has of the passage that the model is writing, and how that ended. */
export interface Passage {
  text: string;
  /** "cut" in its middle, or in a "promise" that the model was asked about. */
  ending?: "cut" | "promise";
}

/** The part of one request's text that the client gets: no repeat, and no bare acknowledgement of a nudge. */
export class ShownText {
  /** All that was passed on. */
  text = "";
  readonly #before: string;
  readonly #continuation: Continuation;
  readonly #output: Output;
  /** The answer to a nudge about a promise, while it may still be a bare acknowledgement. */
  #held: string | undefined;

  constructor({ text, ending }: Passage, output: Output) {
    this.#before = text;
    this.#continuation = new Continuation(text, text && ending !== "cut" ? "\n\n" : "");
    this.#output = output;
    this.#held = ending === "promise" ? "" : undefined;
  }

  write(delta: string): void {
    this.#pass(this.#continuation.write(delta));
  }

  /** `answer` is the request's whole text, if that is the reply's end and there is no call. */
  finish(answer?: string): void {
    this.#pass(this.#continuation.finish());
    if (this.#held !== undefined && (answer === undefined || addsToReply(this.#before, answer))) this.#release();
    this.#output.endText();
  }

  #pass(text: string): void {
    if (this.#held !== undefined) {
      this.#held += text;
      if (this.#held.length > LONGEST_ACKNOWLEDGEMENT) this.#release();
    } else if (text) {
      this.text += text;
      this.#output.write({ type: "text", text });
    }
  }

  #release(): void {
    const held = this.#held ?? "";
    this.#held = undefined;
    this.#pass(held);
  }
}
