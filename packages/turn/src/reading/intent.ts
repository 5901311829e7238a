// Tells from a prompt's words whether it asks for a change. When in doubt it says "unknown", and aos does not push.
import {
  changesProject,
  imperativesIn,
  isRequirement,
  mayChangeProject,
  type Order,
  otherOrderIn,
  withoutLeadIn,
} from "./orders.ts";
import { foreignOrdersIn, isForeignRequest } from "./other-languages/orders.ts";
import { filesIn, pattern, sentencesOf } from "./prose.ts";

/** A "proposal" is a plan or a draft: an answer that may well speak of what its writer will do. */
export type Intent = "change" | "question" | "proposal" | "unknown";

/** The "draft" of "draft.md is out of date" is no verb. */
const WORD_END = String.raw`\b(?![./]\w)`;
/** "Do the tests pass?" asks, while "Do the migration" orders. */
const QUESTION =
  /^(?:what|why|how|where|which|who|whose|is|are|was|were|does|do (?:you|i|we|the(?=.*\?))|did|has|can (?:i|we)|should (?:i|we))\b/i;
const ASKS_FOR_WORDS = pattern(
  String.raw`^(?:explain|describe|summari[sz]e|review|tell|show|list|compare|count|analy[sz]e|audit|walk me|give me|`,
  String.raw`(?:check|find out|see) (?:whether|if|why|what|how))${WORD_END}`,
);
/** "Could you unmute the logger?" is no question, though its verb is unknown. */
const MAY_ASK_FOR_WORK =
  /\b(?:can|could|would|will) (?:you|u) (?!(?:please )?(?:look|read|check|see|find|tell|explain)\b)/i;
