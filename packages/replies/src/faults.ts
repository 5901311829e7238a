// Each nudge states what happened and leaves a way out. None orders a change, which the user may have forbidden.
import type { Fault, ToolSchema } from "./types.ts";

const LONGEST_NAME = 60;
const GO_ON = "If the task needs another step, call a tool. Otherwise give your final answer.";
const NO_CALL_NEEDED = "If no call is needed, give your answer instead.";

export const EMPTY: Fault = {
  kind: "empty",
  detail: "the model sent an empty reply",
  nudge: `Your reply was empty. ${GO_ON}`,
};

export const ONLY_REASONING: Fault = {
  kind: "empty",
  detail: "the model sent only reasoning, with no answer and no tool call",
  nudge: `You sent only reasoning, with no answer and no tool call. ${GO_ON}`,
};

export const UNKEPT_PROMISE: Fault = {
  kind: "no_tool_call",
  detail: "the model said that it would act, but called no tool",
  nudge:
    "You said what you would do next, but called no tool, so that step has not happened. " +
    "If the user asked for it, call the tool. If it was only a plan, or nothing is left to do, say so.",
};

export const CUT_TEXT: Fault = {
  kind: "length",
  detail: "the model hit its output limit",
  nudge:
    "Your reply was cut off at the output limit. If more is needed, go on briefly from where it stopped, " +
    "without repeating it. If it was complete, say so.",
};

export const CUT_REASONING: Fault = {
  kind: "length",
  detail: "the model hit its output limit while still reasoning",
  nudge: `You reached the output limit while still reasoning, so think more briefly. ${GO_ON}`,
};

export const CUT_CALL: Fault = {
  kind: "length",
  detail: "the model hit its output limit in the middle of a tool call",
  nudge:
    "Your tool call was cut off at the output limit, so nothing ran. If you still need it, send it in smaller pieces: " +
    `one short call at a time, and a large file as a first part and further edits. ${NO_CALL_NEEDED}`,
  lostCall: true,
};

export const REPETITION: Fault = {
  kind: "loop",
  detail: "the model kept repeating the same text",
  nudge: `Your reply kept repeating itself and was stopped, so nothing ran. ${GO_ON}`,
};

export const BROKEN_CALL = unusableCall("a tool call was incomplete or malformed");

export const QUOTED_CALL: Fault = {
  ...unusableCall(
    "a tool call was written as a code block or a quote",
    "If you meant it, send it as a real tool call, with nothing around it.",
  ),
  lostCall: false,
};

export const CALL_WITH_INVENTED_RESULT = unusableCall(
  "the reply went on after a tool call as if it had run",
  "If you meant it, send it again with nothing after it, and wait for its result.",
);

export const CALL_AMID_PROSE = unusableCall(
  "text followed a tool call, and calls run only at the very end of a reply",
  "If you meant them, send all the calls again, with no text between or after them.",
);

export const CALL_BESIDE_CALLS = unusableCall(
  "one tool call was written as text beside the real ones",
  "If you meant them, send them all again as real tool calls.",
);

export function unknownMarkup(tool: string): Fault {
  return unusableCall(
    `a call to ${tool} was written in a form that cannot be read`,
    "If you meant it, send it as a real tool call, in the format that came with your tools.",
  );
}

export function unusableCall(problem: string, advice = "If you meant it, send it again, whole and corrected."): Fault {
  return {
    kind: "parse_failure",
    detail: problem,
    nudge: `Nothing ran, because ${problem}. ${advice} ${NO_CALL_NEEDED}`,
    lostCall: true,
  };
}

export function unknownTool(name: string, tools: ToolSchema[]): Fault {
  const problem = name
    ? `there is no tool named ${JSON.stringify(name.slice(0, LONGEST_NAME))}`
    : "a call named no tool";
  return unusableCall(problem, `The tools are: ${tools.map((tool) => tool.name).join(", ")}.`);
}
