import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Failure } from "@aos/gateway";
import { type Fault, judgeText, MISFIRED_WORK, readOrder, shirking } from "@aos/replies";
import type { Services } from "../services.ts";
import { analystAccepts, verdictWasGiven } from "../tasks/analyst.ts";
import { checkPasses } from "../tasks/check.ts";
import type { Turn } from "./turn.ts";

/** Why a turn that the model has finished is not Done yet. */
export interface Objection extends Failure {
  /** What to tell the model, and how often in one turn. */
  followUp?: { text: string; times: number; repair?: string };
}

export type Gate = (turn: Turn) => Promise<Objection | undefined> | Objection | undefined;

/** The gateway reads only chat completions. Replies in other protocols are judged here, from their text. */
const replyIsFinal: Gate = ({ plan, text, services }) => {
  if (!plan?.model.direct && (plan?.model.protocol === "openai" || plan?.model.protocol === "ollama")) return undefined;
  const fault = judgeText(
    text,
    ["read", "write", "edit", "bash"].map((name) => ({ name })),
  );
  return fault && objectTo(fault, services);
};

/** A check or an analyst looks at the work itself, which is better evidence. */
const orderWasActedOn: Gate = ({ session: { record }, message, tools, runs, services }) => {
  if (tools.acted || record.role === "analyst" || record.check || record.analystId) return undefined;
  const order = readOrder(message.prompt);
  if (!order) return undefined;
  const found = existsSync(resolve(record.cwd, order.file)) ? "present" : "absent";
  // Where the disk cannot tell, the reply may speak of an earlier turn's work.
  if (order.leaves ? order.leaves === found : record.turns > 1) return undefined;
  const shirked = runs.map(({ progress }) => shirking(progress.reply?.text ?? "")).find(Boolean);
  const fault = tools.misfired ? MISFIRED_WORK : shirked;
  return fault && objectTo(fault, services);
};

/** A broken call may have been needless, as one of a tool that does not exist, unless the model then claims its work. */
const lostCallWasSentAgain: Gate = ({ session: { record }, tools, text, services }) => {
  if (!tools.lost || record.check || record.analystId || (tools.lost === "broken" && !shirking(text))) return undefined;
  const how =
    tools.lost === "cut"
      ? ({
          reason: "length",
          what: "was cut off at its output limit (finish reason: length; raise maxTokens)",
        } as const)
      : ({ reason: "parse_failure", what: "could not be run" } as const);
  return {
    reason: how.reason,
    message: `The model's last call ${how.what}, and it stopped without sending it again.`,
    followUp: {
      text: "Your last tool call never ran, so its work is not done. Send it again, in smaller pieces if it is long.",
      times: Math.min(1, services.settings.current.recovery.nudges),
      repair: "Told the model that its last call never ran.",
    },
  };
};

const projectIsThere: Gate = ({ session: { record } }) =>
  existsSync(record.cwd) ? undefined : { reason: "error", message: `The project folder ${record.cwd} was deleted.` };

const editsLanded: Gate = async ({ tools, services }) => {
  const files = (await tools.guard.unresolved()).join(", ");
  if (!files) return undefined;
  return {
    reason: "edit_failed",
    message: `The model's last edit of ${files} missed, the file has not changed since, and the model stopped all the same.`,
    followUp: {
      text: `Your last edit of ${files} failed, and the file is unchanged. Read it again, then send an edit that quotes its current text exactly.`,
      times: Math.min(1, services.settings.current.recovery.nudges),
      repair: `Told the model that its edit of ${files} did not land.`,
    },
  };
};

/** In order, the cheapest first. A turn is Done when none objects. */
export const GATES: Gate[] = [
  projectIsThere,
  replyIsFinal,
  lostCallWasSentAgain,
  orderWasActedOn,
  editsLanded,
  verdictWasGiven,
  checkPasses,
  analystAccepts,
];

function objectTo({ kind, detail, nudge }: Fault, { settings }: Services): Objection {
  const message = `The model did not finish: ${detail}.`;
  return { reason: kind, message, followUp: { text: nudge, times: settings.current.recovery.nudges, repair: message } };
}
