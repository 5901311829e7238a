import type { Expectation } from "@aos/protocol";
import { type AskedFiles, askedFiles } from "./asked-files.ts";
import { forbidsChange, type Intent, ordersCommand, readIntent, suggestsChange } from "./intent.ts";
import type { Order } from "./orders.ts";
import { hasForeignRemoval } from "./other-languages/orders.ts";
import { endsInCodeBlock, filesIn, pattern, READ_CHARACTERS } from "./prose.ts";

/** What a prompt asks for, as far as the workspace can bear it out. */
export interface UserRequest {
  /** The part of the prompt that was read. */
  text: string;
  intent: Intent;
  /** The user said so with `--expect`. */
  isStated: boolean;
  forbidsChange: boolean;
  /** It orders a change, or seems to want one. That is reason to help with a change, but not to demand it. */
  invitesChange: boolean;
  orders: Order[];
  /** Every file that it names, and those that must exist, be gone or be edited afterwards. */
  files: AskedFiles & { named: string[] };
  /** Values that the project must hold afterwards, such as the 60 of "set the timeout to 60". */
  values: string[];
  /** It only wants something read or noted, or dictates the reply. */
  wantsNoResult: boolean;
  wantsCommandRun: boolean;
  wantsTestsPassing: boolean;
  /** It asks for tests to be removed or reworked, or for something to be removed, which may take its tests along. */
  mayRemove: "tests" | "code" | "nothing";
  /** It says that the tests are to stay as they are. */
  protectsTests: boolean;
  /** The name that is to be replaced everywhere, such as the calc of "Rename calc() to total(), callers too". */
  oldName: string | undefined;
  mayEmptyFiles: boolean;
  wantsBrokenFile: boolean;
  wantsConflictsResolved: boolean;
  wantsChecklist: boolean;
  /** It asks for only a part of the work, so the model's list may stay open. */
  wantsPause: boolean;
}

