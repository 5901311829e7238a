import { promisesAction } from "./promises/promises-action.ts";

/** A longer answer is never a mere acknowledgement, so a stream needs to hold back no more than this. */
export const LONGEST_ACKNOWLEDGEMENT = 200;
/** Fewer letters than this before an announcement are only its lead-in, such as "Sure!". */
const SHORTEST_CONTENT = 20;

const SENTENCE_END = /(?<=[.!?:])\s+|(?<=[。！？])|\n+/;
const CLAUSE_END = /[.!,;:—–\n]| - |\b(?:so|and)\b/;
const ACKNOWLEDGEMENTS = [
  /^(ok|okay|yes|no|right|you're right|correct|understood|noted|sorry|(all )?done|that's all|that is all)$/,
  /^(there is |there's |i have )?nothing( (else|more|further|is|was|left|remains|needed|to do|for now|here))*$/,
  /^no (\w+ ){0,2}(actions?|calls?|steps?|work)( (is|are|was|were|needed|required|necessary|left|remains?))*$/,
  /^(that|this|it)('s| is| was) (only|just) (a|the|my|part of the) (draft|plan|suggestion|proposal|example|answer)$/,
  /^(the|my) (task|work|answer|reply|draft|plan)( above)? (is (complete|done|finished|final)|stands)$/,
];

/**
 * Whether the answer to a follow-up belongs in what the user reads. A bare acknowledgement speaks to aos and does not,
 * unless the reply before it was only an announcement, which would then be the last word.
 */
export function addsToReply(reply: string, answer: string): boolean {
  return !onlyAcknowledges(answer) || onlyAnnounces(reply);
}

function onlyAcknowledges(answer: string): boolean {
  if (answer.length > LONGEST_ACKNOWLEDGEMENT) return false;
  const clauses = answer.toLowerCase().replaceAll("’", "'").split(CLAUSE_END);
  return clauses
    .map((clause) => clause.trim())
    .every((clause) => clause === "" || ACKNOWLEDGEMENTS.some((words) => words.test(clause)));
}

function onlyAnnounces(reply: string): boolean {
  let content = 0;
  for (const sentence of reply.split(SENTENCE_END)) {
    if (!promisesAction(sentence)) content += sentence.trim().length;
    if (content >= SHORTEST_CONTENT) return false;
  }
  return true;
}
