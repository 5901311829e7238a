import type { RunEnd } from "@aos/protocol";
import { type Cause, STOPPED } from "../endings/cause.ts";
import type { RunState } from "./run-state.ts";

/** Gives nothing only on positive evidence: the run settled, and its last reply ended by itself, with text. */
export function judge(state: RunState, end: RunEnd): Cause | undefined {
  switch (end.kind) {
    case "handled":
      return faultOfCommand(state);
    case "interrupted":
      return STOPPED;
    case "crashed":
      return { kind: "crashed", message: end.message };
    case "failed":
      return state.failure
        ? { kind: "gateway_gave_up", failure: state.failure }
        : { kind: "error", message: end.message };
    case "settled":
      return faultOfGateway(state) ?? faultOfAgent(state);
  }
}

export function stalled({ compacting, request }: RunState, ms: number): Cause {
  if (compacting) return { kind: "stalled", during: "compaction", ms };
  return { kind: "stalled", during: request === "none" ? "agent" : "request", ms };
}

/** A slash command has no reply to judge, but may have asked for a summary or started a subagent. */
function faultOfCommand(state: RunState): Cause | undefined {
  const failure = state.failure ?? state.sideRequestFailure;
  if (failure) return { kind: "gateway_gave_up", failure };
  return state.compactionError === undefined ? undefined : { kind: "compaction_failed", error: state.compactionError };
}

function faultOfGateway({ failure, sideRequestFailure, justCompacted }: RunState): Cause | undefined {
  if (!failure) return undefined;
  if (failure.reason === "empty" && justCompacted) return { kind: "compaction_empty", failure };
  // An overflow makes the agent ask for a summary. If that request failed too, its failure is the one to report.
  if (failure.reason === "context" && sideRequestFailure)
    return { kind: "summary_failed", failure: sideRequestFailure };
  return { kind: "gateway_gave_up", failure };
}

/** A reply that is not whole may have a deeper cause in a compaction or a subagent. */
function faultOfAgent(state: RunState): Cause | undefined {
  const { sideRequestFailure, compactionError, justCompacted, reply } = state;
  const fault = faultOfReply(state);
  if (!fault) return undefined;
  if (fault.kind === "no_reply" && justCompacted) return { kind: "compaction_empty" };
  const sideRequestIsToBlame = compactionError !== undefined || reply?.stop !== "stop";
  if (sideRequestFailure && sideRequestIsToBlame) return { kind: "gateway_gave_up", failure: sideRequestFailure };
  return compactionError === undefined ? fault : { kind: "compaction_failed", error: compactionError };
}

function faultOfReply({ reply }: RunState): Cause | undefined {
  if (!reply) return { kind: "no_reply", how: "never_asked" };
  switch (reply.stop) {
    case undefined:
      return { kind: "reply_cut_off" };
    case "error":
    case "aborted":
      return { kind: "request_failed", error: reply.error ?? reply.stop };
    case "length":
      return { kind: "output_limit" };
    case "tool_calls":
      return { kind: "no_reply", how: "ended_on_call" };
    case "stop":
      if (reply.text.trim()) return undefined;
      return { kind: "no_reply", how: reply.followsTool ? "blank_after_call" : "blank" };
  }
}