const PROPOSAL = pattern(
  String.raw`^(?:plan(?! (?:your|ahead|carefully))|draft|propose|suggest|outline|sketch|brainstorm|recommend)${WORD_END}|`,
  String.raw`^(?:give|make|write|create|come up|prepare|lay out|i need|i want|show|tell|what)\b(?:\W+\w+){0,5}?\W+`,
  String.raw`(?:plan|proposal|draft|outline|approach|stand-?up|status update|commit message|next steps?)${WORD_END}|`,
  String.raw`^(?:(?:tell me|explain|describe) )?(?:what|how) (?:\w+ ){0,3}?(?:would|will|should|you'd|going to|next)\b`,
);
const WRITES_TO_FILE = /^(?:write|create|draft|make|prepare)\b.*\b(?:in|into|to|as) [`"']?[\w./-]+\.(?:md|txt)\b/i;
const CARRIES_OUT = /\b(?:then|and)(?: then)? (?:implement|apply|execute|carry|do it|make the change)/i;
/** In a brief that orders a change, these speak of the report at its end. */
const AFTERWARDS =
  /\b(?:when|once) (?:you're |you are )?(?:done|finished)|\b(?:afterwards?|at the end|follow-ups?|next steps|commit message)\b/i;
const BUG_REPORT = /^[^\w\n]*(?:bug|expected(?: \w+)?)\W{0,2}:/im;
/** The change is to wait for the user's word, or is only a trial. */
const HOLDS_BACK = pattern(
  String.raw`\bwait for (?:me|my|approval|confirmation)\b|\b(?:ask|check with) me first\b|\bdry[- ]run only\b|`,
  String.raw`\b(?:then|and) (?:revert|undo|restore) (?:it|that|them|the change|everything)\b`,
);
/** "Run me through it" and "Run the numbers" order no command. */
const ORDERS_A_RUN =
  /^(?:re-?run|run|execute) (?!(?:me|us|through|over|down|by)\b)(?!.*\b(?:if|unless|mentally|in your head)\b)/i;
const NAMES_A_COMMAND =
  /`|\b(?:command|script|tests?|suite|build|lint\w*|migrations?|npm|pnpm|yarn|make|cargo|pytest|git)\b/i;
const FORBIDS_CHANGE = [
  pattern(
    String.raw`\b(?:do not|don't|dont|never|without)(?: actually)? (?:\w+, ){0,3}(?:\w+ or |or )?`,
    String.raw`(?:chang|edit|modif|touch|writ|mak|appl|implement|fix)\w*(?:,? (?:or )?(?:edit|write|create|delete|modify|change|commit|run)){0,3}`,
    String.raw`(?: (?:anything|(?:any |the )?(?:files?|code|changes?|edits?|disk)|it|them))?`,
    String.raw`(?: (?:yet|just yet|for now|at all|please))*[*\s]*(?:[.,;:!)]|$| [-–—])`,
  ),
  /\b(?:no (?:code |file )?(?:changes|edits)(?: yet| please)?|change nothing)\s*(?:[.,;!)]|$)/i,
  /\b(?:only|just) (?:show|tell) (?:me )?(?:the|what|how)\b(?! (?:files )?you (?:changed|did))/i,
  /\b(?:only|just) (?:show|print) it\b|\bI can (?:copy|paste)\b/i,
  // "Make the field read-only" and "Fix the bug in the chat" forbid nothing.
  /(?:^\W*|[,:(] ?|\b(?:this|task|job|you) (?:is|are) (?:an? |strictly )?|\bstay )(?:read|plan)[- ]only\b(?! (?:fields?|mode is))/i,
  /\b(?:answer|reply|respond|here|it|them|code|diff|patch) in (?:the )?chat\b/i,
];

/** The "them" of "The tests are right, don't edit them" is not the whole project. */
const SPARES_ONE_THING =
  /(?<=\btests? (?:is|are) (?:right|correct|fine|good)\W{1,4}(?:so |please )?)(?:do not|don't) (?:change|edit|modify|touch) (?:it|them)\b/gi;

/** The user wants something looked at, thought about or run, whatever else the prompt says. */
const LOOKS_ONLY = pattern(
  "^(?:look|read|check|double[- ]check|see|find|search|investigate|debug|diagnose|estimate|think|note|remember|fyi|",
  `make sure|verify|confirm|run|test|try)${WORD_END}`,
);
/** Too often said of other things to count as orders. */
const LIKELY_VERBS =
  "align|cache|cap|catch|cent(?:er|re)|colou?r|cut|declare|define|escape|exclude|ignore|import|include|initiali[sz]e|limit|link|" +
  "log|mark|pad|point|prefix|prevent|quote|register|restrict|return|round|shrink|skip|support|throw|validate|widen";
const WISH_OR_FAULT = pattern(
  String.raw`^(?:${LIKELY_VERBS}) (?!(?:of|for|is|are|me|us|that|this|it|my)\b)|^give (?!me|us).* an? |^(?:if|when) (?!there|you|any)[^,]*, .*\bshould\b|`,
  String.raw`\b(?:instead|rather than)\b|^use .* (?:as|for|in) |\b\w+(?:Error|Exception)\b|`,
  String.raw`\bhas an? (?:\w+ )?(?:error|bug)\b|\bforgets to\b|\bis missing\b|`,
  String.raw`\b(?:crash(?:es)?|fails|throws|breaks|hangs|(?:is|are) (?:wrong|broken|misspel\w+|outdated)|typo|does(?: not|n't) work)\b`,
);

/** Whether a prompt that orders nothing for certain reads as a wish or a complaint, as "The heading should be 32px" does. */
export function suggestsChange(prompt: string): boolean {
  const sentences = instructionsOf(prompt).map(withoutLeadIn);
  if (HOLDS_BACK.test(prompt) || hasMaterial(prompt) || sentences.some((each) => LOOKS_ONLY.test(each))) return false;
  return sentences.some(
    (each) => isRequirement(each) || WISH_OR_FAULT.test(each) || imperativesIn(each).some(mayChangeProject),
  );
}

/** Whether the prompt begins by having something looked at, thought about or run, or by telling what the user did. */
export function opensWithNoOrder(prompt: string): boolean {
  const first = withoutLeadIn(sentencesOf(prompt)[0] ?? "");
  return LOOKS_ONLY.test(first) || /^(?:I|we)\b/i.test(first);
}

export function forbidsChange(prompt: string): boolean {
  return sentencesOf(prompt.replaceAll(SPARES_ONE_THING, "")).some((sentence) =>
    FORBIDS_CHANGE.some((form) => form.test(sentence)),
  );
}

/** Whether the prompt begins with an order to run a command. */
export function ordersCommand(prompt: string): boolean {
  const first = withoutLeadIn(sentencesOf(prompt)[0] ?? "");
  return ORDERS_A_RUN.test(first) && (NAMES_A_COMMAND.test(first) || filesIn(first).length > 0);
}

export function readIntent(prompt: string): { intent: Intent; orders: Order[] } {
  const typed = instructionsOf(prompt);
  const sentences = typed.map(withoutLeadIn);
  const proposals = sentences.filter((sentence) => PROPOSAL.test(sentence) && !WRITES_TO_FILE.test(sentence));
  if (forbidsChange(prompt)) return { intent: proposals.length > 0 ? "proposal" : "question", orders: [] };

  const subjects = { namesFile: filesIn(sentences.join("\n")).length > 0, hasMaterial: hasMaterial(prompt) };
  const namesCode = subjects.namesFile || sentences.some((sentence) => /\w\(\)/.test(sentence));
  const imperatives = sentences.filter((sentence) => !isAllQuestion(sentence)).flatMap(imperativesIn);
  const orders = imperatives.filter((order) => changesProject(order, subjects));
  if (imperatives.length === 0 && namesCode && (subjects.namesFile || !subjects.hasMaterial))
    orders.push(...typed.flatMap(otherOrderIn));
  if (imperatives.length === 0 && subjects.namesFile) orders.push(...foreignOrdersIn(sentences));

  const firstOrder = sentences.findIndex((sentence) => orders[0]?.sentence === sentence);
  const afterOrder = firstOrder === -1 ? [] : sentences.slice(firstOrder + 1);
  const isAboutFinalReport = (sentence: string): boolean => afterOrder.includes(sentence) && AFTERWARDS.test(sentence);
  const proposes = !proposals.every(isAboutFinalReport);
  if (proposes && !CARRIES_OUT.test(prompt)) return { intent: "proposal", orders: [] };
  if (HOLDS_BACK.test(prompt)) return { intent: "unknown", orders: [] };
  if (orders.length > 0) return { intent: "change", orders };
  if (imperatives.length === 0 && typed.some(asksForAnswer)) return { intent: "question", orders };
  const statesRequirement = subjects.namesFile && !subjects.hasMaterial && sentences.some(isRequirement);
  return { intent: statesRequirement || BUG_REPORT.test(prompt) ? "change" : "unknown", orders };
}

/** What follows "Summarise this:" is material, and its imperatives are somebody else's. */
function instructionsOf(prompt: string): string[] {
  const sentences = sentencesOf(withFileListsInline(prompt));
  const first = withoutLeadIn(sentences[0] ?? "");
  if (!QUESTION.test(first) && !ASKS_FOR_WORDS.test(first)) return sentences;
  if (/:( |$)|\b(?:following|below)\b/.test(first)) return [first.split(": ")[0] ?? ""];
  const quotes = sentences.findIndex((sentence) => /\b(?:says|said|reads|wrote|here it is):/i.test(sentence));
  return quotes === -1 ? sentences : sentences.slice(0, quotes);
}

/** Joins "Create these files:" and the list of names below it into one sentence. */
function withFileListsInline(prompt: string): string {
  return prompt.replaceAll(/(?<=files:)(?:\n{1,2}(?:[-*]|\d+\.) .*)+/gi, (list) => {
    const names = list.split("\n").flatMap((item) => filesIn(item.split(" ", 2)[1] ?? ""));
    return names.length > 0 ? ` ${names.join(", ")}.${list}` : list;
  });
}

function asksForAnswer(sentence: string): boolean {
  const words = withoutLeadIn(sentence);
  if (QUESTION.test(words) || ASKS_FOR_WORDS.test(words)) return true;
  return /[?？]$/.test(sentence) && !MAY_ASK_FOR_WORK.test(sentence) && !isForeignRequest(sentence);
}

/** In "Explain how to copy a file and rename it", the second verb is part of the question. */
function isAllQuestion(sentence: string): boolean {
  const asksHow = ASKS_FOR_WORDS.test(sentence) && /\bhow (?:to|i|we)\b/i.test(sentence);
  return (QUESTION.test(sentence) || asksHow) && !/, (?:and )?then /.test(sentence);
}

/** Text or code that came with the prompt, and may be all that is to be changed. */
function hasMaterial(prompt: string): boolean {
  const points = /\b(?:this|these|following)\b[^.\n]{0,40}:/i.test(prompt);
  const isErrorReport = /\b(?:error|exception|traceback|failure|warning|crash|output)\b/i.test(prompt.slice(0, 200));
  return (points || /^[ \t]*```/m.test(prompt)) && !isErrorReport;
}
