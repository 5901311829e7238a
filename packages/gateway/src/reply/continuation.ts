/** A shorter match may be chance. */
const SHORTEST_REPEAT = 12;

/**
 * Joins a new request's text to what the client already has. A model that is asked to go on often starts over, or
 * starts its last line again; what it repeats is held back and dropped.
 */
export class Continuation {
  /** What the new text may still be a repeat of. Empty once that is settled. */
  #repeats: string[];
  /** Goes before the new text, unless that takes up where the old one ended. */
  #separator: string;
  /** The old text broke off after a word or a sentence, outside code, so that a capital begins something new. */
  #inProse: boolean;
  /** White space before the held text. */
  #indent = "";
  #held = "";

  constructor(shown: string, separator: string) {
    const lastLine = shown.slice(shown.lastIndexOf("\n") + 1).trimStart();
    this.#repeats = [shown.trimStart(), lastLine.length >= SHORTEST_REPEAT ? lastLine : ""].filter(Boolean);
    this.#separator = separator;
    this.#inProse = /[\p{Ll}.,:!?]/u.test(shown.slice(-1)) && shown.split("`").length % 2 === 1;
  }

  /** Returns what to pass on. */
  write(text: string): string {
    if (this.#repeats.length === 0) return this.#release(text);
    const matched = this.#held.length;
    const piece = matched === 0 ? text.trimStart() : text;
    if (matched === 0) this.#indent += text.slice(0, text.length - piece.length);
    this.#held += piece;

    const left = this.#repeats.filter((repeat) => piece.startsWith(repeat.slice(matched, matched + piece.length)));
    const [longest] = left;
    if (longest !== undefined && longest.length > this.#held.length) {
      this.#repeats = left;
      return "";
    }
    const fresh = longest === undefined ? this.#afterDeparture() : this.#afterRepeat(longest);
    this.#repeats = [];
    return this.#release(fresh);
  }

  /** Returns what was held in doubt, once the text has ended. */
  finish(): string {
    return this.#repeats.length > 0 && this.#held && this.#held.length < SHORTEST_REPEAT
      ? this.#release(this.#indent + this.#held)
      : "";
  }

  #afterRepeat(repeat: string): string {
    this.#separator = "";
    this.#inProse = false;
    return this.#held.slice(repeat.length);
  }

  /** The model started over and then put it differently: the sentence in which it did is shown anew. */
  #afterDeparture(): string {
    const held = this.#held;
    const agreed = Math.max(...this.#repeats.map((repeat) => commonLength(repeat, held)));
    if (agreed < SHORTEST_REPEAT) return this.#indent + held;
    this.#separator ||= "\n";
    const same = held.slice(0, agreed);
    return held.slice(Math.max(same.lastIndexOf("\n"), same.lastIndexOf(". ") + 1 || -1) + 1);
  }

  #release(text: string): string {
    if (!text) return "";
    const separator = this.#separator || (this.#inProse && /^\p{Lu}/u.test(text) ? "\n" : "");
    this.#separator = "";
    this.#inProse = false;
    return separator + text;
  }
}

function commonLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}
