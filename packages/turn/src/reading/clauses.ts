// Cuts a prompt at each place where another order could begin.
import { FILE } from "./prose.ts";

export interface Clause {
  text: string;
  /** What stood between it and the clause before. */
  joint: string;
  opens: "list item" | "sentence" | "nothing";
}

/** A pattern's source for the "In a.ini, " or "a.ini: " before an order. */
export const OPENING_PLACE = String.raw`(?:(?:in|under|inside) (?:the )?\S+(?: section| block)?,? |${FILE}: )`;
const LIST_MARK = String.raw`(?:[-*•]|\d+[.)]|[a-h]\)) +`;

const JOINT = new RegExp(
  String.raw`((?:^|\s*\n)\s*${LIST_MARK})|(\s*\n\s*|(?<=[.!?]) +)|(?<=:) +|[,;]? (?:oh,? )?(?:and then|and|then|\+(?= [a-z]{3,} \w)) |[,;] `,
  "g",
);
/** Nothing parts two clauses inside quotes or brackets, nor inside a sentence's opening words. */
const UNCUT = [
  new RegExp(String.raw`(?<=^|[.!?*-] |\w\) )${OPENING_PLACE}`, "gimu"),
  /`[^`\n]*`|"[^"\n]*"|“[^”\n]*”|(?<!\w)'[^'\n]*'(?!\w)|\([^()\n]*\)|\[[^[\]\n]*\]|\b(?:e\.g|i\.e|etc)\. /g,
  /(?<=^|[.!?] )(?:oh|also|then|plus|and|lastly|finally)(?:,? (?:and|also))*,? /gim,
];

/** The joints and texts, put together again, are the prompt. */
export function clausesOf(prompt: string): Clause[] {
  const masked = UNCUT.reduce((text, form) => text.replaceAll(form, (words) => "_".repeat(words.length)), prompt);
  const cuts = Array.from(masked.matchAll(JOINT), ({ index, 0: joint, 1: listMark, 2: sentenceEnd }) => {
    const opens: Clause["opens"] = listMark ? "list item" : sentenceEnd ? "sentence" : "nothing";
    return { index, joint, opens };
  });
  if (cuts[0]?.index !== 0) cuts.unshift({ index: 0, joint: "", opens: "sentence" });
  return cuts.map(({ index, joint, opens }, at) => ({
    text: prompt.slice(index + joint.length, cuts[at + 1]?.index),
    joint,
    opens,
  }));
}
