// Announcements with no subject: "Running the build now", "Next up: the tests".
import { holds, oneOf, pattern } from "../language.ts";
import { DECLARING, FINITE_VERB, WORK } from "./verbs.ts";

export const LEAD = `(?:${oneOf("now so and but then next first finally just ok okay alright right well again actually still")} )*`;

const OPENING_PARTICIPLE = pattern(
  `^(?:(?:[a-z' ]{1,14}[,:;—–]|.{1,120}[;—–]|.{1,120}, so) ?)?${LEAD}(?=(?:@+-)?@+ing>)`,
);
/** Any verb will do before an object. Alone, a word in -ing is as often a noun or an adjective. */
const TAKES_OBJECT = pattern(
  `^@+ing (?:(?:up|out|off|down|into|through) )?(?:the|an?|it|them|this|that|these|those|§)(?!@)`,
  `^using \\S+ to `,
);
const NO_ACTION = pattern(
  `^${oneOf(`@*thing during regarding concerning including excluding following pending assuming considering barring
    missing warning meaning hoping wishing waiting awaiting leaving keeping skipping ignoring stopping pausing ending
    handing calling_it being having seeing`)}>`,
  `^${DECLARING}`,
  `^@+ (?:forward to|back>(?! to)|ahead|good|great|fine|as|on (?:that|this),)`,
);
const SUBCLAUSE = pattern(
  ` (?:to (?!(?:the|an?|it|true|false|null|zero|@*[a-rt-z]s|v?\\d+)>)@+>(?!-| @+ed>)|which|if|whether|because|since|so|where|why|how|what|as|(?<!ing )that)>`,
);
/** A label with its value, or a participle that only frames another clause. */
const OTHER_SUBJECT = pattern(
  `(?<!<(?:the|this|following) command): [^¤]|, (?:i|it|the|there|we|you|this|everything|nothing)>`,
);

const NEXT_TOPIC = pattern(
  `^${LEAD}(?:(?:now|next),? )?(?:on to|onto|next up:?|up next:?|next is|time for) (?=(?:the |§))`,
  `^(?:next:|(?:now|next),? for) (?=the |§)`,
  `^(?:now|next),? (?=the @+\\W*$)`,
);

export function announcesInFragment(sentence: string): boolean {
  const topic = after(NEXT_TOPIC, sentence);
  if (topic !== undefined) return isFragment(topic) && !/\byour?\b/.test(topic);
  const phrase = after(OPENING_PARTICIPLE, sentence);
  if (phrase === undefined || holds(NO_ACTION, phrase)) return false;
  return (holds(TAKES_OBJECT, phrase) || holds(WORK, phrase)) && isFragment(phrase);
}

function after(opening: RegExp, sentence: string): string | undefined {
  const [lead] = sentence.match(opening) ?? [];
  return lead === undefined ? undefined : sentence.slice(lead.length);
}

function isFragment(phrase: string): boolean {
  const [clause = ""] = phrase.split(SUBCLAUSE);
  return !holds(FINITE_VERB, clause) && !holds(OTHER_SUBJECT, clause);
}
