import { type PromptResponse, RequestError, type StopReason } from "@agentclientprotocol/sdk";
import { Ending, type Reason } from "@aos/protocol";
import { INTERNAL_ERROR } from "./errors.ts";

/** ACP has words for only these early ends. Its "refusal" would have the editor drop the prompt from the history. */
const STOP_REASONS: Partial<Record<Reason, StopReason>> = { length: "max_tokens", limit: "max_turn_requests" };

/** Only a turn that is Done gets "end_turn". The whole ending goes along, for scripts. */
export function respondTo(event: Ending, isCancelled: boolean): PromptResponse {
  const ending = Ending.parse(event);
  const { outcome, reason, notice } = ending;
  const _meta = { aos: ending };
  if (isCancelled || outcome === "stopped") return { stopReason: "cancelled", _meta };
  if (outcome === "done") return { stopReason: "end_turn", _meta };
  const stopReason = reason && STOP_REASONS[reason];
  if (stopReason) return { stopReason, _meta };
  throw new RequestError(INTERNAL_ERROR, `Ended early (${reason}): ${notice?.split("\n")[0]}`, _meta);
}
