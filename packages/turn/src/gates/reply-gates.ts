// Did the model itself finish?
import { judgeText } from "@aos/replies";
import { announcementIsAnswer } from "../reading/announcement.ts";
import { keywordsOf } from "../reading/keywords.ts";
import { filesIn, pattern } from "../reading/prose.ts";
import { wantsAnswer } from "../reading/request.ts";
import { wasDenied } from "../tools/step.ts";
import type { Facts, Gate } from "./facts.ts";

const USUAL_TOOLS = ["read", "write", "edit", "bash"].map((name) => ({ name }));
const THE_TASK = pattern(
  String.raw`\b(?:task|work(?:ed)?|request|rest|bug|issue|problem|implementation|fix|stuck|figure out|part|ideas|giv\w+ up|still|continue|proceed|finish|complete)\b|`,
  String.raw`(?:n't|not|to) \w+ (?:it|this|that|them|the (?:change|edit|file)s?)\b`,
);

/** A reply that the gateway did not read is judged here, from its text. */
export const replyIsFinal: Gate = ({ spec, request, reply }) => {
  const fault = spec.model.direct && reply !== "" ? judgeText(reply, USUAL_TOOLS) : undefined;
  if (!fault || (fault.kind === "no_tool_call" && announcementIsAnswer(request, reply))) return undefined;
  return { kind: "faulty_reply", fault };
};

export const replyIsWhole: Gate = ({ spec, report }) =>
  report.stopsInMidSentence && !owesVerdict(spec) ? { kind: "stopped_in_mid_sentence" } : undefined;

/**
 * A call that was cut off must be sent again. A broken one may have been needless, such as a call to a tool that does
 * not exist, so it counts only if the model then claims to have done the work.
 */
export const lostCallWasSentAgain: Gate = ({ history, lastReports }) => {
  const last = history.at(-1);
  if (last?.kind !== "lost") return undefined;
  const isNeeded = last.how === "cut" || lastReports.some(({ claim }) => claim !== "none");
  return isNeeded ? { kind: "call_lost", how: last.how } : undefined;
};

export const verdictWasGiven: Gate = ({ spec, verdict }) =>
  owesVerdict(spec) && !verdict ? { kind: "verdict_missing" } : undefined;

function owesVerdict({ role, isFollowUp }: Facts["spec"]): boolean {
  return role === "analyst" && !isFollowUp;
}

/**
 * Once the model has given up, only a further tool call changes that, and more words do not. Where the user asked a
 * question, "I cannot" may be the answer.
 */
export const modelDidNotGiveUp: Gate = (facts) => {
  const { request, lastReports, history } = facts;
  const words = lastReports.find(({ givesUp }) => givesUp)?.givesUp;
  if (!words || wantsAnswer(request) || isSideMatter(words, facts)) return undefined;
  return { kind: "gave_up", words, wasDenied: history.some(wasDenied) };
};

/** After the work, "I couldn't update the lockfile" speaks of something that no order names. */
function isSideMatter(words: string, { request: { orders }, filesEdited }: Facts): boolean {
  const ordered = orders.map(({ rest }) => rest).join(" ");
  if (filesEdited.length === 0 || ordered.trim() === "" || THE_TASK.test(words)) return false;
  return (
    keywordsOf(words).isDisjointFrom(keywordsOf(ordered)) && !filesIn(words).some((name) => ordered.includes(name))
  );
}

export const ownListIsClosed: Gate = ({ request, openItems: items }) =>
  items.length > 0 && !wantsAnswer(request) && !request.wantsPause ? { kind: "list_open", items } : undefined;
