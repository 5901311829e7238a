import { filesIn, type Order, type UserRequest } from "@aos/turn";
import { termsIn, termsOfTask } from "../terms.ts";

/** What a rewrite is held against. */
export interface Goal {
  task: string;
  terms: Set<string>;
  /** Those that tell where in a file to work, which a new value does not. */
  landmarks: Set<string>;
  /** What the task does to a text, where all its orders agree. To "mark" a line changes its signs, and not its words. */
  kind: "add" | "remove" | "set" | "sort" | "mark" | "spell" | "other";
  /** What the new text must hold, and what it must no longer hold. */
  values: string[];
  replaced: string | undefined;
  /** What the task quotes as the thing to remove. */
  unwantedText?: string | undefined;
  /** It adds one thing, so the place that it names is that thing's. */
  addsOneThing: boolean;
  addsFunction?: boolean;
  /** Set where the lines to remove are told by what they are, and not by their words. */
  isUnwanted?: LineTest | undefined;
  /** The heading or key under which something is to be added. */
  section?: string | undefined;
  /** The order before this one, if this one speaks of it. */
  earlier?: string | undefined;
  /** The text of the test that is to pass. */
  test?: string | undefined;
}

type LineTest = (line: string, index: number, lines: string[]) => boolean;

const UNWANTED_LINES: [RegExp, LineTest][] = [
  [/\b(?:empty|blank) lines\b/i, (line) => line.trim() === ""],
  [
    /\b(?:duplicate[sd]?|dedup\w*)\b(?! (?:key|import|function|entry)\b)/i,
    (line, index, lines) => lines.indexOf(line) < index,
  ],
  [/\b(?:the|all) comments\b/i, (line) => /^\s*(?:#(?!!)|\/\/|\/?\*|--|;)/.test(line)],
];
const ALL_CALLS = /\b(console\.\w+|print)(?:\(\))?`? (?:calls|statements|lines)\b/;
const KINDS: [RegExp, Goal["kind"]][] = [
  [/^(?:add|append|prepend|insert|put)$/, "add"],
  [/^(?:remove|delete|drop|strip|get rid of|dedupe|deduplicate)$/, "remove"],
  [
    /^(?:set|bump|raise|lower|increase|decrease|rename|replace|switch|turn|enable|disable|pin|upgrade|downgrade)$/,
    "set",
  ],
  [/^(?:sort|reorder)$/, "sort"],
  [/^(?:comment out|uncomment|tick)$/, "mark"],
];
const REPLACES =
  /^(?:(?:the|every|all|each) )*(?:(?:word|function|variable|class|method|constant|key|name|text) )?[`"']?([\w.@:/-]+?)(?:\(\))?[`"']? (?:in \S+ )?(?:to|with|by) /i;
/** Only an address, a version or the like. The old value of "from 3 to 5" would be found in too many places. */
const FROM_TO = /\bfrom [`"']?((?=\S*[.@/]\w)[\w.@:/-]{4,}\w)[`"']? to [`"']?([\w.@:/-]*\w)/i;
const EVERYWHERE =
  /\b(?:everywhere|wherever|throughout|(?:all|every) (?:the )?(?:files?|occurrences?|mentions?|places?))\b/i;

const WANTS_IT_GONE =
  /\bshould(?: not|n't) be (?:in|there)\b|\b(?:unused|never use[sd]|no longer (?:use|need)\w*|n[o']t (?:use|need)\w* .*any ?more)\b/i;
const ALSO_CHANGES = /\b(?:instead|in place of|and use (?:it|that))\b/i;
const LACKS_SOMETHING = /\b(?:needs|lacks|is missing) (?:an?|another) /i;
/** The 32px of "it should be 32px". */
const WANTED_LITERAL =
  /\b(?:should (?:be|say|read)|must be|use|up to|down to|on) [`"']?((?=[\w.:#/-]*\d)[\w.:#/-]*\w)(?=[`"']?(?:$|[\s.,;!]))/i;
const SECTION = /\bunder (?:the )?\W?(\w+)|\b(?:to|in) the \W?(\w+)\W? (?:section|block|table)\b/;
/** Any other sorting is something that code is to do. */
const SORTS_LINES = /\b(?:lines|imports|keys|entries|alphabetical\w*)\b|\.(?:txt|csv|md)\b/;
const NEW_FUNCTION =
  /\b(?:function|method|helper|[Aa]dd(?= `?\w+\([\w, ]*\)`? (?:to|in) \S+\.\w)) (?:called |named )?`?(\w+)\(/;
/** The *.log of "add *.log to .gitignore". */
const NEW_LITERAL = /^((?=\S*[*/=@._])[^\s()]+) (?:to|in) /;
/** As in "The license should be MIT", where "should be faster" gives no value. */
const REQUIRED_VALUE =
  /\b(?:should|must|needs to|has to) (?:be|say|read) (?:([`"'])(.{1,80}?)\1|((?=\S*[\dA-Z]|true|false)[\w.:#/-]*\w))(?=[.!]?$|,? (?:not|instead of|rather than) \S+$)/;
const MENDS_SPELLING = /\b(?:typos?|spelling|misspel\w+)\b|\b(?:fix|correct) ["'`]\p{L}+["'`] in /iu;
const REMOVED_QUOTATION = /^(?:the )?(?:\w+ )?(["'`])(.{3,80}?)\1(?: \w+)?(?: (?:from|in) \S+)?[.!]?$/;

export function goalOf(task: string, request: UserRequest): Goal {
  const { orders } = request;
  const isOneChange = orders.length === 1 && /^(?:update|change|replace|switch|bump|set)$/.test(orders[0]?.verb ?? "");
  const [, oldValue, newValue] = (isOneChange && EVERYWHERE.test(task) && FROM_TO.exec(task)) || [];
  const wanted = newValue ?? requiredValue(task, orders);
  const kind = wanted ? "set" : kindOfTask(task, request);
  const stated = wanted ? [wanted] : request.values;
  const values = stated.length > 0 ? stated : valuesBetweenTheLines(task, kind, orders);
  const swap = orders.find(({ verb }) => verb === "rename" || verb === "replace");
  const replaced = oldValue ?? request.oldName ?? REPLACES.exec(swap?.rest ?? "")?.[1];
  // Where one file's name replaces another's, they are the task's words too.
  const terms = termsOfTask(task).union(termsIn(filesIn(replaced ?? "").length > 0 ? (swap?.rest ?? "") : ""));
  const newTerms = kind === "add" ? new Set<string>() : termsIn(values.join(" ")).difference(termsIn(replaced ?? ""));
  const addsOneThing = kind === "add" && orders.length === 1;
  const section = kind === "add" ? SECTION.exec(task)?.slice(1).find(Boolean) : undefined;
  const addsFunction = kind === "add" && !/\bmethod\b/.test(task) && NEW_FUNCTION.test(task);
  const isUnwanted = kind === "remove" ? unwantedBy(task) : undefined;
  return {
    task,
    terms,
    landmarks: terms.difference(newTerms),
    kind,
    values,
    replaced,
    addsOneThing,
    addsFunction,
    isUnwanted,
    unwantedText: kind === "remove" ? REMOVED_QUOTATION.exec(orders[0]?.rest ?? "")?.[2] : undefined,
    section,
  };
}

/** Only where the requirement is all that the task says. */
function requiredValue(task: string, orders: Order[]): string | undefined {
  const isAlone = orders.length === 0 && !/\(|\band\b|[.!?] /.test(task);
  return isAlone ? REQUIRED_VALUE.exec(task)?.slice(2).find(Boolean) : undefined;
}

function unwantedBy(task: string): LineTest | undefined {
  const callee = ALL_CALLS.exec(task)?.[1];
  if (callee) return (line) => line.trimStart().startsWith(`${callee}(`);
  return UNWANTED_LINES.find(([words]) => words.test(task))?.[1];
}

function kindOfTask(task: string, { orders, values }: UserRequest): Goal["kind"] {
  if (MENDS_SPELLING.test(task) && orders.length <= 1 && orders.every(({ verb }) => /^(?:fix|correct)$/.test(verb)))
    return "spell";
  const isVague = orders.every(({ verb }) => /^(?:clean|tidy)$/.test(verb));
  if (isVague && WANTS_IT_GONE.test(task)) return "remove";
  if (isVague && LACKS_SOMETHING.test(task)) return "add";
  const ownOrders = orders.filter(({ verb, rest }, index) => index === 0 || !(verb === "export" && /^it\b/.test(rest)));
  const [kind = "other", another] = new Set(ownOrders.map((order) => kindOf(order, values.length > 0)));
  if (kind === "add" && orders.some(({ sentence }) => ALSO_CHANGES.test(sentence))) return "other";
  return another || (kind === "sort" && !SORTS_LINES.test(task)) ? "other" : kind;
}

function kindOf({ verb, rest }: Order, givesValue: boolean): Goal["kind"] {
  if (verb === "change" || verb === "update") return givesValue ? "set" : "other";
  if (
    /^(?:write|create|export)$/.test(verb) &&
    /^an? (?:\w+ )?(?:function|method|class|constant|test|section)\b/.test(rest)
  )
    return "add";
  return KINDS.find(([verbs]) => verbs.test(verb))?.[1] ?? "other";
}

/** These are too unsure to end a turn early, but good enough to choose between two texts. */
function valuesBetweenTheLines(task: string, kind: Goal["kind"], orders: Order[]): string[] {
  if (kind === "add") return (NEW_FUNCTION.exec(task) ?? NEW_LITERAL.exec(orders[0]?.rest ?? ""))?.slice(1) ?? [];
  // The numbers in a bug report are results, which the code must not spell out.
  if (kind !== "other" || orders.some(({ verb }) => verb === "fix") || task.includes("(")) return [];
  return WANTED_LITERAL.exec(task)?.slice(1) ?? [];
}
