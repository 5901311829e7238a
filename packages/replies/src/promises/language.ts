/** How one language builds the sentences that decide whether a reply ends in a promise. */
export interface Language {
  /** First-person intent, up to the verb where the verb follows it. Global. */
  intent: RegExp;
  /** A weaker sign of intent, such as "I should". It counts only if `work` follows. Global. */
  leaning?: RegExp;
  /** Starts with a verb for what an agent does with tools. */
  work?: RegExp;
  /** Tested from the intent on: it is about talking, waiting or not acting, which needs no tool. */
  idle?: RegExp;
  /** A clause of purpose or contrast, whose conditions do not bind the action. Global. */
  subordinate?: RegExp;
  /** The sentence asks something of the user, or makes the action depend on them. */
  request: RegExp;
  /** The action is tied to a condition or to another day. */
  deferred: RegExp;
  /** A sentence that only comments on the one before it: "This will show the cause.", "One moment." */
  aside: RegExp;
  /** Acting without waiting for an answer that was asked for: "For now, …" */
  meanwhile: RegExp;
  /** Announcements with no subject, such as "Running the build now". */
  announces?: (sentence: string) => boolean;
}

/** Stands for quoted text and inline code, whose words are not the model's own. */
export const QUOTED = "§";
/** Stands after a colon for the list or table that follows it. */
export const LISTED = "¤";

/** The letters of these languages. `\p{L}` would make the first reply wait for its many copies to compile. */
const LETTERS = "a-zß-ɏа-ёぁ-힣";

const MARKS = {
  "@": `[${LETTERS}]`,
  "<": `(?<![${LETTERS}'])`,
  ">": `(?![${LETTERS}])`,
  "¶": "(?:^|[,;:—–(] ?| - )",
};

/**
 * Joins alternatives into one pattern for lower-case text. `\b` knows only ASCII, so `<` and `>` mark the start and end
 * of a word, `@` a letter and `¶` the start of a clause.
 */
export function pattern(...alternatives: string[]): RegExp {
  const source = alternatives.join("|").replace(/(?<!\(\?)<|[>¶@]/g, (mark) => MARKS[mark as keyof typeof MARKS]);
  return new RegExp(source, "g");
}

/** A group of alternatives, written with spaces between them. `_` is a space inside one. */
export function oneOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;
}

export function holds(expression: RegExp | undefined, sentence: string): boolean {
  return expression !== undefined && sentence.search(expression) >= 0;
}
