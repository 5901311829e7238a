import { either, type LanguageRules, phrases, split } from "./language.ts";

/** After these openings, every verb announces an action, except those known to need no tool. */
const WILL = either(
  /(?:^|[,;:—–(] ?|\b(?:so|and|but|now|then|first|next|okay|ok) )(?:let me|let's|let us|allow me to) /,
  /\bi(?:'ll| will| shall|(?:'m| am) (?:now )?(?:going|about) to):? ?/,
);
/** After these weaker openings, only a verb that is known to need a tool announces one. */
const SHOULD = either(
  /\bi(?: now| still| also| just)?(?: should| must| (?:need|have|want) to|'d better|(?:'d| would) like to| can now) /,
  /(?:^|[,—] )(?:now |next |first |just |so )?(?:we'll|we will|(?:we )?need to) (?!see|.*, which)/,
  /^(?:now,? )?(?:going to|(?:it's )?time to) /,
  /^(?:now|next),? (?:i can|i|we|to) (?!see|get)|^we should (?=.* first\W*$)/,
  /\b(?:(?:next|first) step is|a moment) to (?!.*\byour?\b)|\bwhile i /,
  /\bi(?:'m| am) (?:now )?(?=\w+ing\b)(?!see|get|tak|find|looking forward|running (?:into|out|on|in)|.*, so )/,
);
/** After these words an opening is reported, doubted or part of a relative clause, as in "all that I will say". */
const EMBEDS =
  /\b(?:said|says|reads|wrote|how|all|what|else|more|\w*thing|(?<!(?:realize|see|means) )that|doubt|don't think):? $/;
/** What stands between an opening and the verb that counts. */
const FILLER = either(
  /\w+ly(?<!apply|happily|gladly)|now|first|next|then|also|just|still|again|instead/,
  /go ahead and|(?:need|have|try|make sure) to|be(?= \w+ing)/,
);
const FILLERS = new RegExp(`^(?:(?:${FILLER.source}),? )*`);
/** A verb that needs no tool may lead to one that does: "I'll skip the linter and run the tests". */
const NEXT_VERB = /\b(?:and then|and|then|by) (?!see|get|take)(\w+)/g;

const WORK = new Set(
  split(`add, address, adjust, analyze, append, apply, build, bump, call, change, check, clean, clear, clone, commit,
    compare, compile, configure, confirm, continue, convert, copy, correct, create, debug, delete, deploy, dig, dive, do,
    download, drop, edit, examine, execute, explore, extract, fetch, figure, find, finish, fix, format, generate, get,
    grab, grep, handle, implement, import, insert, inspect, install, investigate, kick, launch, lint, list, load, locate,
    look, make, merge, migrate, modify, move, open, patch, proceed, pull, push, put, read, refactor, register, remove,
    rename, replace, reproduce, resolve, restore, revert, review, run, save, scan, search, see, set, spin, split, start,
    switch, tackle, take, test, trace, try, understand, update, upgrade, validate, verify, view, wire, work, write`),
);
const TALKING = new Set(
  split(`know, explain, clarify, summarize, summarise, sum, recap, describe, outline, elaborate, rephrase, reiterate,
    mention, note, point, emphasize, stress, highlight, say, tell, answer, admit, concede, grant, apologize, flag, offer,
    suggest, recommend, propose, bet, guess, assume, suppose, imagine, consider, hope, trust, remember, bear, forget,
    talk, discuss, illustrate, decline, treat, follow`),
);
const NOT_ACTING = new Set(
  split(`not, never, no, be, leave, skip, ignore, avoid, refrain, defer, hold, stay, stick, stand, await, wait, waiting,
    pause, let, always, gladly, happily, hand, need`),
);
/** Phrases whose verb alone would pass for work. */
const NOT_WORK = either(
  /^keep (?!(?:on )?\w+ing\b|at it)/,
  /^(?:stop|end|finish|wrap(?: it| this)? up)(?::| here| there| now| for| at| with an?|\W*$)/,
  /^(?:\w+ you\b|get back to|give (?:an?|one) |show (?:an?|how)|walk through|break (?:it |this |that )?down|go over)/,
  /^(?:put it (?:an|this|simpl)|call (?:it|this|that) (?!with|from|again))/,
  /^(?:(?:mark|take|read) (?:this|that|it) as\b|do my best)/,
  /^(?:add that|correct my|make sure you|ask(?: first| before|\W*$))/,
  // What is announced follows at once, in words.
  /^(?:\w+|[^:,]*\b(?:answer|overview|summary|explanation|reason|option|difference|why)s?(?: \w+){0,3}): \S/,
  /^[^:,]*\b(?:example|possible causes):/,
);

const NEXT_TOPIC = either(
  /^(?:(?:now|next|moving),? )?(?:on to|onto|next up:?|next is|next:|(?:now|next|time),? for) (?:the|it)\b/,
  /^(?:now|next),? the \w+\W*$/,
);
/** A clause that opens with a verb in -ing, as in "Running the build now". */
const PARTICIPLE = /(?:^|^[\w' ]{1,14}[,:] |[;—–] ?|, so )(?:(?:now|so|then|next|first|just) )*([\w-]+ing\b.*)/;
const SUBCLAUSE = / (?:to (?!the|it|an? |true|false|v\d)\w+|which|if|whether|because|since|so|where|why|how|what)\b/;
/** Each of these makes such a clause a statement, as in "Adding the index fixed it". */
const STATEMENT = either(
  phrases(`is, are, was, were, has, have, had, will, would, should, can, could, may, might, must, does, did, gives, gave,
    takes, took, makes, made, shows, prints, returns, works, helps, seems, looks, requires, needs, means, causes, fails,
    passes, succeeds, throws, breaks, broke, gets, found, complete, done, forward`),
  /n't\b|(?<!\b(?:the|an?|all|any|of|for|with|\w+ing)) \w{3,}ed\b|^\w+ \w+ed\W*$/,
  /(?<!\bthe) \w{2,}[^s ]s (?:the|an?|it|them|those|all|every|nothing|up|\d+)\b|\bit \w{3,}s \w/,
  / now (?!to|and|with|in|for|on|so|using|before)\w|(?<!command): \S|, (?:i|it|the|there|we|you|this|everything)\b/,
);

export const ENGLISH: LanguageRules = {
  announces: (sentence) =>
    actionsAfter(WILL, sentence).some(needsTool) ||
    actionsAfter(SHOULD, sentence).some((action) => isWork(action) && needsTool(action)) ||
    isHeadline(sentence),
  asks: either(
    phrases("let me know, tell me, say the word, just ask, feel free, up to you, want me to, shall i, should i"),
    /\b(?:would|do|can|could) you\b|\byour (?:approval|permission|confirmation|go-ahead|answer|decision)/,
    /(?<!let me .*)\b(?:if|once|when|whenever|after|as soon as|unless|until|should|which|whichever|whatever) you\b/,
    /\bplease (?!wait|hold)|^(?:just )?(?:send|paste|share|give|reply|confirm|pick|choose|provide|say) (?!me a )/,
    // An order to the user, as in "Approve it and I'll run it".
    /^(?!i\b|\w+ed |\w+ing )\w+ (?:it|the|in)\b.*\b(?:and|then) i'll/,
  ),
  defers: either(
    /(?:^(?:and |but )?|[,;:] )(?:if|in case|otherwise)\b(?!.*let me)|\b(?:once|as soon as) i (?:have|get|hear)/,
    /\b(?:(?:if|when|as) (?:needed|necessary|required)|(?:before|after) every|after the release)|^later|later\W*$/,
    phrases(
      "next time, from now on, going forward, in future, in the future, tomorrow, next week, follow-up, separate pr",
    ),
  ),
};

/** What follows each opening, from its verb on. */
function actionsAfter(opening: RegExp, sentence: string): string[] {
  return Array.from(sentence.matchAll(new RegExp(opening, "g")))
    .filter((match) => !EMBEDS.test(sentence.slice(0, match.index)))
    .map((match) => sentence.slice(match.index + match[0].length).replace(FILLERS, ""));
}

function needsTool(action: string): boolean {
  const verb = verbOf(action);
  if (!TALKING.has(verb) && !NOT_ACTING.has(verb)) return !NOT_WORK.test(action);
  if (["not", "never", "know", "let", "be"].includes(verb)) return false;
  const [clause = ""] = action.split(/[:;]/);
  return Array.from(clause.matchAll(NEXT_VERB)).some(([, next = ""]) => isWork(next));
}

/** An announcement with no subject: "Running the build now", "Next up: the tests". */
function isHeadline(sentence: string): boolean {
  const [topic] = NEXT_TOPIC.exec(sentence) ?? [];
  const [, participle = ""] = PARTICIPLE.exec(sentence) ?? [];
  if (!topic && !isWork(participle)) return false;
  const [clause = ""] = (topic ? sentence.slice(topic.length) : participle).split(SUBCLAUSE);
  return !STATEMENT.test(clause);
}

/** Also in the forms "rerun", "double-check", "running" and "writing". */
function isWork(action: string): boolean {
  const stem = verbOf(action).replace(/ing$/, "");
  const forms = [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1")];
  return forms.some((form) => WORK.has(form) || WORK.has(form.replace(/^(?:re-?|double-)/, "")));
}

function verbOf(action: string): string {
  return /^[\w-]*/.exec(action)?.[0] ?? "";
}
