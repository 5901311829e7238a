import { addsToReply } from "@aos/replies";
import { readReport } from "../reading/report.ts";
import type { Objection } from "./cause.ts";

const NEW_SENTENCE = /^\s*\p{Lu}\p{Ll}*[ ,'’]/u;
/** A reply of this length is the model's report to the user, which a shorter answer to aos must not replace. */
const SHORTEST_REPORT = 200;

/** What the user gets when the model has answered a follow-up with words alone. Such words are addressed to aos. */
export function replyAfterFollowUp(reply: string, answer: string, { kind }: Objection): string {
  if (kind === "list_open" || !addsToReply(reply, answer)) return reply;
  const startsOver = NEW_SENTENCE.test(answer) || answer.startsWith(reply.slice(0, 20));
  if (kind === "stopped_in_mid_sentence" && !startsOver) return `${reply.trimEnd()} ${answer.trimStart()}`;
  const wasWrong = kind === "faulty_reply" || kind === "tests_failed" || readReport(reply).claim === "project";
  const isReport = reply.length >= SHORTEST_REPORT && reply.length > answer.length;
  return isReport && !wasWrong ? reply : answer;
}
