import { EMPTY, type Fault, judgeText, type Reply, type ToolSchema } from "@aos/replies";
import type { Finish } from "../upstream/finish-reasons.ts";
import type { Draft } from "./draft.ts";
import { NO_REPLY, UNPARSED_CALL } from "./follow-ups.ts";

export interface Circumstances {
  tools: ToolSchema[];
  /** Whether a reply that announces an action is the plan, draft or answer that the user asked for. */
  isAnswer?: (reply: string) => boolean;
  /** The model has been nudged in this reply. */
  nudged: boolean;
  /** This draft goes on after a cut. */
  continues: boolean;
}

/** The one place that decides whether a reply is final. It is if the result has no fault. */
export function judge(draft: Draft, finish: Finish, circumstances: Circumstances): Reply {
  const reply = draft.read(readAs(finish));
  const fault = faultOf(reply, draft, finish, circumstances);
  const calls = fault ? [] : reply.calls;
  const onlyText = !fault && calls.length === 0 && draft.opaqueCalls.length === 0;
  draft.shown.finish(onlyText ? reply.text : undefined);
  return { ...reply, calls, fault };
}

/** A call that the server could not parse is read as cut short, so that no part of it is shown or run. */
function readAs(finish: Finish): "stop" | "length" | "repeating" {
  if (finish === "repeating") return finish;
  return finish === "length" || finish === "window" || finish === "bad_call" ? "length" : "stop";
}

function faultOf(reply: Reply, draft: Draft, finish: Finish, circumstances: Circumstances): Fault | undefined {
  const { tools, isAnswer, nudged, continues } = circumstances;
  const { fault, calls, text, raw } = reply;
  if (finish === "bad_call") return UNPARSED_CALL;
  if (calls.length > 0) return undefined;
  if (fault && fault.kind !== "empty" && fault.kind !== "no_tool_call") return fault;
  // The client has something to do, which the text alone does not show.
  if (finish === "pause" || draft.opaqueCalls.length > 0) return undefined;
  // The server saw a call and passed none on, so the text before it is no final answer.
  if (finish === "calls" && tools.length > 0) return UNPARSED_CALL;
  if (fault && !(fault.kind === "no_tool_call" && isAnswer?.(text))) return fault;
  if (nudged && text.trim() === NO_REPLY) return EMPTY;
  // A fence from before the cut may hide a call that the model meant. It is asked, and nothing is guessed.
  const hidden = continues ? judgeText(raw, tools) : undefined;
  return hidden?.kind === "parse_failure" ? hidden : undefined;
}
