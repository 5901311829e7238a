// Tells from a prompt's English whether it asks for a change. When in doubt it says "unknown", and aos does not push.
import { FILE, filesIn, pattern, sentencesOf } from "./prose.ts";

/** A "proposal" is a plan or a draft: an answer that may well speak of what its writer will do. */
export type Intent = "change" | "question" | "proposal" | "unknown";

/** An imperative that asks for a change. `rest` runs from after its verb to the end of the sentence. */
export interface Order {
  verb: string;
  rest: string;
  sentence: string;
}

export const CHANGE_VERBS =
  "add|adjust|append|bump|change|clean|comment out|convert|copy|correct|create|decrease|dedupe|deduplicate|delete|disable|" +
  "document|double|drop|duplicate|edit|enable|export|extend|extract|fill|finish|fix|format|generate|get rid of|handle|implement|increase|inline|" +
  "insert|lower|make|migrate|modify|move|patch|port|prepend|put|raise|refactor|remove|rename|reorder|repair|replace|resolve|" +
  "revert|rewrite|save|set|simplify|sort|split|strip|swap|switch|tidy|translate|turn|uncomment|update|upgrade|wrap|write";

/** These ask for a change of the project even when no file is named. The others may as well ask for words. */
const CODE_VERBS =
  /^(?:add|bump|change|decrease|delete|disable|enable|fix|implement|increase|lower|migrate|modify|raise|refactor|remove|rename|repair|replace|set|tidy|update|upgrade)$/;
const COMPOSING_VERBS = /^(?:create|generate|make|write)$/;
const PROJECT_THINGS = pattern(
  String.raw`\b(?:files?|folders?|director(?:y|ies)|modules?|tests?|readme|changelog|repo(?:sitory)?|codebase|`,
  String.raw`config(?:uration)?|endpoints?|imports?|(?:this|the|our|my) project)\b`,
);
const IDIOMS = /^(?:me|us|sure|sense|yourself|your|\d+ (?:and|to|plus))\b/i;
const PIECE_OF_TEXT = pattern(
  String.raw`^(?:\S+ ){0,3}?(?:sentence|paragraph|grammar|e-?mail|poem|haiku|story|joke|summary|overview|explanation|`,
  String.raw`description|list|regex|example|snippet|numbers|words|answer|reply|response|tone|message|report|review|table|diagram)s?\b`,
);
const FILE_AS_OBJECT = pattern(`^(?:(?:a|an|the|new|empty|old|both|files?|called|named) )*${FILE}`);
const FILE_AS_DESTINATION = pattern(
  `\\b(?:to|into|as|at|called|named|file) (?:\\w+ ){0,3}${FILE}|\\bin \\S+\\.(?:md|txt)\\b`,
);
const FILE_AS_PLACE = pattern(`\\b(?:in|of|from) (?:\\w+ ){0,3}${FILE}`);

const LEAD_IN = pattern(
  String.raw`^(?:(?:please|pls|kindly|now|just|also|first|next|finally|ok(?:ay)?|hey|hi|go ahead and|let's|try to|help me(?: to)?|`,
  String.raw`(?:can|could|would|will) (?:you|u)|(?:i|we)(?: need| want| would like|'d like)(?: you)? to|you (?:need to|should|must)|`,
  String.raw`(?:your|the) (?:task|job) is to)[,!]? )+`,
);
/** What follows these is a verb, whichever it is. */
const POLITE_REQUEST = /(?:^|[,;:] )(?:please |(?:can|could|would|will) (?:you|u) (?:please )?(?:mind )?)(\w+) (.*)/i;
const CHANGES_NOTHING = pattern(
  "^(?:run|execut|test|read|open|look|see|check|verif|confirm|find|search|print|show|tell|explain|describ|summari|review|list|",
  "compar|count|analy|audit|walk|giv|help|think|go|tak|let|do|not|be|us|say|keep|start|stop|commit|push|send|try|continu)",
);
/** "I need a hello.py that…", "app.toml: require 3.11", and a bug report that says what should happen. */
const WISH = pattern(
  `\\b(?:I|we)(?: need| want| would like|'d like) (?:an?|a new) (?:\\w+ ){0,2}(?:called |named )?(${FILE}.*)`,
);
const TERSE_ORDER = pattern(`^${FILE}: (\\w+) (?!.*\\?$)(.*)`);
const BUG_REPORT = /^\W*(?:bug|expected(?: \w+)?)\W{0,2}:/im;
const IMPERATIVE = pattern(`^(${CHANGE_VERBS}) (?!(?:is|are|was|were|of|has|failed|fails)\\b)`);
const CLAUSE_START = /^|[,;:] (?:(?:and then|and|then|but|so) )?| (?:and then|and|then|but|so|[-–—]) /g;
const CONDITION =
  /\b(?:if|unless|in case|where|as) (?:needed|necessary|required|appropriate|any|you (?:find|see|can|think))\b|^(?:if|unless|should)\b/i;
