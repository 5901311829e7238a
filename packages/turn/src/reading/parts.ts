// Takes a prompt that orders several changes apart, in the user's own words. When in doubt, words stay together.
import { fileIsInDoubt, holdsMoreThanAnOrder, isOnlyOrders, prefaceMatters } from "./caveats.ts";
import { type Clause, clausesOf, OPENING_PLACE } from "./clauses.ts";
import { isRequirement, withoutLeadIn } from "./orders.ts";
import { FILE, filesIn, pattern } from "./prose.ts";

/** One of a prompt's changes. */
export interface Part {
  text: string;
  /** The files that it names, or else those that the words around it name, the nearest first. */
  files: string[];
  /** It speaks of what an earlier part does, as "import it in b.js" does. */
  refersBack: boolean;
  /** The prompt has no other words that could give it another meaning. */
  isBeyondDoubt: boolean;
}

const LONGEST_PROMPT = 1500;
const MOST_PARTS = 8;
/** A code block, a quotation or a ticked item orders nothing. */
const HAS_OTHER_TEXT = /^\s*(?:```|~~~|>|[-*] \[x\])/im;

/** Unlike "trim" or "return", these are seldom said of what code is to do when it runs. */
const EDITING_VERBS =
  "add|append|bump|change|comment out|correct|create|decrease|delete|disable|downgrade|drop|enable|export|expose|fix|get rid of|give|" +
  "have|import|increase|insert|lower|make|move|pin|prepend|put|raise|reduce|remove|rename|replace|set|sort|swap|switch|take|tick|turn|" +
  "uncomment|update|upgrade|use|write";
const ORDER = pattern(`^${OPENING_PLACE}?(?:also |then |please )*(?:${EDITING_VERBS}) `);
const LINKING_WORDS =
  /^(?:(?:and|then|also|so|oh|plus|secondly|lastly|after that|while you'?re (?:there|at it)|when you (?:get|have) a \w+)[,:]?(?: |$))+/i;
/** Everyday wordings, and the order that each stands for. */
const PARAPHRASES: [RegExp, string][] = [
  [/^(?!(?:I|we|you|it|they) )(.+) (?:can|should|has to|needs to) go(?: entirely| too| away)?([.!]?)$/i, "remove $1$2"],
  [/^(?:I|we) (?:need|want) (\S+) in (?=the |\S+\.\w)/i, "add $1 to "],
  [/^\[ \] /, ""],
  [/^(?:rm|lose) (?=the )/i, "remove "],
  [/^([\w.-]+) (?:->|→) (\S+)$/, "set $1 to $2"],
];
/** The "port = 80" of a list of changes. */
const ASSIGNMENT = /^([\w.-]+(?: \w+)?)(?: ?= ?| is (?=\S+ now$)| (?=v?\d|true$|false$))("[^"]*"|\S+)(?: now)?$/;
/** It may need no change, and aos can see whether it does. */
const UNLESS_ALREADY = /,? if (?:it|they|that)(?:'s| is| are)?(?:n't| not) (?:there )?already(?: there| set)?/gi;

const PRONOUN = /^(?:\w+ ){1,2}(?:it|its|that|this|them|both|those|her|him)\b(?! (?:file|line)s? \S)/i;
const NEEDS_PREFACE = pattern(`${PRONOUN.source}|^(?:it|they|that) `);
const REFERS_BACK =
  /^(?:(?!since|because)\S+ )*?(?:it|its|them|her|him|accordingly|to match|the new|the same|too|as well)\b/i;
/** Such words hold for each order of their sentence or list. A file is passed on as `files`. */
const SCOPE = pattern(`^(?:in|under|inside|for) (?!now\\b|.{0,20}${FILE})(?:the )?[^\\s,:]+(?: [^\\s,:]+)?(?=[,:]|$)`);
const IN_A_DOCUMENT = /\b(?:in|to) the (?:readme|changelog)\b/i;
const CLOSING_PLACE = pattern(` (?:in|from) ${FILE}[.!]?$`);
const SETS_APART = /\b(?:also|then)\b/i;
/** What follows such words tells how code is to behave, as in "Make slug() trim, and replace spaces". */
const DESCRIBES_CODE =
  /^(?:make|have) (?!the \S+ \S+ \W?[#\d])|\b(?:should|must) (?!be|say|read)|\b(?:function|method|class|script|helper|so that|so it)\b|^(?:create|write) |^add \w+\(/i;
/** As "Update the settings" or "Fix slug()", which the next words make precise. */
const IS_VAGUE = /^(?:fix|update|change|correct|make) (?!.*(?:\b(?:to|with|typo|link|should)\b|["'`=]))/i;
/** Unlike "Add these lines:", it leaves the orders to the items below it. */
const HEADS_A_LIST = /^(?:(?:fix|update|change) [^(]*|make (?:\w+ ){1,3}(?:changes|edits|fixes)\b.*):$/i;
/** The rest of the sentence is a text, as in "Add this line: sweep up and remove the bins". */
const INTRODUCES_A_TEXT = /\b(?:this|these|following|lines?|text|note|item|entry|message|saying)\b[^:]*: /i;
/** The "debug to false" of "Set port to 80 and debug to false", which borrows its verb, and perhaps its object too. */
const ELLIPSIS = /^(?:(?!it |that |which |is |are |have |needs? |wants? )\S+ ){0,4}?(?:to|with|from) \S/i;
const VERB_AND_OBJECT = /\b(set|change|bump|rename|replace|add|remove|update|raise|lower) (.*?) (?:to|with|from) /i;

/** An order after such words, in their sentence or their list, is not given outright. */
const HEDGE = pattern(
  String.raw`^(?:if|unless|when|once|otherwise|later|either|don't|do not|never)\b|\b(?:whether|not to|out of scope)\b|`,
  String.raw`\b(?:I|we)(?:'ll| will)\b|\b(?:not|don't|later|already|done)\b.*:$`,
);
const IS_A_REMARK = /^\(?(?:keep|leave|note|no|nothing|everything|make sure|thanks)\b/i;

/** Gives nothing for a prompt with one change, or one that is no plain list of small ones. */
export function partsOf(prompt: string): Part[] {
  if (prompt.length > LONGEST_PROMPT || HAS_OTHER_TEXT.test(prompt)) return [];
  const clauses = clausesOf(prompt.trim().replaceAll(UNLESS_ALREADY, ""));
  const [preface = "", ...texts] = groupClauses(clauses);
  if (texts.length < 2 || texts.length > MOST_PARTS) return [];
  const named = texts.map(filesIn);
  const mayStray = named.some((files) => files.length === 0) && fileIsInDoubt(prompt, preface);
  if (mayStray || prefaceMatters(preface) || texts.some(holdsMoreThanAnOrder)) return [];
  // The place at the end of "Set a to 1 and remove b in c.ini" holds for the whole sentence.
  const isOneSentence = clauses.slice(1).every(({ opens }) => opens === "nothing");
  const closingPlace = filesIn((isOneSentence && CLOSING_PLACE.exec(prompt.trim())?.[0]) || "");
  const isBeyondDoubt = isOnlyOrders(preface, texts);
  return texts.map((text, index) => {
    const around = [...named.slice(0, index).reverse(), filesIn(preface), closingPlace].flat();
    const files = named[index]?.length ? named[index] : [...new Set(around)];
    return { text, files, refersBack: index > 0 && REFERS_BACK.test(text), isBeyondDoubt };
  });
}

/** Gives the words before the first part, and then each part. Gives nothing if one of the orders is hedged. */
function groupClauses(clauses: Clause[]): string[] {
  const list = clauses.slice(clauses.findIndex(({ opens }) => opens === "list item"));
  const listsChanges = list[0]?.opens === "list item" && list.some(({ text }) => asksForChange(text));
  const groups = [""];
  let [isHedged, scope] = [false, ""];
  /** The sentence so far, until it has ordered something. */
  let context: string | undefined;
  for (const clause of clauses) {
    const { joint, text, opens } = clause;
    const group = groups.pop() ?? "";
    const last = groups.length > 0 ? group : undefined;
    if (opens !== "nothing") context = "";
    if (opens === "sentence") [isHedged, scope] = [isHedged && group.endsWith(":"), SCOPE.exec(text)?.[0] ?? ""];
    const opening = opens === "list item" && listsChanges ? listedPart(clause, last) : partInProse(clause, last);
    // The second verb of "I changed it to add a and remove b" is no order.
    if (opening !== undefined && (isHedged || (joint === " and " && context))) return [];

    if (opening === undefined) groups.push(group + joint + text);
    else if (last === undefined && NEEDS_PREFACE.test(opening)) groups.push("", group + joint + text);
    else if (last !== undefined && context) groups.push(...cutBefore(context, last, joint + text));
    else groups.push(group, opening.startsWith(scope) ? opening : `${scope}, ${opening}`);
    isHedged ||= HEDGE.test(plain(text));
    if (context !== undefined) context = asksForChange(text) ? undefined : context + (context && joint) + text;
  }
  return groups;
}

/** The "a.txt is unused" of "…. a.txt is unused, so delete it" belongs to the order after it. */
function cutBefore(context: string, last: string, order: string): string[] {
  const rest = last.endsWith(context) ? last.slice(0, -context.length).trimEnd() : "";
  return rest ? [rest, context + order] : [last + order];
}

function plain(text: string): string {
  const words = withoutLeadIn(text.replace(LINKING_WORDS, ""));
  return PARAPHRASES.reduce((sofar, [form, order]) => sofar.replace(form, order), words);
}

function asksForChange(text: string): boolean {
  return ORDER.test(plain(text)) || isRequirement(text);
}

/** In a list of changes, each item is one, however it is worded. */
function listedPart({ text }: Clause, last = ""): string | undefined {
  const isContent = /:$/m.test(last);
  const isRemark = IS_A_REMARK.test(text) || HEDGE.test(text);
  return isContent || isRemark ? undefined : plain(text).replace(ASSIGNMENT, "set $1 to $2");
}

/** Gives the words with which the clause opens a part of its own, if it does. */
function partInProse(clause: Clause, last: string | undefined): string | undefined {
  const text = plain(clause.text);
  if (text.startsWith("(")) return undefined;
  if (last === undefined) return asksForChange(text) && !HEADS_A_LIST.test(text) ? text : undefined;
  const isInSentence = clause.opens === "nothing";
  if (/:$/m.test(last) || (isInSentence && INTRODUCES_A_TEXT.test(last))) return undefined;
  if (!asksForChange(text)) return isInSentence ? withBorrowedVerb(text, last) : undefined;
  const lastFiles = filesIn(last);
  const isElsewhere = filesIn(text).some((name) => !lastFiles.includes(name)) || IN_A_DOCUMENT.test(text);
  if (lastFiles.length > 0 && isElsewhere) return text;
  const hasOwnSubject = /^the /i.test(text) && isRequirement(text) && isRequirement(last);
  const isSetApart = hasOwnSubject || SETS_APART.test(clause.joint + clause.text.split(" ", 2).join(" "));
  const goesOn = PRONOUN.test(text) || (!isSetApart && (DESCRIBES_CODE.test(last) || IS_VAGUE.test(last)));
  return goesOn ? undefined : text;
}

function withBorrowedVerb(text: string, last: string): string | undefined {
  const [, verb, object] = VERB_AND_OBJECT.exec(last) ?? [];
  if (!verb || !ELLIPSIS.test(text) || DESCRIBES_CODE.test(last)) return undefined;
  return /^(?:to|with|from) /.test(text) ? `${verb} ${object} ${text}` : `${verb} ${text}`;
}
