const SPACE = /\s*/y;
const NAME = /[\p{L}_][\p{L}\p{N}_.:/-]*/uy;

/** A position in text that may still be growing. */
export class Cursor {
  readonly text: string;
  at: number;
  /** A step looked at the end of the text, so more text could change the result. */
  sawEnd = false;
  /** What was read can only be meant as a call: a failure from here on is a broken call, not prose. */
  committed = false;

  constructor(text: string, at = 0) {
    this.text = text;
    this.at = at;
  }

  /** The next character after any space, or "" at the end. */
  peek(): string {
    this.match(SPACE);
    return this.text.charAt(this.at);
  }

  /** Whether `literal` stands right here. The cursor does not move. */
  sees(literal: string): boolean {
    if (this.at < this.text.length && this.text.charCodeAt(this.at) !== literal.charCodeAt(0)) return false;
    if (this.text.startsWith(literal, this.at)) return true;
    if (this.text.length - this.at < literal.length && literal.startsWith(this.text.slice(this.at))) this.sawEnd = true;
    return false;
  }

  /** Steps over the first of `literals` that stands right here. */
  take(...literals: string[]): string | undefined {
    const found = literals.find((literal) => this.sees(literal));
    this.at += found?.length ?? 0;
    return found;
  }

  /** Like `take`, for a long list. */
  takeOneOf(tokens: TokenSet): string | undefined {
    const found = tokens.at(this.text, this.at);
    this.sawEnd ||= tokens.mayFollow(this.text, this.at);
    this.at += found?.length ?? 0;
    return found;
  }

  /** Like `take`, after any space. */
  token(...literals: string[]): string | undefined {
    this.peek();
    return this.take(...literals);
  }

  /** Steps over a run of characters. `run` is sticky, and matches every prefix of what it matches. */
  match(run: RegExp): string {
    run.lastIndex = this.at;
    const found = run.exec(this.text)?.[0] ?? "";
    this.at += found.length;
    if (this.at === this.text.length) this.sawEnd = true;
    return found;
  }

  name(): string {
    return this.match(NAME);
  }

  /** Steps past the next match of a global pattern, or else to the end. */
  seek(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text) ?? undefined;
    this.at = found ? pattern.lastIndex : this.text.length;
    if (!found) this.sawEnd = true;
    return found;
  }
}

/** Tokens that are sought together, at a cost that does not grow with their number. */
export class TokenSet {
  readonly longest: number;
  readonly #pattern: RegExp;
  readonly #starts: Set<string>;

  constructor(tokens: string[]) {
    this.longest = Math.max(...tokens.map((token) => token.length));
    this.#pattern = anyOf(tokens, "y");
    this.#starts = new Set(tokens.flatMap((token) => Array.from(token, (_, end) => token.slice(0, end))));
  }

  at(text: string, at: number): string | undefined {
    this.#pattern.lastIndex = at;
    return this.#pattern.exec(text)?.[0];
  }

  /** Whether the text ends, from `at` on, in what may be the start of a token. */
  mayFollow(text: string, at: number): boolean {
    return text.length - at < this.longest && this.#starts.has(text.slice(at));
  }
}

export function anyOf(literals: string[], flags: string): RegExp {
  return new RegExp(literals.map((literal) => RegExp.escape(literal)).join("|"), flags);
}
