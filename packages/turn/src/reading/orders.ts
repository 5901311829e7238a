// Finds the sentences of a prompt that order a change, and tells a change of the project from a request for words.
import { FILE, pattern } from "./prose.ts";

/** An imperative that asks for a change. `rest` runs from after its verb to the end of the sentence, as far as that is English. */
export interface Order {
  verb: string;
  rest: string;
  sentence: string;
}

/** What else the prompt holds that an order may be about. */
export interface Subjects {
  namesFile: boolean;
  hasMaterial: boolean;
}

/** These ask for a change of the project even when no file is named. */
const CODE_VERBS =
  "add|bump|change|comment out|decrease|delete|disable|downgrade|enable|fix|get rid of|implement|increase|inline|lower|migrate|modify|" +
  "patch|raise|reduce|refactor|remove|rename|repair|replace|set|tidy|uncomment|update|upgrade|wrap|" +
  "backport|debounce|decouple|factor out|hard-?code|hoist|memoi[sz]e|paralleli[sz]e|paramet(?:e)?ri[sz]e|reimplement|rip out|stub out|sunset|throttle|unexport|unpin|vectori[sz]e";
/** These make something new, which may be a file or a piece of the reply. */
const COMPOSING_VERBS = "create|generate|make|write";
/** These are said of the project and of any other text alike. */
const GENERAL_VERBS =
  "adjust|allow|alter|amend|annotate|append|capitali[sz]e|clean|collapse|combine|configure|convert|copy|correct|dedupe|deduplicate|" +
  "deprecate|document|double|drop|duplicate|edit|eliminate|empty|expand|export|expose|extend|extract|fill|finish|flip|format|" +
  "guard|halve|handle|harden|hide|improve|increment|indent|insert|introduce|invert|lowercase|moderni[sz]e|move|multiply|normali[sz]e|" +
  "optimi[sz]e|pin|polish|port|prepend|put|reformat|reorder|require|resolve|restructure|reverse|revert|revise|reword|rework|" +
  "rewrite|save|scale|shorten|simplify|sort|speed up|split|strip|swap|switch|tick|tighten|toggle|translate|trim|turn|tweak|uppercase|wire|" +
  "encapsulate|flatten|locali[sz]e|minify|obfuscate|overhaul|paginate|prune|purge|redact|regenerate|reindent|relocate|reorgani[sz]e|retire|saniti[sz]e|standardi[sz]e|unify|unwrap";
export const CHANGE_VERBS = `${CODE_VERBS}|${COMPOSING_VERBS}|${GENERAL_VERBS}`;