const REQUIREMENT = /\b(?:should|must|needs? to|has to|ought to)(?: not| also)? (?!i\b|we\b)\w/i;

const QUESTION =
  /^(?:what|why|how|where|which|who|whose|is|are|was|were|does|do (?:you|i|we|the)|did|has|can (?:i|we)|should (?:i|we))\b/i;
const ASKS_FOR_WORDS = pattern(
  String.raw`^(?:explain|describe|summari[sz]e|review|tell|show|list|compare|count|analy[sz]e|audit|walk me|give me|`,
  String.raw`(?:check|find out|see) (?:whether|if|why|what|how))\b`,
);
const PROPOSAL = pattern(
  String.raw`^(?:plan|draft|propose|suggest|outline|sketch|brainstorm|recommend)\b|`,
  String.raw`^(?:give|make|write|create|come up|prepare|lay out|i need|i want|show|tell|what)\b(?:\W+\w+){0,5}?\W+`,
  String.raw`(?:plan|proposal|draft|outline|approach|stand-?up|status update|commit message|next steps?)\b(?![./]\w)|`,
  String.raw`^(?:(?:tell me|explain|describe) )?(?:what|how) (?:\w+ ){0,3}?(?:would|will|should|you'd|going to|next)\b`,
);
const CARRIES_OUT = /\b(?:then|and)(?: then)? (?:implement|apply|execute|carry|do it|make the change)/i;
const FORBIDS_CHANGE = pattern(
  String.raw`\b(?:do not|don't|dont|never|without)(?: actually)? (?:chang|edit|modif|touch|writ|mak|appl|implement|fix)\w*`,
  String.raw`(?: or \w+)?(?: (?:anything|(?:any |the )?(?:files?|code|changes?|edits?|disk)|it|them))?`,
  String.raw`(?: (?:yet|just yet|for now|at all|please))*\s*(?:[.,;:!)]|$| -)|`,
  String.raw`\b(?:no (?:code |file )?(?:changes|edits)(?: yet| please)?|change nothing)\s*(?:[.,;!)]|$)|`,
  String.raw`\b(?:only|just) (?:show|tell) (?:me )?(?:the|what|how)\b|\b(?:read|plan)[- ]only[.,:!)]|\bin (?:the )?chat\b`,
);

export function forbidsChange(prompt: string): boolean {
  return sentencesOf(prompt).some((sentence) => FORBIDS_CHANGE.test(sentence));
}

export function readIntent(prompt: string): { intent: Intent; orders: Order[] } {
  const typed = instructionsOf(prompt);
  const sentences = typed.map((sentence) => sentence.replace(LEAD_IN, ""));
  const proposes = sentences.some((sentence) => PROPOSAL.test(sentence) && !writesToFile(sentence));
  if (forbidsChange(prompt)) return { intent: proposes ? "proposal" : "question", orders: [] };
  if (proposes && !CARRIES_OUT.test(prompt)) return { intent: "proposal", orders: [] };

  const context = { namesFile: filesIn(sentences.join("\n")).length > 0, hasMaterial: hasMaterial(prompt) };
  const imperatives = sentences.flatMap(imperativesIn);
  const orders = imperatives.filter((order) => !CONDITION.test(order.sentence) && changesProject(order, context));
  if (imperatives.length === 0 && context.namesFile) orders.push(...typed.flatMap(otherOrderIn));
  const isQuestion = orders.length === 0 && imperatives.length === 0 && sentences.some(asksForAnswer);
  if (isQuestion) return { intent: "question", orders };
  const statesRequirement = context.namesFile && !context.hasMaterial && sentences.some(isRequirement);
  return { intent: orders.length > 0 || statesRequirement || BUG_REPORT.test(prompt) ? "change" : "unknown", orders };
}

