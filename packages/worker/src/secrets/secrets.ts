import { HIDDEN, unfinishedKeyLength } from "@aos/models";

/** Hides the keys that aos knows. It hides nothing else, since the text may be code. */
export class Secrets {
  readonly #keys: () => readonly string[];
  readonly #tokens = new Set<string>();

  constructor(keys: () => readonly string[]) {
    this.#keys = keys;
  }

  add(token: string): void {
    this.#tokens.add(token);
  }

  mask(text: string): string {
    for (const secret of this.#all()) text = text.replaceAll(secret, HIDDEN);
    return text;
  }

  /** A copy with every string in it masked. */
  maskAll<Value>(value: Value): Value {
    const json = JSON.stringify(value, (_key, inner: unknown) =>
      typeof inner === "string" ? this.mask(inner) : inner,
    );
    return JSON.parse(json) as Value;
  }

  /** How much of a text that is still streaming must be held back. */
  unfinishedLength(text: string): number {
    return Math.max(0, ...this.#all().map((secret) => unfinishedKeyLength(text, secret)));
  }

  // Longest first, in case one holds another.
  #all(): string[] {
    return [...this.#keys(), ...this.#tokens].sort((a, b) => b.length - a.length);
  }
}
