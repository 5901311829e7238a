import { readClosing } from "./closing.ts";
import { ENGLISH } from "./english.ts";
import { either, type LanguageRules } from "./language.ts";
import { languagesOf } from "./other-languages.ts";

const QUESTION = /[?？][!)]*$/;
const LEADS_ON = /\p{L}{2}.+[:：]$/u;
/** A sentence that only comments on the one before it. */
const ASIDE = either(
  /^(?:(?:this|that|it) (?:way|will|should)|hopefully|fingers crossed|then|after that|(?:just )?(?:one|a) (?:moment|sec))/,
  /(?<!\byou .*)\b(?:might|must be|probably|i suspect)\b|お待ちください|稍等/,
);
/** Acting without waiting for an answer that was asked for. */
const MEANWHILE = /\b(?:for now|meanwhile|in the meantime|anyway|regardless|until then|first|now)\b/;

const POINTS_AT =
  /\b(?:let's|let us|let me) (?:now |first )?(?:(?:take|have) a (?:\w+ )?)?(?:look|see|examine|focus|zoom)\b/;
const EXCERPT = /\b(?:part|bit|piece|section|lines?|snippet|excerpt|example)\b/;
const COMMAND_OR_CALL =
  /^(?:`{3,}|~{3,})(?:(?:ba|z)?sh|shell|console|tool\w*)\b|"arguments"|<(?:tool_call|function|invoke)/;

/** Whether a reply ends by announcing an action of the model's own, to be taken now. */
export function promisesAction(text: string): boolean {
  const { sentences, after } = readClosing(text);
  const last = sentences.at(-1) ?? "";
  if (after && showsExcerpt(last, after)) return false;
  const languages = [ENGLISH, ...languagesOf(last)];
  // In any language, a colon with nothing after it stands where the call was meant to be.
  if (!after && LEADS_ON.test(last) && !languages.some((language) => language.asks.test(last))) return true;
  return languages.some((language) => endsInPromise(sentences, language));
}

/** The promise in "Let's look at the key part:" is kept by the block after it, unless that block is a command or a call. */
function showsExcerpt(sentence: string, block: string): boolean {
  const pointsAtBlock = POINTS_AT.test(sentence) && /^(?:```|~~~|>)/.test(block);
  return pointsAtBlock && (EXCERPT.test(sentence) || !COMMAND_OR_CALL.test(block));
}

function endsInPromise(sentences: string[], language: LanguageRules): boolean {
  const [last, previous = ""] = sentences.toReversed();
  if (!last || QUESTION.test(last)) return false;
  // In "Let me know if you want more; for now I'll fix this", only the last clause counts.
  const clause = last.split(/; |, but (?=i\b|let)/).at(-1) ?? last;
  const sentence = MEANWHILE.test(clause) ? clause : last;
  const announces = language.announces(sentence);
  if (!(announces || ASIDE.test(sentence)) || language.asks.test(sentence)) return false;
  if (announces && !language.defers.test(sentence)) return !language.asks.test(previous) || MEANWHILE.test(sentence);
  // "If that fails, I'll revert it" and "This will take a moment" leave the sentence before them standing.
  return endsInPromise(sentences.slice(0, -1), language);
}
