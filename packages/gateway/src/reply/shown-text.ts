import { addsToReply, LONGEST_ACKNOWLEDGEMENT } from "@aos/replies";
import { Continuation } from "./continuation.ts";
import { KeyMask } from "./key-mask.ts";

/** What the client has of the passage that the model is writing, and how that ended. */
export interface Passage {
  text: string;
  /** "cut" in its middle, or in a "promise" that the model was asked about. */
  ending?: "cut" | "promise";
}

/** The part of one request's text that the client gets: no repeat, no key, and no bare acknowledgement of a nudge. */
export class ShownText {
  /** All that was passed on. */
  text = "";
  readonly #before: string;
  readonly #continuation: Continuation;
  readonly #mask: KeyMask;
  readonly #send: (text: string) => void;
  /** The answer to a nudge about a promise, while it may still be a bare acknowledgement. */
  #held: string | undefined;

  constructor({ text, ending }: Passage, key: string | undefined, send: (text: string) => void) {
    this.#before = text;
    this.#continuation = new Continuation(text, text && ending !== "cut" ? "\n\n" : "");
    this.#mask = new KeyMask(key);
    this.#send = send;
    this.#held = ending === "promise" ? "" : undefined;
  }

  write(delta: string): void {
    this.#pass(this.#mask.write(this.#continuation.write(delta)));
  }

  /** `answer` is the request's whole text, if that is the reply's end and there is no call. */
  finish(answer?: string): void {
    this.#pass(this.#mask.write(this.#continuation.finish()) + this.#mask.finish());
    if (this.#held !== undefined && (answer === undefined || addsToReply(this.#before, answer))) this.#release();
  }

  #pass(text: string): void {
    if (this.#held !== undefined) {
      this.#held += text;
      if (this.#held.length > LONGEST_ACKNOWLEDGEMENT) this.#release();
    } else if (text) {
      this.text += text;
      this.#send(text);
    }
  }

  #release(): void {
    const held = this.#held ?? "";
    this.#held = undefined;
    this.#pass(held);
  }
}
