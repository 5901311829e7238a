import { modelName } from "@aos/protocol";
import { describeCause } from "@aos/turn";
import { storeStatistics } from "../gateway-client.ts";
import type { Plan } from "../sessions/plan.ts";
import type { Task } from "../tasks/task.ts";
import { brief, type Briefing } from "./briefing.ts";
import type { Handover } from "./run-attempts.ts";

/** Records that a later attempt begins, on the model of `plan`, and gives what it is to be told. */
export function handOver({ session, services }: Task, plan: Plan, handover: Handover): Briefing {
  const { record, journal } = session;
  const { number, restored, copies, isSameModel } = handover;
  const { reason, message } = describeCause(handover.failure);
  const [before, model] = [record.model, modelName(plan.model)];
  if (before && !isSameModel) {
    storeStatistics(services, () => services.catalog.recordTurn(before, reason, record.sessionId));
  }
  // The new conversation has read no file.
  Object.assign(record, { model, seenVersions: {}, underWay: session.turn?.steps ?? null });
  journal.append({ type: "attempt.started", attempt: number, model, after: { reason, message }, restored, copies });
  journal.saveRecord();
  return brief(handover, journal.all(), { turnSeq: record.turnSeq, contextWindow: plan.model.contextWindow });
}