const LEAD_IN = pattern(
  String.raw`^(?:(?:please|pls|kindly|now|just|also|first|next|finally|but|ok(?:ay)?|hey|hi|before [^,]{1,60}|while you(?:'re| are) (?:there|at it)|go ahead and|let's|try to|help me(?: to)?|`,
  String.raw`(?:can|could|would|will) (?:you|u)|it(?:'d| would) be \w+ (?:if you could|to)|`,
  String.raw`(?:i|we)(?: need| want| would like|'d like)(?: you)? to|you (?:need to|should|must)|`,
  String.raw`(?:(?:your|the) )?(?:task|job|goal|objective)(?: is to|:))[,!]? )+`,
);
const CLAUSE_START = /^|[,;:] (?:(?:and then|and|then|but|so) )?| (?:and then|and|then|but|so|[-–—]) /g;
/** In "Fix for the crash is merged" and "Port 80 is in use", the first word is a noun. */
const FOLLOWS_A_NOUN = pattern(
  String.raw`^(?:of|for|has|failed|fails|vs|versus)\b|^(?:(?!th|wh|all |any|every)\w+ ){0,2}(?:is|are|was|were|seems?|looks)\b`,
);
const IMPERATIVE = pattern(`^(${CHANGE_VERBS}) (.*)`);
/** Everyday wordings, and the order that each stands for. */
const PARAPHRASES: [RegExp, string][] = [
  [/^take ((?:\S+ ){0,3}?\S+) out of /i, "remove $1 from "],
  [/^(?:pull|break|lift) ((?:\S+ ){0,3}?\S+) out (?=into |to |of )/i, "move $1 out "],
  [/^(?:I|we) need (an? `[^`]+` (?:key|string|field|column|flag|option|setting|entry)\b)/i, "add $1"],
  [/^(?:sort (?:it|this|that|them) out\b|fix(?=[.!?]*$))/i, "fix it"],
  [/^move (it|that|this) to (?=v?\d[\d.]*(?:$|\s))/i, "set $1 to "],
  [pattern(`^in ${FILE} (?=(?:${CHANGE_VERBS}) )`), ""],
  [pattern(`^(${FILE}) should be (?:called|named) (?=${FILE})`), "rename $1 to "],
];
/** The second verb of "Do not edit and rename" or "I will review and update it" is no order. */
const GOVERNS_NEXT_VERB = /\b(?:not|don't|never|will|would|whether)\b[^,;:]*$/i;
const NEGATED_LIST = /\b(?:not|don't|never) \w+(?:, \w+)*$/i;
const CONDITION = pattern(
  String.raw`\b(?:if|unless|in case|where(?! there (?:is|are) (?:one|none|no)\b)|as) (?:needed|necessary|required|appropriate|any|so|not|there|you (?:find|see|can|think))\b|`,
  String.raw`^(?:if|unless|should)\b|\b(?:fix|correct|remove|update) any(?:thing)?\b`,
);

/** "Use 9090 instead in app.ini" asks for a change, whichever verb it has. */
const SUBSTITUTION = pattern(
  `^(?!explain|tell|show|look|read|check|search|run|wh|how)\\w+ (.* instead\\b.* in ${FILE})[.?!]?$`,
);
const POLITE_OPENING = /^(?:use|please|(?:can|could|would|will) you)\b/i;
const WOULD_YOU_MIND = /\byou mind (\w+)ing (.*)/i;
/** "I need a hello.py that…" */
const WISH = pattern(
  `\\b(?:I|we)(?: need| want| would like|'d like) (?:an?|a new) (?:\\w+ ){0,2}(?:called |named )?(${FILE}.*)`,
);
/** "I'd like total() to ignore refunds" */
const WISHED_BEHAVIOUR = pattern(
  String.raw`^(?:I|we)(?: need| want| would like|'d like) (?:the )?(?:${FILE}|\x60?[\w.]+\(\)\x60?)(?: \w+)? to (?!be (?:explained|reviewed|checked|run|read)\b)(.*)`,
);
const REQUIREMENT = pattern(
  String.raw`\b(?:should|must|needs? to|has to|ought to)(?: not| also)? (?!i\b|we\b)\w|`,
  String.raw`\b(?:needs|lacks|is missing) (?:an?|another|one more) (?!(?:\w+ )?(?:review|look|explanation|audit|read))\w`,
);
const ABOUT_THE_REPLY = /^(?:your?|i|each|the (?:answer|reply|report|summary|review|findings|fix))\b/i;

const PROJECT_THINGS = pattern(
  String.raw`\b(?:files?|folders?|director(?:y|ies)|modules?|tests?|readme|changelog|repo(?:sitory)?|codebase|`,
  String.raw`config(?:uration)?|dependenc(?:y|ies)|endpoints?|imports?|(?:this|the|our|my) project)\b`,
);
const IDIOMS =
  /^(?:me|us|sure|sense|check|my understanding|yourself|your (?:answer|reply|response|report|way)|\d+ (?:and|to|plus))\b/i;
const PIECE_OF_TEXT = pattern(
  String.raw`^(?:\S+ ){0,3}?(?:sentence|paragraph|grammar|e-?mail|poem|haiku|story|joke|summary|overview|explanation|agenda|`,
  String.raw`description|list|regex|example|snippet|numbers|words|answer|reply|response|tone|message|report|review|table|diagram)s?\b`,
);
/** "Add a step to the plan" revises an earlier reply. */
const EARLIER_REPLY =
  /\b(?:the|your|this|that) (?:plan|draft|proposal|outline|answer)(?:$|[.,;:]| (?:to|so|with))|^step \d/i;
const SHAPES_THE_REPLY =
  /\b(?:in|into|as) an? (?:\w+ )?(?:table|list|summary|diagram)[.!]?$|^(?:the |your )?findings\b/i;
const FILE_AS_OBJECT = pattern(
  `^(?:(?:a|an|the|new|empty|old|both|files?|(?:shell |bash |python )?script|called|named) )*${FILE}`,
);
const FILE_AS_DESTINATION = pattern(
  `\\b(?:to|into|as|at|called|named|file) (?:\\w+ ){0,3}${FILE}|\\bin \\S+\\.(?:md|txt)\\b`,
);
const FILE_AS_PLACE = pattern(`\\b(?:in|of|from) (?:\\w+ ){0,3}${FILE}`);

export function withoutLeadIn(sentence: string): string {
  return sentence.replace(LEAD_IN, "");
}

export function imperativesIn(sentence: string): Order[] {
  return Array.from(sentence.matchAll(CLAUSE_START)).flatMap(({ index, 0: joint }) => {
    const clause = withoutLeadIn(sentence.slice(index + joint.length));
    const [, verb, rest = ""] = IMPERATIVE.exec(withPlainVerb(clause)) ?? [];
    if (!verb || FOLLOWS_A_NOUN.test(rest)) return [];
    const before = sentence.slice(0, index);
    const isGoverned = joint === " and " ? GOVERNS_NEXT_VERB.test(before) : joint === ", " && NEGATED_LIST.test(before);
    return isGoverned ? [] : [{ verb: verb.toLowerCase(), rest, sentence }];
  });
}

function withPlainVerb(clause: string): string {
  return PARAPHRASES.reduce((words, [form, order]) => words.replace(form, order), clause);
}

/** An order that is no imperative. */
export function otherOrderIn(sentence: string): Order[] {
  const [, behaviour] = WISHED_BEHAVIOUR.exec(sentence) ?? [];
  if (behaviour && !sentence.endsWith("?")) return [{ verb: "make", rest: behaviour, sentence }];
  const [, wished] = WISH.exec(sentence) ?? [];
  if (wished) return [{ verb: "create", rest: wished, sentence }];
  const [, substitution] = (POLITE_OPENING.test(sentence) && SUBSTITUTION.exec(withoutLeadIn(sentence))) || [];
  if (substitution) return [{ verb: "use", rest: substitution, sentence }];
  const [, stem = "", rest = ""] = WOULD_YOU_MIND.exec(sentence) ?? [];
  const verb = [stem, `${stem}e`, stem.slice(0, -1)].find((form) => isAmong(CHANGE_VERBS, form));
  return verb ? [{ verb, rest, sentence }] : [];
}

/** "Fix any typos" may need no change. */
export function isConditional(sentence: string): boolean {
  return CONDITION.test(sentence);
}

/** "The port should be 8080." */
export function isRequirement(sentence: string): boolean {
  return REQUIREMENT.test(sentence) && !CONDITION.test(sentence) && !ABOUT_THE_REPLY.test(sentence);
}

/** Whether an imperative is about something other than the reply, though it need not be about the project. */
export function mayChangeProject({ rest, sentence }: Order): boolean {
  return (
    !CONDITION.test(sentence) &&
    ![IDIOMS, PIECE_OF_TEXT, EARLIER_REPLY, SHAPES_THE_REPLY].some((form) => form.test(rest))
  );
}

export function changesProject(order: Order, { namesFile, hasMaterial }: Subjects): boolean {
  const { verb, rest, sentence } = order;
  if (CONDITION.test(sentence) || IDIOMS.test(rest)) return false;
  if (FILE_AS_OBJECT.test(rest) || FILE_AS_DESTINATION.test(rest)) return true;
  if (hasMaterial && !namesFile) return false;
  if (isAmong(COMPOSING_VERBS, verb)) return composesInProject(order, namesFile);
  if (FILE_AS_PLACE.test(rest)) return true;
  if (EARLIER_REPLY.test(rest) && verb !== "implement") return false;
  if (SHAPES_THE_REPLY.test(rest) && !isAmong(CODE_VERBS, verb)) return false;
  return namesFile || (!PIECE_OF_TEXT.test(rest) && (isAmong(CODE_VERBS, verb) || PROJECT_THINGS.test(rest)));
}

function composesInProject({ verb, rest }: Order, namesFile: boolean): boolean {
  // "Write a summary of a.ts" may be answered in the reply.
  const isText = PIECE_OF_TEXT.test(rest);
  if (FILE_AS_PLACE.test(rest) && !isText) return true;
  // "Make it return 42" alters what the prompt names, while "Make a list" composes something new.
  const alters = namesFile ? !/^(?:an?|some) /i.test(rest) : /^(?:the|our|my) /i.test(rest) && !isText;
  const [object = ""] = rest.split(/ (?:that|which|to|for|of|about) /);
  return (verb === "make" && alters) || PROJECT_THINGS.test(object);
}

function isAmong(verbs: string, verb: string): boolean {
  return pattern(`^(?:${verbs})$`).test(verb);
}
