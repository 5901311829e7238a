// Did the model itself finish?
import { judgeText } from "@aos/replies";
import { announcementIsAnswer } from "../reading/announcement.ts";
import { wantsAnswer } from "../reading/request.ts";
import type { Gate } from "./facts.ts";

const USUAL_TOOLS = ["read", "write", "edit", "bash"].map((name) => ({ name }));

/** A reply that the gateway did not read is judged here, from its text. */
export const replyIsFinal: Gate = ({ spec, request, reply }) => {
  const fault = spec.model.direct && reply !== "" ? judgeText(reply, USUAL_TOOLS) : undefined;
  if (!fault || (fault.kind === "no_tool_call" && announcementIsAnswer(request, reply))) return undefined;
  return { kind: "faulty_reply", fault };
};

export const replyIsWhole: Gate = ({ spec, report }) =>
  report.stopsInMidSentence && spec.role !== "analyst" ? { kind: "stopped_in_mid_sentence" } : undefined;

/** A broken call may have been needless, as one of a tool that does not exist, unless the model then claims its work. */
export const lostCallWasSentAgain: Gate = ({ history, lastReports }) => {
  const last = history.at(-1);
  if (last?.kind !== "lost") return undefined;
  const isNeeded = last.how === "cut" || lastReports.some(({ claim }) => claim !== "none");
  return isNeeded ? { kind: "call_lost", how: last.how } : undefined;
};

export const verdictWasGiven: Gate = ({ spec, verdict }) =>
  spec.role === "analyst" && !verdict ? { kind: "verdict_missing" } : undefined;

/** Words do not take back a surrender: only a further call does. In an answer, "I cannot" may be the answer. */
export const modelDidNotGiveUp: Gate = ({ request, lastReports, history }) => {
  const words = lastReports.find(({ givesUp }) => givesUp)?.givesUp;
  if (!words || wantsAnswer(request)) return undefined;
  const wasDenied = history.some((step) => step.kind === "refused" && step.refusal.kind === "denied");
  return { kind: "gave_up", words, wasDenied };
};

export const ownListIsClosed: Gate = ({ request, openItems: items }) =>
  items.length > 0 && !wantsAnswer(request) ? { kind: "list_open", items } : undefined;
