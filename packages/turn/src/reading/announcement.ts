import { CHANGE_VERBS } from "./orders.ts";
import { pattern, READ_CHARACTERS, sentencesOf } from "./prose.ts";
import type { UserRequest } from "./request.ts";

const ANNOUNCES_A_CHANGE = pattern(
  `\\b(?:I'll|I will|I'd|I would|I'm going to|let me|let's)(?: \\w+){0,2}? (?:${CHANGE_VERBS})\\b`,
);
const ANNOUNCES_A_LOOK =
  /\blet(?: me|'s)(?: \w+){0,3}? (?:read|look|check|search|open|inspect|examine|explore|see|find|list)\b/i;

/**
 * Whether a reply that ends by announcing an action is the answer all the same. "Then I'll fix the sign" belongs to a
 * plan, a draft or a review, while "Let me read the file:" shows that the answer is still to come.
 */
export function announcementIsAnswer({ intent }: UserRequest, reply: string): boolean {
  const sentences = sentencesOf(reply.slice(-READ_CHARACTERS));
  const last = sentences.at(-1) ?? "";
  if (last.endsWith(":")) return false;
  if (intent === "proposal") return sentences.length > 2 || !ANNOUNCES_A_LOOK.test(last);
  if (intent !== "question" || ANNOUNCES_A_LOOK.test(last)) return false;
  // After sentences of substance, a closing "I'll keep an eye on it" takes nothing away.
  return sentences.length > 2 || (sentences.length > 1 && ANNOUNCES_A_CHANGE.test(last));
}
