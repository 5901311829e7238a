import { HIDDEN, isSecret, unfinishedKeyLength } from "@aos/models";

/** Hides the provider's key in a reply that echoes it, since the agent would write it into its history on disk. */
export class KeyMask {
  readonly #key: string | undefined;
  #held = "";

  constructor(key: string | undefined) {
    this.#key = key && isSecret(key) ? key : undefined;
  }

  /** Gives the text, but for an end that may be the start of the key. */
  write(delta: string): string {
    const key = this.#key;
    if (!key) return delta;
    const text = (this.#held + delta).replaceAll(key, HIDDEN);
    const at = text.length - unfinishedKeyLength(text, key);
    this.#held = text.slice(at);
    return text.slice(0, at);
  }

  finish(): string {
    const held = this.#held;
    this.#held = "";
    return held;
  }
}
