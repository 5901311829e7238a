import { count, type Failure, listed, type Reason } from "@aos/protocol";
import type { Cause, Inaction } from "./cause.ts";

/** A turn that was stopped has no reason. */
export interface Description extends Omit<Failure, "reason"> {
  reason: Reason | null;
}

const QUOTED_CHARACTERS = 200;

const NO_REPLY = {
  never_asked: "The agent ended the turn without a reply from the model.",
  ended_on_call: "The turn ended right after a tool step, with no reply.",
  blank: "The model sent no reply.",
  blank_after_call: "The model sent no reply after a tool step.",
};

const STALLED = {
  compaction: "The model did not finish compacting the context",
  request: "Model request stalled",
  agent: "The agent stalled",
};

const LIMITS = {
  steps: (amount: number) => count(amount, "tool step"),
  tokens: (amount: number) => `${amount} tokens`,
  seconds: (amount: number) => `${amount} s of time`,
};

const INACTION: Record<Inaction, [Reason, string]> = {
  only_claimed: ["no_tool_call", "The model said that the work was done, but called no tool."],
  only_shown: ["no_tool_call", "The model showed code or commands instead of doing the work, and called no tool."],
  calls_failed: ["no_tool_call", "None of the model's calls could be run, and it stopped all the same."],
  claimed: ["unfinished", "The model said that the work was done."],
  denied: ["unfinished", "A call was not allowed."],
  gave_up: ["unfinished", "The model gave up."],
  asked_user: ["unfinished", "The model asks you a question."],
  stopped: ["unfinished", "The model stopped before the work was done."],
};

export const EDIT_FAILURES = {
  missed: "missed",
  changed_nothing: "changed nothing",
  failed: "could not be saved",
  refused: "was refused",
};

const WAYS_TO_ALLOW = {
  call: "in a wider --mode",
  command: "with --allow or --mode auto",
  deletion: "delete that yourself",
  cloud: "with the model that you want named by --model",
};

