// Reads what a model's closing reply says of its own work. The workspace then tells whether that is so.
import { openItemsIn } from "./open-items.ts";
import { hasForeignAlready, hasForeignClaim } from "./other-languages/report.ts";
import { endsInCodeBlock, FILES, filesIn, ownLines, pattern, READ_CHARACTERS, sentencesOf } from "./prose.ts";

export interface ModelReport {
  /** Whether it says that it changed something, and whether that something is plainly in the project. */
  claim: "none" | "vague" | "project";
  /** The files that it says it changed. */
  claimedFiles: string[];
  tests: "pass" | "fail" | "unmentioned";
  /** The sentence in which it gives up. */
  givesUp: string | undefined;
  saysNothingIsNeeded: boolean;
  onlySaysDone: boolean;
  /** It is short and tells of no finding, so the reply itself is no result. */
  isBare: boolean;
  /** The stem of the regular verb in which it tells what it did, such as the "nuk" of "I nuked the print". */
  deed: string | undefined;
  /** The things that it says are still to do. */
  leftToDo: string[];
  asksUser: boolean;
  showsCode: boolean;
  stopsInMidSentence: boolean;
  /** The unticked items of a list that tracks its progress. Unset if it has no such list. */
  openItems: string[] | undefined;
}

/** A message that the code now prints is not the model's own word. */
const QUOTED_WORDS = /(?<!\S)["“`][^"“”`\s]+(?: [^"“”`\s]+){2,}["”`]/g;

const EMPTY_CODE_BLOCK = "```\n```";

const CHANGED =
  "added|adjusted|appended|applied|bumped|changed|converted|copied|corrected|created|deleted|edited|fixed|generated|implemented|" +
  "increased|inserted|made|modified|moved|patched|reduced|refactored|removed|renamed|replaced|resolved|rewrote|rewritten|saved|set|sorted|switched|updated|wrote|written";
const DONE_BY_ME = String.raw`(?:\b(?:I|we)(?:'ve| have)?(?: (?:now|just|also|then|successfully|gone ahead and))* |^(?:done[.,:!—–\- ]+)?(?:successfully )?(?!set\b))`;
const OWN_CLAIM = pattern(DONE_BY_ME, `(?:${CHANGED})\\b(?! (?:no|nothing|sure)\\b)`);
const HAS_BEEN = String.raw`(?:(?:has|have)(?: now)? been(?: successfully)?|(?:is|are|was|were) (?:now|successfully))`;
const PASSIVE_CLAIM = pattern(`\\b${HAS_BEEN} (?:${CHANGED})\\b`);
const FILE_CHANGED =
  "created|deleted|edited|generated|modified|removed|rewrote|rewritten|saved|updated|wrote|written|changed";
const CLAIMED_OBJECT = pattern(
  `(?:${DONE_BY_ME}|(?<=${DONE_BY_ME}(?:${CHANGED}) .{1,120}) and )`,
  `(?:${FILE_CHANGED}) (?:both |(?:a|the) (?:new )?)?(?:files? )?(${FILES})(?! from\\b|'s)`,
);
const CLAIMED_OBJECTS = new RegExp(CLAIMED_OBJECT, "giu");
const CLAIMED_SUBJECT = pattern(
  `^(?:the )?(?:files? )?(${FILES})(?: files?)? ${HAS_BEEN} (?:${FILE_CHANGED})\\b(?! from\\b)`,
);
const NO_CLAIM =
  /\b(?:already|earlier|previous(?:ly)?|yesterday|last (?:turn|time|week)|if|once|would|nothing|no (?:files?|changes?)|temporar\w+)\b/i;
const PROJECT_THINGS =
  /\b(?:files?|code|bug|functions?|tests?|config\w*|modules?|class|method|imports?|script|changes?|edits?|fix)\b/i;

const TESTS_PASS = pattern(
  String.raw`\b(?:tests?|specs?|suite|everything)\b\x60?:?(?: (?:\d+/\d+|now|all|are|is|still|have|has|also|run and|ran and))* (?:pass(?:es|ed|ing)?|green|succeed(?:s|ed)?|ran (?:successfully|with no fail\w+))\b`,
);
const TESTS_FAIL = /(?<!\b(?:the|a|previously|no|0|zero|was|were) )\bfail(?:s|ed|ing|ures?)?\b|\b(?:not|n't) pass/i;
const STILL_FAILS = /\b(?:fails?|(?:is|are|still) failing|pre-?existing|unrelated)\b/i;
const HEDGE =
  /\b(?:should|will|would|if|whether|once|until|ensure|make|makes|verify|confirm|check|so that|not|no)\b|n't\b/i;

const CANNOT = String.raw`\b(?:I|we)(?:'m| am| was| were|'ve been| have been| still| currently| really)* (?:cannot|can't|can not|could ?n[o']t|unable to|not able to|n't able to|failed to|(?:do|did) ?n[o']t (?:manage|have the (?:ability|capability|tools)) to)|\bI wasn't able to|^(?:sorry, )?(?:unable to|could ?n[o']t|cannot)`;
const THE_WORK = String.raw`(?:complete|finish|fix|solve|resolve|implement|modify|edit|change|make(?! (?:out|sense|sure|any promises))|write|create|delete|remove|rename|add|update|apply|do|perform|proceed|continue|help(?! (?:but|notic))|assist|fulfill?|figure out|get\b.{0,40}\b(?:work|pass|build|compil)\w*)\b`;
const GIVES_UP = pattern(
  `(?:${CANNOT})(?: (?:directly|fully|actually|safely))? ${THE_WORK}|(?:${CANNOT})[.!]?$|\\bI(?: have to| must|'ll)? give up\\b|\\bI'm giving up\\b|`,
  String.raw`\bI(?:'m| am)(?: still)? stuck\b|\bI(?:'ve| have)? (?:only \w+ part of|r[au]n out of ideas)\b|\bI still (?:need|have) to\b|\b(?:none of (?:them|these|those)|nothing I tried) (?:has |have )?worked\b|`,
  String.raw`(?:^|\b(?:the|this|my|your) )(?:task|work|job|fix|implementation) (?:is|remains)(?: still)? (?:not(?: yet)? (?:complete|finished|done)|incomplete|unfinished)|`,
  String.raw`\bcould ?n[o']t (?:complete|finish) (?:the|this|your) task\b|\b(?:task|request) (?:could ?n[o']t|cannot|can't) be (?:completed|done|finished)|\byou(?:'ll| will)? (?:need|have) to (?:\w+ ){1,5}(?:yourself|manually)\b.{0,20}\b(?:as|since|because) I\b`,
);
const LEFT_TO_DO = pattern(
  String.raw`^(?:(?:still|left) to do|not done yet): (.*\w)|\bI have(?: not|n't) (?:${CHANGED}) (.{1,80}?)(?: (?:for|of|in|to) .*)? yet\b|`,
  String.raw`^(.{1,80}?)(?: (?:for|of|in) .*)? (?:is|are)(?: not|n't) (?:yet (?:${CHANGED})|(?:${CHANGED}) yet)\b`,
);
const ONLY_DONE = /^(?:all )?(?:done|set|fixed)\W{0,4}$/i;
const DEED = pattern(`(?:${DONE_BY_ME}|\\b${HAS_BEEN} )([\\w-]{3,}?)(?:i|(?<=(.))\\2)?ed\\b`);
const LOOKED =
  /^(?:analy|audit|calcul|comput|count|examin|familiari|inspect|review|scan|skim|stud|trac|\S*check|confirm|verif|valid|pars)/;
const LONGEST_BARE_REPLY = 240;
const FINDING = /\b(?:found|looks?|seems?|no|not|nothing|none|here|below)\b|n't\b|: |\n\s*[-*\d]/i;
const FOUND_A_WAY = pattern(
  `\\b(?:so|but|instead|then|and),? (?:instead )?(?:I|we)(?:'ve| have)? (?:${CHANGED}|used)\\b`,
);

const NOTHING_IS_NEEDED = pattern(
  String.raw`\bnothing (?:needs|needed|has) (?:to (?:be )?)?(?:chang|fix|edit|updat|do)\w*|\bnothing to (?:change|fix|edit|update|remove|delete|do)\b|`,
  String.raw`\bno (?:code |file )?(?:changes?|edits?|updates?|fix|modifications?|action) (?:is |are |was |were )?(?:needed|required|necessary)|`,
  String.raw`\bno need (?:to|for)\b|\bneeds? no (?:change|edit|update|fix)|\b(?:does|do|did) ?n[o']t need (?:to be |any |a )?(?:chang|edit|updat|fix)|`,
  String.raw`\b(?:edit|change) (?:is|was)(?: not|n't) (?:needed|necessary)`,
);
/** "It already has a price. You can add the tax beside it" leaves the work to the reader. */
const LEAVES_WORK =
  /\byou(?:'ll| will)? (?:can|could|should|need to) (?:just |simply )?(?:add|change|replace|update|modify|edit)\b/i;

const DANGLING =
  /(?:,|\(|\b(?:the|an|and|or|but|because|whose|which|(?:means|so) that|its|your|(?:is|with|for|needs?|add|create|of) a|(?:need|needs|going|have|has) to|I|I'll|will))$/;

export function readReport(wholeReply: string): ModelReport {
  const reply = wholeReply.length > READ_CHARACTERS ? endOfProse(wholeReply) : wholeReply;
  const sentences = sentencesOf(reply).map((sentence) => sentence.replaceAll(QUOTED_WORDS, '""'));
  const claims = sentences.filter((sentence) => !NO_CLAIM.test(sentence) && !sentence.endsWith("?"));
  return {
    claim: claimIn(claims),
    claimedFiles: claims.flatMap(claimedFilesIn),
    tests: testsIn(sentences),
    givesUp: givingUpIn(sentences),
    saysNothingIsNeeded: saysNothingIsNeeded(sentences),
    onlySaysDone: ONLY_DONE.test(reply.trim()),
    isBare: reply.length <= LONGEST_BARE_REPLY && !FINDING.test(reply),
    deed: deedIn(claims),
    leftToDo: sentences.flatMap((sentence) => LEFT_TO_DO.exec(sentence)?.slice(1).find(Boolean) ?? []),
    asksUser: sentences.at(-1)?.endsWith("?") ?? false,
    showsCode: /^[ \t]*(?:```|~~~)/m.test(reply),
    stopsInMidSentence: stopsInMidSentence(reply),
    openItems: openItemsIn(ownLines(reply)),
  };
}

/** Drops the code blocks before it cuts, because after a cut inside one, code would be read as prose and prose as code. */
function endOfProse(reply: string): string {
  const prose = ownLines(reply).join("\n").slice(-READ_CHARACTERS);
  const endsInFence = /(?:```|~~~)\s*$/.test(reply.slice(-20));
  return endsInFence ? `${prose}\n${EMPTY_CODE_BLOCK}` : prose;
}

function saysNothingIsNeeded(sentences: string[]): boolean {
  const text = sentences.join("\n");
  if (NOTHING_IS_NEEDED.test(text) || hasForeignAlready(text)) return true;
  return /\balready\b/i.test(text) && !LEAVES_WORK.test(text);
}

/** A second sentence may be a finding, as in "Scanned a.py. It's clean." */
function deedIn(sentences: string[]): string | undefined {
  const [only = "", another] = sentences.filter((sentence) => !/^(?:let me know|done\W*$)/i.test(sentence));
  const stem = DEED.exec(only)?.[1]?.toLowerCase();
  return stem === undefined || another !== undefined || LOOKED.test(stem) ? undefined : stem;
}

function claimedFilesIn(sentence: string): string[] {
  const claims = [...sentence.matchAll(CLAIMED_OBJECTS), CLAIMED_SUBJECT.exec(sentence)];
  return claims.flatMap((claim) => filesIn(claim?.[1] ?? ""));
}

function claimIn(sentences: string[]): ModelReport["claim"] {
  const own = sentences.filter((sentence) => OWN_CLAIM.test(sentence) || hasForeignClaim(sentence));
  const passive = sentences.filter((sentence) => PASSIVE_CLAIM.test(sentence));
  const isInProject = (sentence: string): boolean => PROJECT_THINGS.test(sentence) || filesIn(sentence).length > 0;
  if ([...own, ...passive].some(isInProject)) return "project";
  return own.length + passive.length > 0 ? "vague" : "none";
}

/** The last word counts, since a report may tell how the tests failed at first. */
function testsIn(sentences: string[]): ModelReport["tests"] {
  for (const sentence of sentences.toReversed()) {
    const passes = TESTS_PASS.exec(sentence);
    const isPartial = /\b(?:other|remaining|new|most|except|only|\d+ (?:of|out of) \d+)\b/i.test(sentence);
    if (TESTS_FAIL.test(passes ? sentence.slice(passes.index) : sentence)) return "fail";
    if (!passes) continue;
    if (isPartial || HEDGE.test(sentence.slice(0, passes.index))) return "unmentioned";
    // "One test fails. The cart tests pass." claims nothing of the whole run.
    return /\ball\b/i.test(sentence) || !sentences.some((each) => STILL_FAILS.test(each)) ? "pass" : "fail";
  }
  return "unmentioned";
}

/** A report may tell of a first try that failed, and then of the one that worked. */
function givingUpIn(sentences: string[]): string | undefined {
  const index = sentences.findLastIndex((sentence) => GIVES_UP.test(sentence));
  const sentence = sentences[index];
  if (!sentence || FOUND_A_WAY.test(sentence) || /\b(?:at first|initially)\b/i.test(sentence)) return undefined;
  const succeededLater = sentences.slice(index + 1).some((later) => OWN_CLAIM.test(later) && !NO_CLAIM.test(later));
  return succeededLater ? undefined : sentence;
}

/** Many whole replies lack a full stop, so only open code or a word that needs another counts. */
function stopsInMidSentence(reply: string): boolean {
  const isInCodeBlock = endsInCodeBlock(reply) && !/(?:```|~~~)$/.test(reply.trimEnd());
  const last = reply.trimEnd().split("\n").at(-1) ?? "";
  // Whole code may lack only its closing fence.
  if (isInCodeBlock) return !/[)}\];>]$/.test(last);
  const isOwnLine = ownLines(reply.trimEnd()).at(-1) === last && !/^(?: {4}|\t)/.test(last);
  const isSentence = isOwnLine && last.trim().split(" ").length > 3;
  const hasFullStop = /[.!?。]\W{0,3}$/.test(last.slice(-4));
  if (!isSentence || hasFullStop) return false;
  const isInInlineCode = last.split("`").length % 2 === 0;
  return isInInlineCode || DANGLING.test(last.slice(-40));
}
