import { connect, Refusal, STATE_LABELS } from "@aos/protocol/client";
import { type JsonFlag, report, reportDone } from "../terminal/output.ts";
import { describeEnding } from "../turns/describe.ts";

interface ApproveFlags extends JsonFlag {
  deny?: boolean;
  always?: boolean;
  every?: boolean;
  approval?: string;
}

export async function stop(sessionId: string, flags: JsonFlag): Promise<void> {
  const client = await connect();
  const session = await client.call("sessions.stop", { sessionId });
  const { ending, state } = session;
  report(flags, session, () =>
    ending?.outcome === "stopped"
      ? describeEnding(ending)
      : `Nothing was running. The session stays: ${STATE_LABELS[state]}.`,
  );
}

export async function approve(sessionId: string, words: string[], flags: ApproveFlags): Promise<void> {
  const client = await connect();
  // Read first, and answered by its id, so that what is reported is what was allowed.
  const { approvals } = await client.call("sessions.get", { sessionId });
  const approval =
    flags.approval === undefined ? approvals[0] : approvals.find(({ approvalId }) => approvalId === flags.approval);
  if (!approval)
    throw new Refusal(`Session ${sessionId} is not waiting for ${flags.approval ? "that" : "an"} approval.`);
  const answer = (["deny", "every", "always"] as const).find((flag) => flags[flag]) ?? "once";
  const reason = words.join(" ") || undefined;
  const session = await client.call("sessions.approve", { sessionId, approvalId: approval.approvalId, answer, reason });
  const withAll = (scope?: string): string => `Allowed, with all ${scope} in this session`;
  const verb = {
    deny: "Denied",
    once: "Allowed",
    always: withAll(approval.scope),
    every: withAll(approval.widerScope),
  };
  reportDone(flags, session, `${verb[answer]}: ${approval.title}`);
}

export async function pin(sessionId: string, model: string, flags: JsonFlag): Promise<void> {
  const session = await (await connect()).call("sessions.pin", { sessionId, model });
  reportDone(flags, session, `Session ${session.sessionId} uses ${session.pinnedModel} from its next message on.`);
}

export async function unpin(sessionId: string, flags: JsonFlag): Promise<void> {
  const session = await (await connect()).call("sessions.unpin", { sessionId });
  reportDone(flags, session, `Session ${session.sessionId} follows the default model again.`);
}

export async function addAnalyst(sessionId: string, flags: JsonFlag & { model?: string }): Promise<void> {
  const session = await (await connect()).call("sessions.update", { sessionId, analyst: { model: flags.model } });
  reportDone(flags, session, `Analyst ${session.analystId} judges the work of session ${session.sessionId}.`);
}
