// Which lines and files a task bears on, going by the words that they share with it.
import { filesIn } from "@aos/turn";

const STOP_WORDS = new Set(
  `a about add after all also an and any append are as at be before bump but by call calls can change could delete do does end
  every file files fix for from function gives has have i if in instead into is it its just keep line lines make me my need no not of on
  or our please remove rename replace set should so that the them then there this to up update use we what when which with word would
  you`.split(/\s+/),
);

/** A text's words in order, as they are spelled. */
export function wordsIn(text: string): string[] {
  return text.match(/[\p{L}\d_]+/gu) ?? [];
}

/** Its words and their parts, in lower case and without a plural's s: "maxRetries" gives maxretrie, max and retrie. */
export function termsIn(text: string): Set<string> {
  const parts = wordsIn(text).flatMap((word) => [word, ...word.split(/_|(?<=\p{Ll})(?=\p{Lu})/u)]);
  const meaningful = parts.map((part) => part.toLowerCase()).filter((part) => part && !STOP_WORDS.has(part));
  return new Set(meaningful.map((part) => (part.length > 3 ? part.replace(/s$/, "") : part)));
}

/** The files that a task names say where to work, and not on what. */
export function termsOfTask(task: string): Set<string> {
  return termsIn(filesIn(task).reduce((rest, name) => rest.replaceAll(name, " "), task));
}

/** For each text, how much of the task it mentions. A term counts less the more texts have it. */
export function relevance(texts: string[], terms: Set<string>): number[] {
  const shared = texts.map((text) => termsIn(text).intersection(terms));
  const holders = new Map([...terms].map((term) => [term, shared.filter((each) => each.has(term)).length]));
  return shared.map((each) => [...each].reduce((sum, term) => sum + 1 / (holders.get(term) ?? 1), 0));
}
