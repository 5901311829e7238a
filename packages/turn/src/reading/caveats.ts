// A model that gets one part of a prompt sees none of the rest. These tell where the rest may matter to it.
import { type Clause, clausesOf } from "./clauses.ts";
import { imperativesIn, isConditional } from "./orders.ts";
import { FILE, filesIn, pattern } from "./prose.ts";

/** Such words limit, postpone or take back an order. */
const CAVEAT = /\b(?:only|except|skip|actually|until|unless|before|after|first|later|tomorrow|next \w+|for now)\b/i;
const SPARES_A_FILE = pattern(String.raw`\b(?:don't|not|never|leave|keep|without|except)\b(?: \S+){0,3}? \W?${FILE}`);
/** Whatever its verb, "Back up a.ini" has the shape of an order. */
const ORDER_SHAPE = pattern(
  String.raw`^(?!(?:in|on|at|for|under|inside|since|after|with|from|of|and|so|both|all|keep|leave|\w+(?:ing|ed|s))\b)`,
  String.raw`[a-z]+(?: up| out| off)? (?:(?:the|an?|all|my|our) |${FILE})`,
);
/** In "Update clean.sh to remove a and delete b", the verbs tell what the file is to do. */
const DESCRIBES = pattern(
  String.raw`^in | (?:that|which|so|telling|saying|if|unless|when|once) | to [a-z]{3,} (?:(?:the|an?) |${FILE})`,
);

/** Whether the words before the first part hold an order, or a limit on the parts. */
export function prefaceMatters(preface: string): boolean {
  const isOrder = ({ text }: Clause): boolean =>
    !text.endsWith(":") && (ORDER_SHAPE.test(text) || imperativesIn(text).length > 0);
  return CAVEAT.test(preface) || clausesOf(preface).some(isOrder);
}

/** Whether a part is conditional, or goes on with a caveat or with an order that aos does not know. */
export function holdsMoreThanAnOrder(text: string): boolean {
  const [first, ...later] = clausesOf(text);
  const isOrder = (clause: Clause): boolean => /and|then/.test(clause.joint) && ORDER_SHAPE.test(clause.text);
  const startsWithCaveat = CAVEAT.exec(first?.text ?? "")?.index === 0;
  return isConditional(text) || startsWithCaveat || later.some((clause) => CAVEAT.test(clause.text) || isOrder(clause));
}

/** Whether a part that names no file could stray into the wrong one. */
export function fileIsInDoubt(prompt: string, preface: string): boolean {
  return SPARES_A_FILE.test(prompt) || filesIn(preface).length > 1;
}

/** Whether the prompt is nothing but short orders, so that "delete a.txt" in it can only mean the file, and now. */
export function isOnlyOrders(preface: string, texts: string[]): boolean {
  const hasShortHeading = filesIn(preface).length === 0 && preface.split(" ").length <= 4 && /^$|:$/.test(preface);
  return hasShortHeading && texts.every((text) => clausesOf(text).length === 1 && !DESCRIBES.test(text));
}
