import { type Language, oneOf, pattern } from "../language.ts";
import { announcesInFragment, LEAD } from "./fragments.ts";
import { IDLE, WORK } from "./verbs.ts";

const ADVERB = "(?:(?:@+ly|now|first|next|then|also|just|still|again|already|therefore) )?";
const ADVERBS = `(?:${oneOf(`now first next then also just still again finally simply quickly briefly actually instead only
  already really probably certainly definitely carefully immediately currently go_ahead_and`)},? )*`;

/** After these, "I will" is reported, doubted or part of a relative clause. */
const EMBEDDING = oneOf(`said:? wrote:? says:? reads:? promised how all what @*thing else more doubt @+n't_think
  (?<!(?:reali[sz]e|see|means|think|notice|seems|appears|given)_)that`);
const I = `<i(?<!<${EMBEDDING} i)`;
/** Verbs that only pass the intent on to the next one. */
const RELAYS = `(?:${oneOf("need have try make_sure be_sure")} (?:to|and) )?`;
/** Words that start a statement. Any other first word is taken for an imperative. */
const NO_IMPERATIVE =
  oneOf(`i we it the an? this that there these those my your one two both all no not some let now next
  first then so ok okay yes sure good great right sorry found got done after before once @*[a-rt-z]s @+ed @+ing`);

export const ENGLISH: Language = {
  intent: pattern(
    `(?:(?:¶|<(?:so|and|but|now|then|first|next) )${LEAD}(?:please )?(?:let me|let's|let us|lemme|allow me to)` +
      `|${I}(?:'ll| ${ADVERB}(?:will|shall)|(?:'m| am) ${ADVERB}(?:going to|gonna|about to))):? ${ADVERBS}${RELAYS}`,
    `^here(?:'s| is) what i(?:'ll| will|'m going to) do(?: now| next)?[:.] ?`,
    `¶(?:now|next|first),? i (?:need|have) to ${ADVERBS}`,
    `^(?:i'm )?on it\\W*$`,
    `<(?:moment|sec|second|minute|hold on|hang on|wait|with me),? while i `,
  ),
  leaning: pattern(
    `(?:${I}(?:'d better| can now(?! (?:see|confirm|read|understand|get|reproduce)>)|(?:'d| would) like to| ${ADVERB}(?:must|should|(?:need|have|want|plan|intend) to))` +
      `|¶${LEAD}(?:we(?:'ll| will|'re going to| ${ADVERB}need to)|need to|going to|gonna|will)(?! (?:see|find|get|take)>)(?!.*, which>)` +
      `|¶(?:we (?:should|must|have to)(?=.*<(?:first|now|next)\\W*$)|${LEAD}(?:it's |it is )?time to)` +
      `|¶(?:now|next),? (?:i(?: can)?|we(?: should)?|to)(?! (?:see|confirm|read|understand|get)>| ${ADVERB}(?:need|have|want|should|must|will)>)(?!.*<(?:you|is|are)>)` +
      `|(?:<my|<the|^) ?(?:next|first) (?:step is|thing) to(?!.*<your?>)|^give me (?:a|one) @+ to) ${ADVERBS}(?!@+ing>)`,
    `<i(?:'m| am) ${ADVERBS}(?=@+ing>)(?!see|find|get|tak|understand|looking forward|running (?:into|out|on|in|as)|.*, (?:so|which|but)>)`,
    // What follows a verb that needs no tool may need one: "I'll skip the linter and run the tests".
    `<(?:(?:and|then) (?!see|get|take|@+ing>)|by (?=@+ing>))(?<=(?:^|[,;:] |<now )(?:let me(?! know)|i'll(?! let| be))(?! not>) [^:;]*)`,
  ),
  work: WORK,
  idle: IDLE,
  subordinate: pattern(` (?:(?<!, )so (?!i>|we>|let>|please>)|rather than |instead of |whether |what happens )[^,;]*`),
  request: pattern(
    `<(?:let me know|tell me|say the word|say so|just ask|feel free|your call|up to you|want me to|should i|shall (?:i|we))>`,
    `<(?:would|do|can|could|will|are|did) you>|<(?:which(?:ever)?|whatever) (?:@+ ){0,3}you>`,
    `<please (?!wait|hold|let me|allow|stand|bear|give me a)`,
    `<(?:if|once|when|whenever|after|as soon as|unless|until|should) you>(?! (?:said|asked|mentioned))(?<!(?:<(?:check|see|verify|test|out|confirm|determine) if |let me .*)you)`,
    `<(?:with|on|pending|after|need|for) your (?:approval|permission|confirmation|go-ahead|ok|word|answer|reply|input|decision)>`,
    `^(?:just )?(?:send|paste|share|give|point|ping|reply|confirm|pick|choose|provide|say)>(?! me (?:a|one) (?:mo|sec|min))`,
    `^(?!${NO_IMPERATIVE}>)@(?!.*<(?:is|are|was|were)>).*<(?:and|then) (?:i|we)(?:'ll| will)>`,
  ),
  deferred: pattern(
    `¶${LEAD}(?:if|in case|otherwise|should (?:it|that|this|the|any@*)|once (?:approved|confirmed))>(?=.*<(?:i|we)>|[^,]*$)(?!.*<let me (?!know))`,
    `<(?:once|when|as soon as) i (?:have|get|hear|know|receive)>(?!.*<let me )`,
    `<(?:if|when|as|once) (?:needed|necessary|required|desired|asked|requested|approved|so)>\\W*$`,
    `<if (?:that's|that is|it's) (?:ok|okay|alright|fine|helpful|useful|what)>`,
    `<(?:next time|from now on|going forward|in (?:the )?future|tomorrow|next week|another time|some other time|eventually)>`,
    `<in an? (?:follow-?up|later|separate|future) ?(?:pr|pull request|session|change|[,.]|$)`,
    `<later\\W*$|^later>|<(?:before|after) every>`,
  ),
  aside: pattern(
    `^(?:this|that|it|these) (?:way|will|should|won't take|shouldn't take)>`,
    `^(?:that'll|hopefully|then|after that|afterwards|fingers crossed)>`,
    // A guess at what the action will find.
    `<(?:might|may|must (?:be|have)|probably|likely|maybe|perhaps|i suspect)>(?<!<you .*)`,
    `^(?:(?:just|give me) )?(?:one|a) (?:moment|second|sec|minute)>`,
    `^(?:please )?(?:wait|hold on|hang on|hang tight|stand by|bear with me|here goes|here we go)>`,
  ),
  meanwhile: pattern(`<(?:for now|meanwhile|in the meantime|anyway|regardless|until then|first|now)>`),
  announces: announcesInFragment,
};
