import { once } from "node:events";
import { type Environment, modelName, type ToolResult, Verdict } from "@aos/protocol";
import type { Review } from "@aos/turn";
import * as z from "zod";
import { summariseChanges } from "../changes/summary.ts";
import type { Services } from "../services.ts";
import type { Plan } from "../sessions/plan.ts";
import type { LiveSession } from "../sessions/session.ts";
import { renderTranscript } from "../sessions/transcript.ts";
import { boundsOf } from "./call-policy.ts";
import { defineTool, type ToolGroup } from "./tool-group.ts";
import { applyLateVerdict } from "./late-review.ts";
import type { Task } from "./task.ts";

const TRANSCRIPT = "read_transcript";
const VERDICT = "give_verdict";
const REVIEW = `The coder has stopped. Call ${TRANSCRIPT}, check its claims against the code, and call ${VERDICT}.`;
// About a third of the window, at three to four characters a token.
const TRANSCRIPT_CHARACTERS_PER_TOKEN = 1;
const MAX_TRANSCRIPT_CHARACTERS = 40_000;

const INSTRUCTIONS = `You are an analyst. You can read, list and search, and change nothing. End a review by calling ${VERDICT}:
- done: the work is complete and right
- continue: something is still to do; say what under missing
- blocked: it cannot go on
- needs_you: the user must decide something
Answer a later question in words. It needs no new verdict, unless yours has changed.`;

export const analystTools: ToolGroup = {
  tools: () => [
    defineTool(TRANSCRIPT, "Read the coding session: its task, steps, replies and diff.", z.object({}), readSession),
    defineTool(VERDICT, "Give your verdict, with its reasons.", Verdict, (verdict, task) => {
      const { sessionId: analystId, model } = task.session.record;
      const coder = coderOf(task);
      task.recordVerdict(verdict);
      for (const session of [task.session, coder]) {
        session?.journal.append({ type: "verdict", ...verdict, analystId, model: model ?? "" });
      }
      if (coder) applyLateVerdict(task.services, coder, verdict);
      return { ok: true, output: "Your verdict is recorded. Sum it up in one sentence." };
    }),
  ],
  offer(task) {
    if (task.session.record.role !== "analyst") return undefined;
    return { tools: coderOf(task) ? [TRANSCRIPT, VERDICT] : [VERDICT], instructions: INSTRUCTIONS };
  },
};

/** The diff gets up to half of the room. It comes last, as the evidence against which to read the coder's claims. */
async function readSession(_input: unknown, task: Task): Promise<ToolResult> {
  const window = task.plan?.model.contextWindow ?? Infinity;
  const size = Math.min(MAX_TRANSCRIPT_CHARACTERS, window * TRANSCRIPT_CHARACTERS_PER_TOKEN);
  const coder = coderOf(task);
  if (!coder) return { ok: true, output: "" };
  const changes = await summariseChanges(task.services, coder, task.message.env, Math.floor(size / 2));
  const transcript = renderTranscript(coder.journal.all(), size - changes.length, boundsOf(task));
  return { ok: true, output: `${transcript}\n${changes}` };
}

/** An attached analyst reviews when aos asks it to, and one that stands alone in its first turn. All else is a follow-up. */
export function isFollowUpToAnalyst({ session: { record }, message }: Task, isFirst: boolean): boolean {
  return record.role === "analyst" && (record.parentId ? message.prompt !== REVIEW : !isFirst);
}

function coderOf({ session, services }: Task): LiveSession | undefined {
  return services.sessions.find(session.record.parentId);
}

/** Gives a coder an analyst, or its analyst another model. */
export function attachAnalyst(services: Services, coder: LiveSession, plan: Plan, pinned: boolean): LiveSession {
  const { sessionId, project, cwd, mode, analystId } = coder.record;
  const present = services.sessions.find(analystId);
  const analyst =
    present && plan.agents.includes(present.record.agent)
      ? present
      : services.sessions.create({
          project,
          cwd,
          mode,
          role: "analyst",
          agent: plan.agents.includes(coder.record.agent) ? coder.record.agent : plan.agent,
          parentId: sessionId,
          title: `Analyst for ${sessionId}`,
        });
  if (pinned) services.catalog.setPin(analyst.record.sessionId, modelName(plan.model));
  coder.record.analystId = analyst.record.sessionId;
  coder.journal.saveRecord();
  return analyst;
}

export function review(
  analyst: LiveSession,
  coder: LiveSession,
  env: Environment,
  task?: Task,
): ReturnType<LiveSession["send"]> {
  analyst.record.mode = coder.record.mode;
  // It is the coder's conversation that the analyst's model will read, so a move to the cloud is judged from there.
  analyst.record.model ??= coder.record.model;
  return analyst.send({
    prompt: REVIEW,
    env,
    approvals: "wait",
    attachedTo: task?.signal,
    parent: task && { turn: task },
  });
}

/** An analyst is a check: work that it has not accepted is not Done. */
export async function askAnalyst(task: Task): Promise<Review | undefined> {
  const { session, services, message, signal } = task;
  const analyst = services.sessions.find(session.record.analystId);
  if (!analyst) return undefined;
  task.show("analysing");
  // The analyst may be busy with a message of the user's, which Stop must not have to wait for.
  const stopped = once(signal, "abort").then(() => undefined);
  const { verdict, notice } = (await Promise.race([review(analyst, session, message.env, task).ending, stopped])) ?? {};
  return verdict ? { kind: "verdict", verdict } : { kind: "no_verdict", notice: notice?.split("\n")[0] ?? "" };
}
