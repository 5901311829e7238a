/** How one language says that the speaker is about to act. The sentences are in lower case. */
export interface LanguageRules {
  announces(sentence: string): boolean;
  /** The sentence asks something of the user, or makes the action depend on them. */
  asks: RegExp;
  /** The action is tied to a condition or to another day. */
  defers: RegExp;
}

/** `\b` knows only ASCII, and the many copies of `\p{L}` would be slow to compile. */
const LETTER = "[a-zß-ɏа-ё]";

/** Matches any phrase of a comma-separated list, as whole words. */
export function phrases(list: string): RegExp {
  return new RegExp(`${stems(list).source}(?!${LETTER})`);
}

/** Matches a word that begins with any stem of a comma-separated list. */
export function stems(list: string): RegExp {
  return new RegExp(`(?<!${LETTER})(?:${split(list).join("|")})`);
}

/** Matches what any of these patterns does. They carry no flags. */
export function either(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map((pattern) => pattern.source).join("|"));
}

export function split(list: string): string[] {
  return list.split(",").map((item) => item.trim());
}
