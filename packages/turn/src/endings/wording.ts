import { count, type Failure, listed, type Reason } from "@aos/protocol";
import type { Cause } from "./cause.ts";

/** A turn that was stopped has no reason. */
export interface Description extends Omit<Failure, "reason"> {
  reason: Reason | null;
}

const LAST_LINE_CHARACTERS = 200;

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

const WAYS_TO_ALLOW = { call: "in a wider --mode", cloud: "with the model that you want named by --model" };

/** Every ending's reason, and its sentences for the user. */
export function describeCause(cause: Cause): Description {
  switch (cause.kind) {
    case "stopped":
      return say(null, cause.by === "user" ? "You stopped this turn." : "The aos worker was stopped.");
    case "cloud_declined":
      return say(null, `Nothing was sent to ${cause.model}. Choose a model with --model.`);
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
        "The model kept making the same calls and getting the same results, also after a warning.",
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
        `The model's last edit of ${listed(cause.files)} missed, the file has not changed since, and the model stopped all the same.`,
      );
    case "verdict_missing":
      return say("no_tool_call", "The analyst stopped without giving a verdict.");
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

function say(reason: Reason | null, ...sentences: string[]): Description {
  return { reason, message: sentences.filter(Boolean).join(" ") };
}

function sentence(text: string): string {
  return text.trim().replace(/[^.!?]$/, "$&.");
}

function lastLine(output: string): string {
  const line = output.split("\n").at(-1)?.slice(-LAST_LINE_CHARACTERS);
  return line ? `Its last line: ${line}` : "";
}
