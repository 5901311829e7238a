import { listed, type Settings } from "@aos/protocol";
import type { Objection } from "./cause.ts";

/** What aos tells the model of an objection. It states a fact, and leaves a way out. */
export interface FollowUp {
  text: string;
  /** How often it may be sent in one turn. */
  times: number;
}

/** Gives nothing where the model can do nothing about it. */
export function followUpOn(objection: Objection, { recovery, tasks }: Settings): FollowUp | undefined {
  const once = Math.min(1, recovery.nudges);
  switch (objection.kind) {
    case "faulty_reply":
      return tell(recovery.nudges, objection.fault.nudge);
    case "call_lost":
      return tell(
        once,
        "Your last tool call never ran, so its work is not done.",
        "If it is needed, send it again, in smaller pieces if it is long. If not, say so.",
      );
    case "edits_failed":
      return tell(
        once,
        `Your last edit of ${listed(objection.files)} failed, and the file is unchanged.`,
        "If the edit is needed, read the file again and quote its current text exactly. If not, say why.",
      );
    case "verdict_missing":
      return tell(
        recovery.nudges,
        "You have not given a verdict. Call give_verdict; if you cannot judge, say blocked.",
      );
    case "check_failed":
      return tell(
        tasks.checkRetries,
        `The work is not finished: \`${objection.command}\` ${objection.how}. Fix the cause, or say what is in the way.`,
        objection.output && `Its output ends:\n\n${objection.output}`,
      );
    case "analyst_objects": {
      const { verdict, reasons, missing } = objection.verdict;
      if (verdict !== "continue") return undefined;
      const points = [...reasons, ...missing].map((point) => `\n- ${point}`).join("");
      return tell(
        tasks.analystRounds,
        `A reviewer found that the work is not complete:${points}\nFinish it, or say what is in the way.`,
      );
    }
    default:
      return undefined;
  }
}

function tell(times: number, ...sentences: string[]): FollowUp {
  return { times, text: ["[aos]", ...sentences].filter(Boolean).join(" ") };
}
