import { CHINESE, JAPANESE, KOREAN } from "./east-asian.ts";
import { ENGLISH } from "./english/index.ts";
import { GERMAN } from "./german.ts";
import { holds, type Language } from "./language.ts";
import { FRENCH, ITALIAN, PORTUGUESE, SPANISH } from "./romance.ts";
import { RUSSIAN } from "./russian.ts";
import { readClosing } from "./sentences.ts";

/** The first sign that is found says whose rules apply, so the other languages' patterns are never compiled. */
const SIGNS: [RegExp, Language[]][] = [
  [/[ぁ-ヿ]/, [JAPANESE, ENGLISH]],
  [/[一-鿿]/, [CHINESE, ENGLISH]],
  [/[가-힣]/, [KOREAN, ENGLISH]],
  [/[а-я]/, [RUSSIAN, ENGLISH]],
  [/(?:^| )(?:the|is|are|and|it|this|that|you|now|let|i'll|i've|done)(?![a-zß-ɏ])/, [ENGLISH]],
];
const LATIN = [ENGLISH, SPANISH, PORTUGUESE, FRENCH, ITALIAN, GERMAN];
const QUESTION = /[?？][!)]*$/;
const LEADS_ON = /[^\d\s§].*[:：]$/;

/** Whether a reply ends by announcing an action of the model's own, to be taken now. */
export function promisesAction(text: string): boolean {
  const { sentences, bare } = readClosing(text);
  const last = sentences.at(-1) ?? "";
  const [, languages = LATIN] = SIGNS.find(([sign]) => sign.test(last)) ?? [];
  // In any language, a colon with nothing after it stands where the call was meant to be.
  if (bare && LEADS_ON.test(last) && !languages.some((language) => holds(language.request, last))) return true;
  return languages.some((language) => endsInPromise(sentences, language));
}

function endsInPromise(sentences: string[], language: Language): boolean {
  const [last, previous = ""] = sentences.toReversed();
  if (!last || QUESTION.test(last)) return false;
  // In "Let me know if you want more; for now I'll fix this", only the last clause counts.
  const clause =
    last
      .split(/[;；]|, but (?=i\b|let)/)
      .at(-1)
      ?.trim() ?? "";
  const sentence = clause !== last && holds(language.meanwhile, clause) ? clause : last;
  const intends = statesIntent(sentence, language);
  if (!intends && !(previous && holds(language.aside, sentence))) return false;
  const main = language.subordinate ? sentence.replace(language.subordinate, "") : sentence;
  if (holds(language.request, main)) return false;
  if (intends && !holds(language.deferred, main)) {
    return !holds(language.request, previous) || holds(language.meanwhile, sentence);
  }
  // "If that fails, I'll revert it" and "This will take a moment" leave the sentence before them standing.
  return endsInPromise(sentences.slice(0, -1), language);
}

function statesIntent(sentence: string, { intent, leaning, work, idle, announces }: Language): boolean {
  const following = (opening?: RegExp): string[] =>
    opening ? Array.from(sentence.matchAll(opening), (match) => sentence.slice(match.index + match[0].length)) : [];
  return (
    following(intent).some((action) => !holds(idle, action)) ||
    following(leaning).some((action) => holds(work, action) && !holds(idle, action)) ||
    (announces?.(sentence) ?? false)
  );
}
