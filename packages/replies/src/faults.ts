import type { Fault, ToolSchema } from "./types.ts";

const LONGEST_NAME = 60;

export const EMPTY: Fault = {
  kind: "empty",
  detail: "the model sent an empty reply",
  nudge: "Your reply was empty. Call a tool to go on with the task, or give your final answer.",
};

export const ONLY_REASONING: Fault = {
  kind: "empty",
  detail: "the model sent only reasoning, with no answer and no tool call",
  nudge: "You sent only reasoning. Call a tool to go on with the task, or give your final answer.",
};

export const UNKEPT_PROMISE: Fault = {
  kind: "no_tool_call",
  detail: "the model said that it would act, but called no tool",
  nudge: "You said what you would do next, but called no tool. Make that call now. If nothing is left to do, say so.",
};

export const CLAIMED_WORK: Fault = {
  kind: "no_tool_call",
  detail: "the model said that the work was done, but called no tool",
  nudge: "Nothing has changed, because you called no tool. Do the task now, with a tool call.",
};

export const SHOWN_WORK: Fault = {
  kind: "no_tool_call",
  detail: "the model showed code or commands instead of doing the work, and called no tool",
  nudge: "Nothing has changed, because code in a reply is neither run nor saved. Do the task now, with a tool call.",
};

export const MISFIRED_WORK: Fault = {
  kind: "no_tool_call",
  detail: "none of the model's calls could be run, and it stopped all the same",
  nudge: "Nothing has changed, because none of your calls could be run. Do the task now, with another tool call.",
};

export const CUT_TEXT: Fault = {
  kind: "length",
  detail: "the model hit its output limit",
  nudge: "Your reply was cut off at the output limit. Go on from where it stopped, without repeating it, and be brief.",
};

export const CUT_REASONING: Fault = {
  kind: "length",
  detail: "the model hit its output limit while still reasoning",
  nudge: "You reached the output limit while still reasoning. Think less, then call a tool or give your answer.",
};

export const CUT_CALL: Fault = {
  kind: "length",
  detail: "the model hit its output limit in the middle of a tool call",
  nudge:
    "Your tool call was cut off at the output limit, so nothing ran. Write in smaller pieces: " +
    "one short call at a time. For a large file, write the first part and add the rest with further edits.",
  lostCall: true,
};

export const REPETITION: Fault = {
  kind: "loop",
  detail: "the model kept repeating the same text",
  nudge: "Your reply kept repeating itself and was stopped, so nothing ran. Take the next step once, briefly.",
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
  "Send the call again with nothing after it, and wait for its result.",
);

export function unusableCall(problem: string, advice = "Send it again, whole and corrected."): Fault {
  return {
    kind: "parse_failure",
    detail: problem,
    nudge: `Nothing ran, because ${problem}. ${advice}`,
    lostCall: true,
  };
}

export function unknownTool(name: string, tools: ToolSchema[]): Fault {
  const problem = name
    ? `there is no tool named ${JSON.stringify(name.slice(0, LONGEST_NAME))}`
    : "a call named no tool";
  return unusableCall(problem, `Use one of these tools: ${tools.map((tool) => tool.name).join(", ")}.`);
}
