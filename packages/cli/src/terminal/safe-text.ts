// oxlint-disable no-control-regex -- finding control characters is this file's job

/** All that can move the cursor, command the terminal or reorder what it shows. Tabs and line feeds cannot. */
const CONTROL = /[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
const INVISIBLE = /[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;

// Safety rests on CONTROL alone. These two only keep a sequence's printable remains, such as "[31m", out of the text.
const SEQUENCE = /(?:\x1b\[|\x9b)[0-?]{0,32}[ -/]?[@-~]|\x1b[\]PX^_][^\x07\x1b\n]{0,512}(?:\x07|\x1b\\)/g;
const UNFINISHED_SEQUENCE = /(?:(?:\x1b\[|\x9b)[0-?]{0,32}[ -/]?|\x1b[\]PX^_][^\x07\x1b\n]{0,512}\x1b?|\x1b)$/;

/** Outside text as it may reach the terminal. */
export function plain(text: string): string {
  return text.replace(SEQUENCE, "").replace(CONTROL, "");
}

export function oneLine(text: string): string {
  return plain(text).replace(/\s+/g, " ").trim();
}

/** For what the user approves: nothing is dropped, and each character that would not show is spelled out. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, (character) => `<U+${hex(character).toUpperCase()}>`);
}

export function visibleLine(text: string): string {
  return visible(text).replaceAll("\n", "⏎");
}

/** JSON leaves C1 and bidi controls as they are. Escaped, they parse to the same value. */
export function jsonLine(value: unknown): string {
  return JSON.stringify(value).replace(CONTROL, (character) => `\\u${hex(character)}`);
}

/** `plain` for text that arrives in pieces, where a sequence may be split between two. */
export class PlainStream {
  #held = "";

  push(piece: string): string {
    const text = this.#held + piece;
    this.#held = UNFINISHED_SEQUENCE.exec(text)?.[0] ?? "";
    return plain(text.slice(0, text.length - this.#held.length));
  }

  flush(): string {
    const rest = plain(this.#held);
    this.#held = "";
    return rest;
  }
}

function hex(character: string): string {
  return (character.codePointAt(0) ?? 0).toString(16).padStart(4, "0");
}

/** Spells out only what would act on a terminal, and keeps the line endings of a CRLF file. */
export function withVisibleControls(text: string): string {
  return text.replace(CONTROL, (character, at: number) =>
    text.startsWith("\r\n", at) ? character : visible(character),
  );
}
