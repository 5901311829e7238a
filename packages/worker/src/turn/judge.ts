import type { RunEnd } from "@aos/drivers";
import type { Failure } from "@aos/gateway";
import type { Progress } from "./progress.ts";

/** Why a turn is not Done. */
export type Cause = Failure | { reason: "stopped"; message: string };

export const STOPPED: Cause = { reason: "stopped", message: "You stopped this turn." };

export const CLIENT_DIED: Cause = { reason: "crashed", message: "The command that ran this turn died." };

const COMPACTION_EMPTY: Failure = {
  reason: "compaction_empty",
  message: "The context was compacted, and nothing followed.",
};

/** Gives nothing only on positive evidence: the run settled, and its last reply ended by itself, with text. */
export function judge(progress: Progress, end: RunEnd): Cause | undefined {
  if (end.kind === "handled") return undefined;
  if (end.kind === "interrupted") return STOPPED;
  if (end.kind === "crashed") return { reason: "crashed", message: end.message };
  if (end.kind === "failed") return progress.failure ?? { reason: "error", message: end.message };

  const failure = progress.failure ?? faultOfReply(progress);
  if (!failure) return undefined;
  const { asideFailure, compactionError, justCompacted, reply } = progress;
  if (failure.reason === "empty" && justCompacted) return { ...failure, ...COMPACTION_EMPTY };
  // An overflow is what asks for a compaction, so the summary's own failure is the later word.
  if (progress.failure?.reason === "context" && asideFailure)
    return { ...asideFailure, message: `The context could not be compacted. ${asideFailure.message}` };
  if (progress.failure) return failure;
  if (asideFailure && (compactionError !== undefined || reply?.stop !== "stop")) return asideFailure;
  if (compactionError === undefined) return failure;
  return { reason: "context", message: `The context could not be compacted: ${sentence(compactionError)}` };
}

export function stalled({ compacting, request }: Progress, stallMs: number): Failure {
  const limit = `no sign of life for ${Math.round(stallMs / 1000)} s (timeouts.stallMs)`;
  if (compacting) return { reason: "stalled", message: `The model did not finish compacting the context: ${limit}.` };
  return { reason: "stalled", message: `${request === "none" ? "The agent" : "Model request"} stalled: ${limit}.` };
}

function faultOfReply({ reply }: Progress): Failure | undefined {
  if (!reply) return { reason: "empty", message: "The agent ended the turn without a reply from the model." };
  switch (reply.stop) {
    case undefined:
      return { reason: "cut_off", message: "The agent ended the turn in the middle of a reply." };
    case "error":
    case "aborted":
      return { reason: "error", message: `The model request failed: ${sentence(reply.error ?? reply.stop)}` };
    case "length":
      return {
        reason: "length",
        finishReason: "length",
        message: "The model hit its output limit (finish reason: length). Raise the model's maxTokens.",
      };
    case "tool_calls":
      return { reason: "empty", message: "The turn ended right after a tool step, with no reply." };
    case "stop":
      if (reply.text.trim()) return undefined;
      return { reason: "empty", message: `The model sent no reply${reply.followsTool ? " after a tool step" : ""}.` };
  }
}

function sentence(text: string): string {
  return text.trim().replace(/[^.!?]$/, "$&.");
}
