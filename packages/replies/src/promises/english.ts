import { holds, type Language, oneOf, pattern, QUOTED } from "./language.ts";

/** Stems of what an agent does with tools. Only weak signs of intent, such as "I should", ask for one. */
const WORK = `(?:re-?|double-)?${oneOf(`
  add adjust analy[sz] append apply build bump call chang check clean clear clon commit compar compil configur confirm
  continu convert copy correct creat debug delet deploy dig download drop edit examin execut explor extract fetch find
  finish fix format generat grep implement import insert inspect install investigat kick launch lint list load locat
  look mak merg migrat modify mov open patch proceed pull push put read refactor remov renam replac resolv restor revert
  review run sav scan search see set split start swap switch tackl test trac try updat upgrad validat verify view wir
  work writ register rebas stag stash tweak wrap rewrit introduc defin declar export enabl disabl captur
  reproduc diagnos measur profil benchmark pars query count scaffold initiali[sz] simplify tidy`)}`;
const WORK_VERB = `${WORK}e?>`;
const WORKING = `${WORK}[gnpt]?ing>`;

const ADVERBS = `(?:${oneOf(`now first next then also just still again finally simply quickly briefly actually instead
  already really probably certainly definitely carefully immediately currently go_ahead_and`)},? )*`;
const LEAD = `(?:${oneOf("now so and but then next first finally ok okay alright right well again actually still")} )*`;

/** After these, "I will" is reported, doubted or part of a relative clause. */
const EMBEDDING = oneOf(
  "said:? wrote:? says:? reads:? promised how that all what everything anything nothing else doubt n't_think",
);
const I = `(?<!${EMBEDDING} )<i`;
/** Verbs that only pass the intent on to the next one. */
const RELAYS = `(?:${oneOf("need have try make_sure be_sure")} (?:to|and) )?`;

const NO_TOOL = oneOf(`
  not never no know explain clarify summari[sz]e sum_up recap describe outline elaborate rephrase restate repeat mention
  note point_out emphasi[sz]e stress highlight say tell answer ask admit confess apologi[sz]e acknowledge warn caution
  flag suggest recommend propose argue bet guess assume suppose imagine pretend consider hope trust remember bear forget
  leave skip ignore avoid refrain defer hold stay stick stand await wait pause spare let gladly happily always only
  miss celebrate chat talk discuss illustrate conclude respect hand hear agree face accept decline refuse follow_that correct_myself give_up`);

/** A verb of its own makes the -ing word a subject: "Adding the index fixed it". */
const FINITE_VERB = pattern(
  `<${oneOf(`is are was were has have had will would should can could may might must does did won't isn't doesn't didn't
    can't wasn't gives gave takes took makes made shows prints returns works helps seems looks requires needs means causes
    produces yields reveals confirms fails passes succeeds throws costs keeps lets brings brought broke went found led
    solves resolves avoids prevents reduces happens remains depends complete done ok successful`)}>`,
  `(?<!<(?:the|an?|all|any|some|its|my|your|these|those|for|of|with|two|three|as) )(?<!ing )<@{2,}[a-df-z]ed>`,
  `^@+ing @+ed\\W*$`,
  `(?<!<(?:the|an?) )<@{2,}[a-rt-z](?<!<thi)s (?:the|an?|it|this|your|all|no|nothing|both|up|down|\\d+)>`,
  `<cuts?>`,
);
const SUBCLAUSE = pattern(` (?:to ${WORK_VERB}|(?:which|that|if|whether|because|since|so|where|why|how|what|as)>)`);
const OPENS_WORKING = pattern(
  `^(?:(?:[a-z' ]{1,14}[,:;—–]|.{1,120}[;—–]|.{1,120}, so) ?)?${LEAD}(?:${WORKING}|doing(?= (?:that|it|so|this) now)|taking(?= a )|using(?= \\S+ to ))(?! (?:forward to|back|ahead|good|as|on (?:that|this),))`,
);

