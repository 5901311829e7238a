import { addsToReply, LONGEST_ACKNOWLEDGEMENT } from "@aos/replies";

/** Holds back the start of the answer to a follow-up. If that only acknowledges aos, the user has no use for it. */
export class HeldAnswer {
  /** The reply that the follow-up was about, until it is known that the answer is more than an acknowledgement. */
  #reply: string | undefined;
  #held = "";

  constructor(reply: string | undefined) {
    this.#reply = reply;
  }

  /** Gives the text that may be shown now. */
  write(text: string): string {
    this.#held += text;
    return this.#reply === undefined || this.#held.length > LONGEST_ACKNOWLEDGEMENT ? this.release() : "";
  }

  release(): string {
    const held = this.#held;
    this.#held = "";
    this.#reply = undefined;
    return held;
  }

  finish(): string {
    return this.#reply === undefined || addsToReply(this.#reply, this.#held) ? this.release() : "";
  }
}