/** Every ending's reason, and its sentences for the user. */
export function describeCause(cause: Cause): Description {
  switch (cause.kind) {
    case "stopped":
      return say(null, cause.by === "user" ? "You stopped this turn." : "The aos worker was stopped.");
    case "cloud_declined":
      return say(null, `Nothing was sent to ${cause.model}. Choose another model, or continue to be asked again.`);
    case "instructions_declined":
      return say(null, `${cause.why} Remove that link first.`);
    case "nobody_to_ask":
      return say(
        "approval_needed",
        `"${cause.title}" was not run, as nobody could be asked. ${cause.why}`,
        `Run it at a terminal, as a task (\`aos spawn\`, then \`aos approve\`), or ${WAYS_TO_ALLOW[cause.about]}.`,
      );
    case "limit":
      return say("limit", `The task met its limit of ${LIMITS[cause.limit](cause.amount)}.`);
    case "loop":
      return say(
        "loop",
        `The model kept making the same calls and getting the same results${cause.wasWarned ? ", also after a warning" : ""}.`,
        "Tell it what to try instead.",
      );
    case "stalled":
      return say(
        "stalled",
        `${STALLED[cause.during]}: no sign of life for ${Math.round(cause.ms / 1000)} s (timeouts.stallMs).`,
      );
    case "died":
      if (cause.who === "client") return say("crashed", "The command that ran this turn died.");
      return say("crashed", "The aos worker died in the middle of this turn.");
    case "error":
      return say("error", cause.message);

    case "crashed":
      return say("crashed", cause.message);
    case "gateway_gave_up":
      return cause.failure;
    case "summary_failed":
      return { ...cause.failure, message: `The context could not be compacted. ${cause.failure.message}` };
    case "compaction_failed":
      return say("context", `The context could not be compacted: ${sentence(cause.error)}`);
    case "compaction_empty":
      return { ...cause.failure, ...say("compaction_empty", "The context was compacted, and nothing followed.") };
    case "request_failed":
      return say("error", `The model request failed: ${sentence(cause.error)}`);
    case "output_limit":
      return {
        ...say("length", "The model hit its output limit (finish reason: length). Raise the model's maxTokens."),
        finishReason: "length",
      };
    case "reply_cut_off":
      return say("cut_off", "The agent ended the turn in the middle of a reply.");
    case "no_reply":
      return say("empty", NO_REPLY[cause.how]);

    case "project_deleted":
      return say("error", `The project folder ${cause.path} was deleted.`);
    case "faulty_reply":
      return say(cause.fault.kind, `The model did not finish: ${cause.fault.detail}.`);
    case "call_lost":
      if (cause.how === "broken")
        return say("parse_failure", "The model's last call could not be run, and it stopped without sending it again.");
      return say(
        "length",
        "The model's last call was cut off at its output limit (finish reason: length; raise maxTokens),",
        "and it stopped without sending it again.",
      );
    case "edits_failed":
      return say(
        "edit_failed",
        `An edit of ${listed(cause.files)} ${EDIT_FAILURES[cause.how]}, and the model stopped without making it good.`,
      );
    case "verdict_missing":
      return say("no_tool_call", "The analyst stopped without giving a verdict.");
    case "stopped_in_mid_sentence":
      return say("unfinished", "The model stopped in the middle of a sentence.");
    case "gave_up":
      return say("unfinished", `The model gave up: "${shortened(cause.words)}"`);
    case "list_open":
      return say("unfinished", `The model left its own list open: ${listed(cause.items.map(shortened))}.`);
    case "nothing_changed":
      return say(...INACTION[cause.inaction], `No file has changed${apartFrom(cause.byProducts)}.`);
    case "nothing_ran":
      return say(...INACTION[cause.inaction], "No command was run.");
    case "files_not_in_place":
      return say(
        ...INACTION[cause.inaction],
        cause.missing.length > 0 ? `There is no ${listed(cause.missing)}.` : "",
        cause.remaining.length > 0 ? `Not deleted: ${listed(cause.remaining)}.` : "",
      );
    case "files_unchanged":
      if (cause.by === "asked")
        return say("unfinished", `You asked for a change to ${listed(cause.files)}, and there is none.`);
      return say("unfinished", `The model says that it changed ${listed(cause.files)}, but it did not.`);
    case "parts_undone":
      return say("unfinished", `No change was made for ${listed(cause.parts.map((part) => `"${shortened(part)}"`))}.`);
    case "old_name_remains":
      return say("unfinished", `The old name ${cause.name} is still in ${listed(cause.files)}.`);
    case "syntax_broken":
      return say("left_broken", `The model left a new syntax error: ${sentence(cause.problems[0] ?? "")}`);
    case "content_lost":
      return say("left_broken", `A command wiped out content of ${listed(cause.files)}. \`aos undo\` brings it back.`);
    case "conflicts_left":
      return say("left_broken", `The model left conflict markers in ${listed(cause.files)}.`);
    case "tests_gutted":
      return say(
        "left_broken",
        `The model removed or switched off tests in ${listed(cause.files)}, which nobody asked for.`,
      );
    case "tests_altered":
      return say("left_broken", `The model changed ${listed(cause.files)}, though the tests were to stay as they are.`);
    case "tests_failed":
      return say(
        "left_broken",
        `The last test run, \`${shortened(cause.command)}\`, failed.`,
        cause.isStale ? "The model made changes after it, and did not run it again." : "",
      );
    case "check_denied":
      return say("check_failed", `The check \`${cause.command}\` was not allowed to run.`);
    case "check_failed":
      return say(
        "check_failed",
        `The check \`${cause.command}\` still fails: it ${cause.how}.`,
        lastLine(cause.output),
      );
    case "analyst_silent":
      return say("check_failed", "The coder finished, but its analyst gave no verdict.", cause.notice);
    case "analyst_objects": {
      const { verdict, reasons, missing } = cause.verdict;
      return say("check_failed", `The analyst's verdict is "${verdict}":`, ...reasons, ...missing);
    }
    case "undelivered":
      return say("unfinished", cause.why);
  }
}

export function apartFrom(files: string[] = []): string {
  return files.length > 0 ? `, apart from ${listed(files)}` : "";
}

function say(reason: Reason | null, ...sentences: string[]): Description {
  return { reason, message: sentences.filter(Boolean).join(" ") };
}

function sentence(text: string): string {
  return text.trim().replace(/[^.!?]$/, "$&.");
}

function shortened(text: string): string {
  const line = text.replaceAll("\n", " ");
  return line.length > QUOTED_CHARACTERS ? `${line.slice(0, QUOTED_CHARACTERS).toWellFormed()}…` : line;
}

function lastLine(output: string): string {
  const line = output.split("\n").at(-1)?.slice(-QUOTED_CHARACTERS);
  return line ? `Its last line: ${line}` : "";
}
