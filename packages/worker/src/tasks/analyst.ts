import { once } from "node:events";
import { type Environment, modelName, Verdict } from "@aos/protocol";
import * as z from "zod";
import type { Services } from "../services.ts";
import type { LiveSession } from "../sessions/session.ts";
import { renderTranscript } from "../sessions/transcript.ts";
import type { Gate } from "../turn/gates.ts";
import type { Plan } from "../turn/plan.ts";
import type { Turn } from "../turn/turn.ts";
import { defineTool, type Kit } from "./kit.ts";

const TRANSCRIPT = "read_transcript";
const VERDICT = "give_verdict";
const REVIEW = `The coder has stopped. Call ${TRANSCRIPT}, check its claims against the code, and call ${VERDICT}.`;
// About a third of the window, at three to four characters a token.
const TRANSCRIPT_CHARACTERS_PER_TOKEN = 1;
const MAX_TRANSCRIPT_CHARACTERS = 40_000;

const INSTRUCTIONS = `You are an analyst. You can read, list and search, and change nothing. End your work by calling ${VERDICT}:
- done: the work is complete and right
- continue: something is still to do; say what under missing
- blocked: it cannot go on
- needs_you: the user must decide something`;

export const analystKit: Kit = {
  tools: () => [
    defineTool(TRANSCRIPT, "Read the coding session: its task, steps and replies.", z.object({}), (_input, turn) => {
      const window = turn.plan?.model.contextWindow ?? Infinity;
      const size = Math.min(MAX_TRANSCRIPT_CHARACTERS, window * TRANSCRIPT_CHARACTERS_PER_TOKEN);
      return { ok: true, output: renderTranscript(coderOf(turn)?.journal.all() ?? [], size) };
    }),
    defineTool(VERDICT, "Give your verdict, with its reasons.", Verdict, (verdict, turn) => {
      const { sessionId: analystId, model } = turn.session.record;
      const coder = coderOf(turn);
      turn.verdict = verdict;
      // An analyst that joined after the coder's ending still judges that work.
      if (coder?.record.ending) coder.record.ending.verdict = turn.services.secrets.maskAll(verdict);
      for (const session of [turn.session, coder]) {
        session?.journal.append({ type: "verdict", ...verdict, analystId, model: model ?? "" });
      }
      return { ok: true, output: "Your verdict is recorded. Sum it up in one sentence." };
    }),
  ],
  offer(turn) {
    if (turn.session.record.role !== "analyst") return undefined;
    return { tools: coderOf(turn) ? [TRANSCRIPT, VERDICT] : [VERDICT], instructions: INSTRUCTIONS };
  },
};

function coderOf({ session, services }: Turn): LiveSession | undefined {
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
  turn?: Turn,
): ReturnType<LiveSession["send"]> {
  analyst.record.mode = coder.record.mode;
  // It is the coder's conversation that the analyst's model will read, so a move to the cloud is judged from there.
  analyst.record.model ??= coder.record.model;
  return analyst.send({ prompt: REVIEW, env, approvals: "wait", attachedTo: turn?.signal, parent: turn && { turn } });
}

export const verdictWasGiven: Gate = ({ session, verdict, services }) => {
  if (session.record.role !== "analyst" || verdict) return undefined;
  return {
    reason: "no_tool_call",
    message: "The analyst stopped without giving a verdict.",
    followUp: {
      text: `You have not given a verdict. Call ${VERDICT} now.`,
      times: services.settings.current.recovery.nudges,
      repair: "Asked the analyst for its verdict.",
    },
  };
};

/** An analyst is a check: work that it has not accepted is not Done. */
export const analystAccepts: Gate = async (turn) => {
  const { session, services, message } = turn;
  const analyst = services.sessions.find(session.record.analystId);
  if (!analyst) return undefined;
  turn.show("analysing");
  // The analyst may be busy with a message of the user's, which Stop must not have to wait for.
  const stopped = once(turn.signal, "abort").then(() => undefined);
  const { verdict, notice } = (await Promise.race([review(analyst, session, message.env, turn).ending, stopped])) ?? {};
  turn.verdict = verdict;
  if (!verdict) {
    return {
      reason: "check_failed",
      message: `The coder finished, but its analyst gave no verdict. ${notice?.split("\n")[0]}`,
    };
  }
  if (verdict.verdict === "done") return undefined;
  const points = [...verdict.reasons, ...verdict.missing];
  const summary = `The analyst's verdict is "${verdict.verdict}": ${points.join(" ")}`;
  if (verdict.verdict !== "continue") return { reason: "check_failed", message: summary };
  const text = [
    "A reviewer found that the work is not complete:",
    ...points.map((point) => `- ${point}`),
    "Finish it.",
  ];
  return {
    reason: "check_failed",
    message: summary,
    followUp: { text: text.join("\n"), times: services.settings.current.tasks.analystRounds },
  };
};