const NEW_VALUE = /\b(?:to|with|be) (?:([`"'])(.{1,80}?)\1|([\w.:/-]*\w)(?=[.,;!]?$|[.,;] | (?:in|and|everywhere)\b))/i;
const SETS_A_VALUE =
  /^(?:set|change|bump|update|rename|replace|increase|decrease|raise|lower|switch|pin|upgrade|downgrade)$/;
const ADDS_A_THING = /^(?:add|append|insert)$/;
const CONTENT =
  /\b(?:containing|contains|saying) (?:(?:just |only )?the (?:word|text|line) )?(?:([`"'])(.{1,80}?)\1|(\w+))\.?$/i;
const NEW_THING = /`([^`]{1,80})`|"([^"]{1,80})"|(--\w[\w-]*)/;

const NOT_NEGATED = String.raw`(?<!\b(?:not|don't|never|without) (?:\w+,? (?:or )?){0,3})`;
const TESTS = String.raw`(?:\b(?:tests?|specs?|(?:test )?suite|pytest|ci)\b|(?:\btest_\w+|_tests?)(?=\.\w))`;
const WANTS_TESTS_PASSING = pattern(
  String.raw`${NOT_NEGATED}\b(?:fix|repair)\b(?: (?!and|then)\S+){0,3}? \W?${TESTS}|`,
  String.raw`${TESTS}[^\n]{0,60}\b(?:fail\w*|red|broken)\b(?:(?!ignore)[^\n]){0,120}${NOT_NEGATED}\b(?:fix|green|get \w+ passing|sort \w+ out)\b|`,
  String.raw`${TESTS}[^\n]{0,60}\bfails?\b[^]{0,160}\nfix (?:it|them|this|the code)\b|`,
  String.raw`\b(?:make|get|until|so|ensure|sure)\b[^\n]{0,60}(?:${TESTS}|\btest_|_tests?\b)[^\n]{0,40}\b(?:pass|passes|passing|green)\b|`,
  String.raw`${TESTS}[^.\n]{0,20}\b(?:must|should|needs? to|ha(?:ve|s) to)(?: all| still)? pass\b`,
);
const REWORKS_TESTS = pattern(
  NOT_NEGATED,
  String.raw`\b(?:delete|remove|drop|skip|disable|empty|rewrite|refactor|merge|consolidate|dedup\w+|simplify|clean|replace|migrate|convert|port|revert)\b`,
  String.raw`(?:[^\w\n]+(?!(?:that|so|until|make|keep|run)\b)\w+){0,4}?[^a-z\n]+(?:tests?|specs?|assert\w*)(?![a-z])`,
);
const PROTECTS_TESTS = pattern(
  String.raw`\b(?:do not|don't|never|without) (?:chang|edit|modif|touch|alter)\w*(?: or \w+)? (?:the |any |my )?(?:existing )?(?:tests?|specs)(?: files?)?(?=$|[.,;:!)\n])|`,
  String.raw`\bcode,? \(?not the tests?\b|(?:^|[.!?] )the tests? (?:itself )?(?:is|are) (?:right|correct)(?=$|[.,;:!)\n])`,
);
const EXCEPTION = /\b(?:except|unless|apart from|other than|otherwise)\b/i;
/** Only a name of several words, since one word also stands in other senses. */
const RENAMED = /^(?:\w+ ){0,3}?`?([A-Za-z][a-z\d]+(?:[_-][\w-]+|[A-Z]\w*))(?:\(\))?`? to \W?\w/;
const EVERYWHERE =
  /\b(?:everywhere|throughout|across the|callers|call sites|(?:all|its) (?:uses|usages|references))\b/i;
/** The old name is to stay somewhere, or the rename has a place of its own. */
const KEEPS_OLD_NAME =
  /(?<!\bno (?:\w+ )?)\b(?:alias|deprecat|compat)|\b(?:except|only|our|my|leave|keep|not|don't|without|in|under|inside|(?:throughout|across) (?!the (?:project|repo\w*|code\w*)))\b/i;
const REMOVES = pattern(
  NOT_NEGATED,
  String.raw`\b(?:delete|remove|drop|revert|get rid of|rip out|clean up|prune|purge|retire|sunset)\b`,
);
const WANTS_BROKEN_FILE = pattern(
  String.raw`\b(?:create|write|add|make|introduce|generate|save)\b[^\n]{0,60}(?<!\b(?:no|without|not|fix|fixing|handles?|handling|rejects?|detects?|for|on|against) (?:\w+ ){0,3})\b(?:syntax error|conflict markers?|`,
  String.raw`(?:invalid|malformed|broken|corrupt\w*) (?:json|yaml|toml|syntax|file|fixture|code))|`,
  String.raw`\b(?:broken|invalid|break|error|unclosed|missing)\b[^.\n]{0,60}\b(?:on purpose|deliberately|intentionally)\b|`,
  String.raw`\b(?:deliberately|intentionally) (?:broken|invalid|malformed|break)|\bverbatim\b`,
);
const WANTS_NO_RESULT = /\b(?:read|look|open|load|study|skim|note|remember|say|reply|answer|done)\b/i;
const WANTS_EMPTY_FILE = /\b(?:empty|clear|truncate|reset|wipe|rotate|blank|move)\b/i;
const WANTS_CHECKLIST = /\b(?:check ?list|to-?dos?|task list|check ?box(?:es)?|template)\b/i;
const WANTS_PAUSE =
  /\b(?:then|and) (?:stop|pause|wait)\b|\bstop (?:there|after)\b|\b(?:step|part|phase) \w+ only\b|\b(?:only|just) (?:do )?(?:step|the first)\b/i;

const CONTINUES =
  /^(?:please |ok,? )?(?:continue|go on|carry on|keep going|proceed|resume|retry|try again)(?: please)?[.!]*$/i;

/** Whether a prompt only tells the model to take up the work that it left. */
export function continuesWork(prompt: string): boolean {
  return CONTINUES.test(prompt.trim());
}

export function readRequest(wholePrompt: string, expect?: Expectation): UserRequest {
  const prompt = bothEnds(wholePrompt).replaceAll("’", "'");
  const read = readIntent(prompt);
  const intent = statedIntent(expect, read.intent);
  const orders = intent === "change" ? read.orders : [];
  const asksForRemoval = REMOVES.test(prompt) || hasForeignRemoval(prompt);
  const isAnswer = intent === "question" || intent === "proposal";
  return {
    text: prompt,
    intent,
    isStated: expect !== undefined,
    forbidsChange: expect ? expect === "answer" : forbidsChange(prompt),
    invitesChange: intent === "change" || (intent === "unknown" && suggestsChange(prompt)),
    orders,
    files: { named: filesIn(prompt), ...askedFiles(orders) },
    values: orders.flatMap(valueOf),
    wantsNoResult: WANTS_NO_RESULT.test(prompt),
    wantsCommandRun: ordersCommand(prompt),
    wantsTestsPassing: !isAnswer && WANTS_TESTS_PASSING.test(prompt),
    mayRemove: removalIn(prompt, asksForRemoval),
    protectsTests: PROTECTS_TESTS.test(prompt) && !EXCEPTION.test(prompt),
    oldName: oldNameIn(orders, prompt),
    mayEmptyFiles: asksForRemoval || WANTS_EMPTY_FILE.test(prompt),
    wantsBrokenFile: WANTS_BROKEN_FILE.test(prompt),
    wantsConflictsResolved: /\bconflicts?\b/i.test(prompt),
    wantsChecklist: WANTS_CHECKLIST.test(prompt),
    wantsPause: WANTS_PAUSE.test(prompt),
  };
}

export function wantsAnswer({ intent }: UserRequest): boolean {
  return intent === "question" || intent === "proposal";
}

/** The user's own words stand before or after a long paste. */
function bothEnds(prompt: string): string {
  if (prompt.length <= READ_CHARACTERS) return prompt;
  const [start, end] = [prompt.slice(0, READ_CHARACTERS / 2), prompt.slice(-READ_CHARACTERS / 2)];
  const closingWords = end
    .trimEnd()
    .split(/\n\n|```/)
    .at(-1);
  return `${start}${endsInCodeBlock(start) ? "\n```" : ""}\n${closingWords}`;
}

function statedIntent(expect: Expectation | undefined, inferred: Intent): Intent {
  if (expect === "answer") return inferred === "proposal" ? "proposal" : "question";
  return expect ?? inferred;
}

function removalIn(prompt: string, asksForRemoval: boolean): UserRequest["mayRemove"] {
  if (REWORKS_TESTS.test(prompt)) return "tests";
  return asksForRemoval ? "code" : "nothing";
}

function oldNameIn(orders: Order[], prompt: string): string | undefined {
  const rename = orders.find(({ verb }) => verb === "rename");
  if (!rename || !EVERYWHERE.test(prompt) || KEEPS_OLD_NAME.test(prompt)) return undefined;
  return RENAMED.exec(rename.rest)?.slice(1).find(Boolean);
}

/** The value that an order wants in the project. A file's name is not one. */
function valueOf(order: Order): string[] {
  const value = valueIn(order);
  return value && filesIn(value).length === 0 ? [value] : [];
}

function valueIn({ verb, rest }: Order): string | undefined {
  if (verb === "create" || verb === "write") return CONTENT.exec(rest)?.slice(2).find(Boolean);
  if (ADDS_A_THING.test(verb)) return NEW_THING.exec(rest)?.slice(1).find(Boolean);
  if (!SETS_A_VALUE.test(verb)) return undefined;
  const [, , quoted, bare = ""] = NEW_VALUE.exec(rest) ?? [];
  // A plain word after "to" is as often a description, as in "update it to latest".
  const isLiteral = verb === "rename" || /\d|^(?:true|false)$|[A-Z_]/.test(bare);
  return quoted ?? (isLiteral ? bare : undefined);
}
