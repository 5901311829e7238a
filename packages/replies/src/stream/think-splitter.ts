import { Cursor, TokenSet } from "../dialects/cursor.ts";
import { THINK_ENDS, THINK_TAGS } from "../dialects/tokens.ts";
import type { Shown } from "../types.ts";

const HARMONY_START = "<|start|>assistant";

/** Opening tags, each with its closing tag. Harmony's headers of visible messages have none, and are just dropped. */
const BLOCKS = new Map([
  ...THINK_TAGS,
  ...THINK_ENDS.map((tag): [string, string] => [tag, ""]),
  ...["", HARMONY_START].flatMap((start): [string, string][] => [
    [`${start}<|channel|>analysis<|message|>`, "<|end|>"],
    [`${start}<|channel|>commentary<|message|>`, ""],
    [`${start}<|channel|>final<|message|>`, ""],
  ]),
]);
const OPENING_TAGS = new TokenSet([...BLOCKS.keys()]);

/** Splits the think blocks that lead a reply's content from the text after them. */
export class ThinkSplitter {
  found = false;
  #inText = false;
  #closingTag = "";
  #space = "";
  #held = "";

  write(delta: string): Shown {
    if (this.#inText) return { text: delta, reasoning: "" };
    this.#held += delta;
    let reasoning = "";
    while (this.#closingTag || this.#openBlock()) {
      if (this.#closingTag) reasoning += this.#readBlock();
      const isBlockStillOpen = this.#closingTag !== "";
      if (isBlockStillOpen) break;
    }
    return { text: this.#inText ? this.finish().text : "", reasoning };
  }

  finish(): Shown {
    const rest = this.#space + this.#held;
    this.#space = this.#held = "";
    return this.#closingTag ? { text: "", reasoning: rest } : { text: rest, reasoning: "" };
  }

  #openBlock(): boolean {
    const text = this.#held.trimStart();
    if (!this.found) this.#space += this.#held.slice(0, this.#held.length - text.length);
    const cursor = new Cursor(text);
    const tag = cursor.takeOneOf(OPENING_TAGS);
    this.#held = text.slice(cursor.at);
    if (!tag) {
      this.#inText = !cursor.sawEnd;
      return false;
    }
    this.found = true;
    this.#space = "";
    this.#closingTag = BLOCKS.get(tag) ?? "";
    return true;
  }

  #readBlock(): string {
    const text = this.#held;
    const tag = this.#closingTag;
    const end = text.indexOf(tag);
    if (end >= 0) {
      this.#held = text.slice(end + tag.length);
      this.#closingTag = "";
      return text.slice(0, end);
    }
    const last = text.lastIndexOf(tag.charAt(0));
    const safe = last >= 0 && tag.startsWith(text.slice(last)) ? last : text.length;
    this.#held = text.slice(safe);
    return text.slice(0, safe);
  }
}
