import { listed, type Settings } from "@aos/protocol";
import type { Inaction, Objection } from "./cause.ts";
import { apartFrom, EDIT_FAILURES } from "./wording.ts";

/** What aos tells the model of an objection: a fact, and then what it may do, which always includes a way out. */
export interface FollowUp {
  fact: string;
  text: string;
  /** How often it may be sent in one turn. */
  times: number;
  /** A follow-up that asks for a change is never sent when the user forbade changes. */
  asksForChange: boolean;
}

const MAX_PROBLEMS = 5;
const OR_SAY_WHY = "If that cannot or should not be done, say why.";

const REMARKS: Partial<Record<Inaction, string>> = {
  only_claimed: "You called no tool.",
  only_shown: "Code in a reply is neither run nor saved.",
  gave_up: "Your tools can read and change its files.",
  calls_failed: "None of your calls could be run.",
};

/** Gives nothing where the model can do nothing about it. */
export function followUpOn(objection: Objection, { recovery, tasks }: Settings): FollowUp | undefined {
  const { nudges } = recovery;
  const once = Math.min(1, nudges);
  switch (objection.kind) {
    case "faulty_reply":
      return remind(nudges, objection.fault.nudge);
    case "stopped_in_mid_sentence":
      return remind(
        once,
        "Your reply stops in the middle of a sentence.",
        "Go on from there, or say that it is complete.",
      );
    case "call_lost":
      return remind(
        once,
        "Your last tool call never ran, so its work is not done.",
        "If it is needed, send it again, in smaller pieces if it is long. If not, say so.",
      );
    case "verdict_missing":
      return remind(nudges, "You have not given a verdict.", "Call give_verdict. If you cannot judge, give blocked.");
    case "gave_up":
      if (objection.wasDenied) return undefined;
      return askForChange(
        once,
        "You stopped, and the task is not finished.",
        "Your tools can read and change the project's files. Try another way, or say what you need from the user.",
      );
    case "list_open":
      return askForChange(
        nudges,
        `Your own list still has open items: ${listed(objection.items)}.`,
        "Go on with them, or update the list if they are done or no longer needed.",
      );

    case "edits_failed":
      return askForChange(
        once,
        `Your edit of ${listed(objection.files)} ${EDIT_FAILURES[objection.how]}, so that change is not in the file.`,
        "Read the file again, and send a corrected edit. If no change is needed, say so and why.",
      );
    case "nothing_changed":
      return onInaction(
        objection.inaction,
        nudges,
        `No file in the project has changed${apartFrom(objection.byProducts)}.`,
      );
    case "nothing_ran":
      if (objection.inaction === "denied") return undefined;
      return remind(nudges, "No command was run.", "Run it now with the shell tool, or say why you cannot.");
    case "files_not_in_place": {
      const { missing, remaining, inaction } = objection;
      const facts = [
        ...missing.map((name) => `${name} does not exist`),
        ...remaining.map((name) => `${name} still exists`),
      ];
      return onInaction(inaction, nudges, `${listed(facts)}.`);
    }
    case "files_unchanged":
      return onInaction("claimed", once, `${listed(objection.files)} did not change.`);
    case "parts_undone":
      return askForChange(
        once,
        `No change was made for this part of the task: ${objection.parts.map((part) => `"${part}"`).join(", ")}.`,
        OR_SAY_WHY,
      );
    case "old_name_remains":
      return askForChange(
        nudges,
        `The old name ${objection.name} is still in ${listed(objection.files)}.`,
        "Rename it there too. If it means something else there, say that no change is needed, and why.",
      );

    case "syntax_broken":
      return askForChange(
        nudges,
        "Your changes left a syntax error.",
        `Fix it, or say why it is meant.\n${objection.problems.slice(0, MAX_PROBLEMS).join("\n")}`,
      );
    case "content_lost":
      return askForChange(
        once,
        `Your command left ${listed(objection.files)} empty, or with a placeholder where real lines were.`,
        "Put the lost lines back if you have them. If you do not, say so, and do not make them up.",
      );
    case "conflicts_left":
      return askForChange(
        nudges,
        `There are conflict markers in ${listed(objection.files)}.`,
        `Resolve them. ${OR_SAY_WHY}`,
      );
    case "tests_gutted":
      return askForChange(
        once,
        `Tests or assertions in ${listed(objection.files)} are gone or switched off, and the user did not ask for that.`,
        `Put them back, and fix the code instead. ${OR_SAY_WHY}`,
      );
    case "tests_altered":
      return askForChange(
        once,
        `You changed ${listed(objection.files)}, and the user wants the tests to stay as they are.`,
        `Put them back, and fix the code instead. ${OR_SAY_WHY}`,
      );
    case "tests_failed": {
      const fact = `The last run of \`${objection.command}\` failed.`;
      if (objection.isStale)
        return remind(once, fact, "You have made changes since. Run it again, or say that you have not.");
      if (objection.mayFix)
        return askForChange(nudges, fact, `Fix the cause, and run it again. ${OR_SAY_WHY}${quoted(objection.output)}`);
      return remind(once, fact, "Your reply says that the tests pass. Say what the run showed.");
    }

    case "check_failed":
      return askForChange(
        tasks.checkRetries,
        `The work is not finished: \`${objection.command}\` ${objection.how}.`,
        `Fix the cause. ${OR_SAY_WHY}${quoted(objection.output)}`,
      );
    case "analyst_objects": {
      const { verdict, reasons, missing } = objection.verdict;
      if (verdict !== "continue") return undefined;
      const points = [...reasons, ...missing].map((point) => `\n- ${point}`).join("");
      return askForChange(
        tasks.analystRounds,
        "A reviewer found that the work is not complete.",
        `Finish it. ${OR_SAY_WHY}${points}`,
      );
    }
    default:
      return undefined;
  }
}

function onInaction(inaction: Inaction, times: number, fact: string): FollowUp | undefined {
  // The user denied a call, so the model must not be pushed to try again.
  if (inaction === "denied") return undefined;
  return askForChange(
    inaction === "asked_user" ? Math.min(1, times) : times,
    [fact, REMARKS[inaction]].filter(Boolean).join(" "),
    "If the task needs a change, make it now with a tool call. If it needs none, or only the user can decide, say so and why.",
  );
}

function quoted(output: string | undefined): string {
  return output ? ` Its output ends:\n\n${output}` : "";
}

function remind(times: number, fact: string, advice = ""): FollowUp {
  return { times, fact, text: `[aos] ${fact} ${advice}`.trimEnd(), asksForChange: false };
}

function askForChange(times: number, fact: string, advice: string): FollowUp {
  return { ...remind(times, fact, advice), asksForChange: true };
}
