import { CHINESE, JAPANESE, KOREAN } from "./east-asian.ts";
import { ENGLISH } from "./english.ts";
import { GERMAN } from "./german.ts";
import { holds, type Language } from "./language.ts";
import { FRENCH, ITALIAN, PORTUGUESE, SPANISH } from "./romance.ts";
import { RUSSIAN } from "./russian.ts";
import { readClosing } from "./sentences.ts";

const LANGUAGES = [ENGLISH, SPANISH, PORTUGUESE, FRENCH, ITALIAN, GERMAN, RUSSIAN, CHINESE, JAPANESE, KOREAN];
const QUESTION = /[?？][!)]*$/;
const LEADS_ON = /\p{L}.*[:：]$/u;

/** Whether a reply ends by announcing an action of the model's own, to be taken now. */
export function promisesAction(text: string): boolean {
  const { sentences, bare } = readClosing(text);
  const last = sentences.at(-1) ?? "";
  if (QUESTION.test(last)) return false;
  // In any language, a colon with nothing after it stands where the call was meant to be.
  if (bare && LEADS_ON.test(last) && !LANGUAGES.some((language) => holds(language.request, last))) return true;
  return LANGUAGES.some((language) => endsInPromise(sentences, language));
}

function endsInPromise(sentences: string[], language: Language): boolean {
  const [last = "", previous = ""] = sentences.toReversed();
  if (QUESTION.test(last)) return false;
  // In "Let me know if you want more; for now I'll fix this", only the last clause counts.
  const clause = last.split(/[;；]/).at(-1)?.trim() ?? "";
  const sentence = holds(language.meanwhile, clause) ? clause : last;
  if (holds(language.request, sentence)) return false;
  const deferred = holds(language.deferred, sentence);
  const intends = statesIntent(sentence, language);
  if (intends && !deferred) return !holds(language.request, previous) || holds(language.meanwhile, sentence);
  // "If that fails, I'll revert it" and "This will take a moment" leave the sentence before them standing.
  return (intends || holds(language.aside, sentence)) && endsInPromise(sentences.slice(0, -1), language);
}

function statesIntent(sentence: string, language: Language): boolean {
  for (const match of sentence.matchAll(language.intent)) {
    if (!holds(language.idle, sentence.slice(match.index + match[0].length))) return true;
  }
  return language.announces?.(sentence) ?? false;
}