export const ENGLISH: Language = {
  intent: pattern(
    `(?:¶|<(?:so|and|but|now|then|first|next) )${LEAD}(?:please )?(?:let me|let's|let us|lemme|allow me to) ${ADVERBS}`,
    `${I}(?:'ll| ${ADVERBS}(?:will|shall)) ${ADVERBS}${RELAYS}`,
    `${I}(?:'m| am) ${ADVERBS}(?:going to|gonna|about to) ${ADVERBS}${RELAYS}`,
    `${I}(?:'d better|'d like to| ${ADVERBS}(?:must|should|(?:need|have|want|plan|intend) to)) ${ADVERBS}(?=${WORK_VERB}|take a|figure)`,
    `¶${LEAD}(?:we(?:'ll| will|'re going to)|we ${ADVERBS}need to|need to|going to|gonna|will) ${ADVERBS}(?=${WORK_VERB})(?!see|find)`,
    `¶${LEAD}(?:now|next),? (?:i|we) (?:can |should )?(?=${WORK_VERB})(?!see|confirm|read)`,
    `<i(?:'m| am) ${ADVERBS}(?=${WORKING})(?!see|find|looking forward|running (?:into|out|on|in|as))`,
    `¶${LEAD}(?:it's |it is )?time to (?=${WORK_VERB}|get|take)`,
    `<(?:my|the) next (?:step is|thing) to (?=${WORK_VERB})(?!.*<your?>)`,
    `^here(?:'s| is) what i(?:'ll| will|'m going to) do(?: now| next)?[:.] ?(?=${WORK_VERB}|$)`,
    `^give me (?:a|one) @+ (?:to|while i) `,
    // What follows a verb that needs no tool may need one: "I'll skip the linter and run the tests".
    `(?<=(?:^|[,;:] |<now )(?:let me(?! know)|i'll(?! let| be))(?! not>) [^:;]*)(?:<(?:and|then) (?=${WORK_VERB})(?!see)|<by (?=${WORKING}))`,
    `^${LEAD}(?:now|next),? (?:on to|onto|for the|to (?=${WORK_VERB}))(?!.*<(?:you|is|are)>)`,
    `^(?:i'm )?on it\\W*$`,
  ),
  idle: pattern(
    `^${NO_TOOL}>`,
    `^(?:be (?!@+ing>)|be (?:waiting|standing)|need (?!to>)|keep (?!(?:on )?@+ing>|at it))`,
    `^(?:stop|end|finish|wrap(?: it| this| things)? up|close)(?:[:,]| here| there| now| for| at| by (?:say|not)| with an?|\\W*$)`,
    `^(?:(?:show|give|walk|take|talk|get back to|send|offer|remind) you|give (?:an?|one) |show (?:an?|how)|walk through)`,
    `^(?:break (?:it|this|that) down|put it|go over|lay out|call (?:it|this|that)|do my best|make a note|take (?:that|it|this) as)`,
    `^(?:see|think|check|calculate|count)[:,] @`,
  ),
  request: pattern(
    `<(?:let me know|tell me|say the word|say so|just ask|feel free|your call|up to you|want me to|should i|shall (?:i|we))>`,
    `<(?:would|do|can|could|will|are|did) you>|<which .*<you>`,
    `<please (?!wait|hold|let me|allow|stand|bear|give me a)`,
    `(?<!<(?:check|see|verify|test|out|confirm|determine) |let me .*)<(?:if|once|when|whenever|after|as soon as|unless|until|should) you>(?! (?:said|asked|mentioned))`,
    `<(?:with|on|pending|after|need|for) your (?:approval|permission|confirmation|go-ahead|ok|word|answer|reply|input|decision)>`,
    `^(?:just )?(?:send|paste|share|give|point|ping|reply|confirm|pick|choose|provide|say)>(?! me (?:a|one) (?:mo|sec|min))`,
    `^(?!i>|let|now|next|first|then)(?:run|try|restart|approve|drop|upload|attach|show)>.*<(?:and|then) (?:i|we)'ll>`,
  ),
  deferred: pattern(
    `¶${LEAD}(?:if|in case|otherwise|should (?:it|that|this|the|any@*)|once (?:approved|confirmed))>(?=.*<(?:i|we)>|[^,]*$)(?!.*<let me (?!know))`,
    `<(?:once|when|as soon as) i (?:have|get|hear|know|receive)>(?!.*<let me )`,
    `<(?:if|when|as|once) (?:needed|necessary|required|desired|asked|requested|approved)>\\W*$`,
    `<if (?:that's|that is|it's) (?:ok|okay|alright|fine|helpful|useful|what)>`,
    `<(?:next time|from now on|going forward|in (?:the )?future|tomorrow|next week|another time|some other time)>`,
    `<in an? (?:follow-?up|later|separate|future) ?(?:pr|pull request|session|change|[,.]|$)`,
    `<later\\W*$|^later>`,
  ),
  aside: pattern(
    `^(?:this|that|it|these) (?:way|will|should|may take|might take|won't take|shouldn't take)>`,
    `^(?:that'll|hopefully|then we(?:'ll| can| will))>`,
    `^(?:(?:just|give me) )?(?:one|a) (?:moment|second|sec|minute)>`,
    `^(?:please )?(?:wait|hold on|hang on|hang tight|stand by|bear with me|here goes|here we go)>`,
  ),
  meanwhile: pattern(`<(?:for now|meanwhile|in the meantime|either way|anyway|regardless|until then|first|now)>`),
  announces(sentence) {
    const [lead] = sentence.match(OPENS_WORKING) ?? [];
    if (!lead || /\byour?\b/.test(lead)) return false;
    const start = lead.search(/[a-z]+$/);
    const [clause = ""] = sentence.slice(start).split(SUBCLAUSE);
    // "Running tests: `npm test`" is a label with its value.
    return !holds(FINITE_VERB, clause) && !clause.includes(`: ${QUOTED}`) && !/, (?:i|it|the|we|you)\b/.test(clause);
  },
};