/** What follows "Summarise this:" is material, and its imperatives are somebody else's. */
function instructionsOf(prompt: string): string[] {
  const sentences = sentencesOf(prompt);
  const first = sentences[0]?.replace(LEAD_IN, "") ?? "";
  const presentsMaterial =
    (QUESTION.test(first) || ASKS_FOR_WORDS.test(first)) && /:( |$)|\b(?:following|below)\b/.test(first);
  return presentsMaterial ? [first.split(": ")[0] ?? ""] : sentences;
}

function asksForAnswer(sentence: string): boolean {
  return QUESTION.test(sentence) || ASKS_FOR_WORDS.test(sentence) || /[?？]$/.test(sentence);
}

function imperativesIn(sentence: string): Order[] {
  // In "Explain how to copy a file and rename it", the second verb is part of the question.
  const isAllQuestion =
    QUESTION.test(sentence) || (ASKS_FOR_WORDS.test(sentence) && /\bhow (?:to|i|we)\b/i.test(sentence));
  if (isAllQuestion && !/, (?:and )?then /.test(sentence)) return [];
  return Array.from(sentence.matchAll(CLAUSE_START)).flatMap(({ index, 0: joint }) => {
    if (/\b(?:not|don't|never)\b[^,;:]*$/i.test(sentence.slice(0, index)) && joint === " and ") return [];
    const clause = sentence.slice(index + joint.length).replace(LEAD_IN, "");
    const [opening, verb] = IMPERATIVE.exec(clause) ?? [];
    return opening && verb ? [{ verb: verb.toLowerCase(), rest: clause.slice(opening.length), sentence }] : [];
  });
}

/** An order that is known by its form, and not by its verb. */
function otherOrderIn(sentence: string): Order[] {
  const [, wished] = WISH.exec(sentence) ?? [];
  if (wished) return [{ verb: "create", rest: wished, sentence }];
  const [, word = "", rest] = POLITE_REQUEST.exec(sentence) ?? TERSE_ORDER.exec(sentence) ?? [];
  if (rest === undefined || CHANGES_NOTHING.test(word) || QUESTION.test(word) || CONDITION.test(sentence)) return [];
  return [{ verb: word.toLowerCase(), rest, sentence }];
}

function changesProject({ verb, rest }: Order, prompt: { namesFile: boolean; hasMaterial: boolean }): boolean {
  if (IDIOMS.test(rest)) return false;
  if (FILE_AS_OBJECT.test(rest) || FILE_AS_DESTINATION.test(rest)) return true;
  // "Write a summary of a.ts" may be answered in the reply, while "Sort the words in a.txt" may not.
  const composes = COMPOSING_VERBS.test(verb);
  if (FILE_AS_PLACE.test(rest) && !(composes && PIECE_OF_TEXT.test(rest))) return true;
  if (prompt.hasMaterial && !prompt.namesFile) return false;
  if (!composes)
    return prompt.namesFile || (!PIECE_OF_TEXT.test(rest) && (CODE_VERBS.test(verb) || PROJECT_THINGS.test(rest)));
  const [object = ""] = rest.split(/ (?:that|which|to|for|of|about) /);
  // "Make it return 42" alters what the prompt names, while "Make a list" composes something new.
  const alters =
    verb === "make" &&
    (prompt.namesFile ? !/^(?:an?|some) /i.test(rest) : /^(?:the|our|my) /i.test(rest) && !PIECE_OF_TEXT.test(rest));
  return alters || PROJECT_THINGS.test(object);
}

function isRequirement(sentence: string): boolean {
  return (
    REQUIREMENT.test(sentence) && !CONDITION.test(sentence) && !/^(?:you|your|the (?:answer|reply))\b/i.test(sentence)
  );
}

function writesToFile(sentence: string): boolean {
  return (
    /\b(?:in|into|to|as) [`"']?[\w./-]+\.(?:md|txt)\b/i.test(sentence) &&
    /^(?:write|create|draft|make|prepare)\b/i.test(sentence)
  );
}

/** Text or code that came with the prompt, and may be all that is to be changed. */
function hasMaterial(prompt: string): boolean {
  const points = /\b(?:this|these|following)\b[^.\n]{0,40}:/i.test(prompt);
  const isErrorReport = /\b(?:error|exception|traceback|failure|warning|crash|output)\b/i.test(prompt.slice(0, 200));
  return (points || /^\s*```/m.test(prompt)) && !isErrorReport;
}
