import { oneOf, pattern } from "../language.ts";

const WORK_STEM = `(?:re-?|double-)?${oneOf(`
  add address adjust analy[sz] append apply build bump call chang check clean clear clon commit compar compil configur
  confirm continu convert copy correct creat debug delet deploy dig download drop edit examin execut explor extract fetch
  figur find finish fix format generat get grep implement import insert inspect install investigat kick launch lint list
  load locat look mak merg migrat modify mov open patch proceed pull push put read refactor remov renam replac resolv
  restor revert review run sav scan search see set split start swap switch tackl tak test trac try understand updat upgrad
  validat verify view wir work writ register rebas stag stash tweak wrap introduc defin declar export enabl disabl captur
  reproduc diagnos measur profil benchmark pars query count scaffold initiali[sz] simplify tidy do
  handl ensur restart undo extend mock`)}`;

/** Text that starts with a verb for what an agent does with tools, plain or in -ing. */
export const WORK = pattern(`^${WORK_STEM}(?:e?|[gnpt]?ing)>`);

const TALKING = oneOf(`
  know explain clarify summari[sz]e sum_up recap describe outline elaborate rephrase reiterate restate repeat mention note point_out
  emphasi[sz]e stress highlight say tell answer admit confess apologi[sz]e acknowledge warn caution flag suggest recommend
  propose argue bet guess assume suppose imagine pretend consider hope trust remember bear forget miss celebrate chat talk
  discuss illustrate conclude respect hear agree face accept decline refuse correct_myself`);
const NOT_ACTING = oneOf(`
  not never no leave skip ignore avoid refrain defer hold stay stick stand await wait pause spare let gladly happily always
  hand follow_that give_up`);
/** Things that are said, not done. */
const REMARK =
  oneOf(`example answer overview summary explanation statement claim reason cause option alternative difference
  trade-?off breakdown rundown analogy question why`);

/** Declaring what something counts as: "I'll treat this as done". */
export const DECLARING = `${oneOf("mark treat regard read interpret tak")}(?:e|ing)? (?:this|that|it|the task|your @+) as>`;

/** Text that starts with a verb for talking, waiting or not acting. */
export const IDLE = pattern(
  `^(?:${TALKING}|${NOT_ACTING})>`,
  `^(?:be (?!@+ing>)|be (?:waiting|standing)|need (?!to>)|keep (?!(?:on )?@+ing>|at it)|ask(?: you| first| before| again| one| an?|[:,.]|$))`,
  `^(?:stop|end|finish|wrap(?: it| this| things)? up|close)(?:[:,]| here| there| now| for| at| by (?:say|not)| with an?|\\W*$)`,
  `^(?:(?:(?!help|make|get|write|create|build|find)@+|get back to) you>|give (?:an?|one) |show (?:an?|how)|walk through)`,
  `^(?:break (?:it |this |that )?down|go over|lay out|do my best|make a note|make sure (?:you|we're|i understand)|${DECLARING})`,
  `^(?:put it (?:an|this|that|simpl|plain|differ|blunt)|call (?:it|this|that) (?!with|from|again|in>|on>|once|direct))`,
  // A verb that takes a whole statement says it, unless it tests it.
  `^(?!(?:(?:double-)?check|verify|confirm|ensure|validate|test|assert|prove|do|fix|try|run)>)@+ that (?:this|it|the|you|i|we|there)>`,
  `^(?:(?:see|think|check|calculate|count)[:,] \\S|(?:revisit|come back to|circle back).*<(?:after|when|once)>)`,
  // What is announced follows at once, in words.
  `^[^:,]*<${REMARK}s?(?: @+){0,3}:(?<!<(?:the|root) cause[^:]*:)(?<!<(?:run|check|see|find|fix|out|investigate|add|update|create|save) [^:]*:)`,
  `^@+: @`,
  `^(?:list|compare|provide|present|share|review|go through)>[^:]*: ¤`,
);

const DETERMINER = oneOf("the an? this that these those its my your all any some each every both no");

/** A verb with a tense makes a fragment into a statement: "Adding the index fixed it". */
export const FINITE_VERB = pattern(
  `<${oneOf(`is are was were has have had will would should can could may might must does did @+n't gives gave takes took
    makes made shows prints returns works helps seems looks requires needs means causes produces yields reveals confirms
    fails passes succeeds throws costs keeps lets gets brings brought breaks broke went found led solves resolves avoids
    prevents reduces happens remains depends cuts? complete done ok successful`)}>`,
  `(?<!(?:<${DETERMINER}|<(?:for|of|with|two|three|as|up)|ing) )<@{2,}[a-df-z]ed>`,
  `^@+ing @+ed\\W*$|<@{3,}ed (?:the|an?|it)>`,
  // A word in -s is a verb before an object, and after a whole subject.
  `(?<!<${DETERMINER} )<@{2,}[a-rt-z](?<!<thi)s (?:${DETERMINER}(?<!that)|it|them|nothing|everything|up|down|\\d+)>(?! (?:time|more|last))`,
  `(?:§|<(?:it|them|also|only|still|@{3,}ly)) @{2,}[a-rt-z]s \\S`,
  `.<now (?!(?:to|and|with|in|for|on|so|using|that|before|as|then|instead|via|from)>)@`,
);
