import * as fc from "fast-check";
import { expect, test } from "vitest";
import { describeCause } from "../endings/wording.ts";
import { judge } from "./judge.ts";
import { activityOf, reduce, stallDeadline, startRun } from "./run-state.ts";

const reasonOf = (cause) => cause && describeCause(cause).reason;
const SETTLED = { kind: "settled" };
const type = (name, more) => ({ type: name, ...more });
const says = (text, stop = "stop") => [
  type("waiting"),
  type("reply.started"),
  type("text", { text }),
  type("replied", { finishReason: stop, aside: false }),
  type("reply.ended", { stop }),
];
const toolStep = [...says("", "tool_calls"), type("tool.started"), type("tool.finished")];
const compaction = (error) => [
  type("compaction.started"),
  type("waiting"),
  type("replied", { finishReason: "stop", aside: true }),
  type("compaction.finished", { error }),
];
const gaveUp = (reason, aside = false) => type("gave_up", { reason, message: "It failed.", aside });

/** Each event comes one second after the one before. */
const after = (happenings, direct = false) =>
  happenings.reduce((state, each, index) => reduce(state, each, (index + 1) * 1000), startRun(direct, 0));

test.each([
  ["a final reply", says("Finished."), undefined],
  ["a final reply, then a compaction", [...says("Finished."), ...compaction()], undefined],
  [
    "a final reply, then a compaction that fails",
    [...says("Finished."), gaveUp("error", true), ...compaction("No")],
    undefined,
  ],
  ["a failure that the agent got over", [gaveUp("context"), ...compaction(), ...says("Finished.")], undefined],
  ["a subagent's failure that its parent got over", [gaveUp("error", true), ...says("Finished.")], undefined],
  ["an overflow that was never compacted", [gaveUp("context")], "context"],
  ["an overflow whose summary failed", [gaveUp("context"), gaveUp("error", true)], "error"],
  ["an empty reply that the gateway gave up on", [gaveUp("empty")], "empty"],
  ["an empty reply after a compaction", [...toolStep, ...compaction(), gaveUp("empty")], "compaction_empty"],
  ["an error after a compaction", [...toolStep, ...compaction(), gaveUp("error")], "error"],
  ["a failure of its own and a subagent's", [gaveUp("loop"), gaveUp("error", true)], "loop"],
  ["a subagent's failure that ended the run", [...toolStep, gaveUp("stalled", true)], "stalled"],
  ["a subagent's failure and a blank reply", [gaveUp("stalled", true), ...says(" ")], "empty"],
  ["nothing at all", [], "empty"],
  ["only white space", says(" \n"), "empty"],
  ["a tool step and no more", toolStep, "empty"],
  ["a tool step and a compaction", [...toolStep, ...compaction()], "compaction_empty"],
  [
    "an empty reply after a compaction",
    [...toolStep, ...compaction(), ...says(""), gaveUp("empty")],
    "compaction_empty",
  ],
  ["a compaction that failed", [...toolStep, ...compaction("Too long")], "context"],
  ["a reply that never ended", [...says("Finished."), type("reply.started")], "cut_off"],
  ["a reply at its limit", says("Fini", "length"), "length"],
  ["an error that only the agent saw", says("", "error"), "error"],
  [
    "a reply that the gateway passed on, but gave up",
    [...says("Let me look:"), gaveUp("no_tool_call")],
    "no_tool_call",
  ],
])("the reason after %s", (_name, happenings, reason) => {
  expect(reasonOf(judge(after(happenings), SETTLED))).toBe(reason);
});

test("a dead agent is no Done, whatever it said last", () => {
  expect(reasonOf(judge(after(says("Finished.")), { kind: "crashed", message: "It died." }))).toBe("crashed");
});

test("Done always rests on a last reply that stopped by itself, with text, and that the gateway did not give up", async () => {
  const pieces = [
    says("Finished."),
    says(""),
    says("Half", "length"),
    says("", "error"),
    toolStep,
    compaction(),
    compaction("No"),
    [gaveUp("error")],
    [type("reply.started")],
  ];
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 8 }), (played) => {
      const lastOwn = played.findLast(([first]) => first.type !== "compaction.started");
      expect(judge(after(played.flat()), SETTLED) === undefined).toBe(lastOwn === pieces[0]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ["a request", [type("waiting")], 1000 + 5000],
  [
    "a request across its retries",
    [type("waiting"), type("retrying", { delayMs: 1 }), type("repair"), type("waiting")],
    1000 + 5000,
  ],
  ["a stream, from its latest part", [type("waiting"), type("alive"), type("alive")], 3000 + 5000],
  ["a request, from when it left the queue", [type("queued"), type("waiting")], 2000 + 5000],
  ["a compaction", [type("compaction.started")], 1000 + 5000],
  ["a subagent's request", [type("tool.started"), type("waiting")], 2000 + 5000],
  ["a queue", [type("queued")], Infinity],
  ["a tool", [type("waiting"), type("tool.started")], Infinity],
  ["the agent's start", [], 120_000],
])("the stall deadline of %s", (_name, happenings, deadline) => {
  expect(stallDeadline(after(happenings), 5000)).toBe(deadline);
});

test("a summary's request shows as compacting", () => {
  expect(activityOf(after([type("compaction.started"), type("waiting"), type("alive")]))).toBe("compacting");
});
