import { expect, test } from "vitest";
import { Approvals } from "./approvals.ts";

const NPM = { scope: "npm commands", widerScope: "shell commands", grants: ["rule npm *"] };
const MAKE = { scope: "make commands", widerScope: "shell commands", grants: ["rule make *"] };
const EDITS = { scope: "edits in this project" };

/** Asks all the questions at once. `answers` has the result of each, or "waits". */
function asking(...questions) {
  const [record, events, stop] = [{ sessionId: "s1", allowed: [] }, [], new AbortController()];
  const approvals = new Approvals(record, { append: (event) => events.push(event) });
  const results = questions.map(() => "waits");
  for (const [index, question] of questions.entries())
    void approvals.ask(question, stop.signal).then((isAllowed) => (results[index] = isAllowed));
  const answers = () => new Promise((resolve) => setImmediate(resolve, results));
  return { approvals, record, events, stop, answers };
}

test.each([
  ["once", [true, "waits", "waits", "waits"], []],
  ["deny", [false, "waits", "waits", "waits"], []],
  ["always", [true, true, "waits", "waits"], ["rule npm *"]],
  ["every", [true, true, true, "waits"], ["shell commands"]],
])("%j settles the oldest question, and the others that it covers", async (answer, expected, stored) => {
  const { approvals, record, answers } = asking(NPM, NPM, MAKE, EDITS);
  approvals.answer(undefined, answer);
  expect([await answers(), record.allowed]).toEqual([expected, stored]);
});

test("a denial answers one question only, and its reason goes to whoever asked", async () => {
  const reasons = [];
  const { approvals, record, answers } = asking(NPM, { ...EDITS, onReason: (reason) => reasons.push(reason) });
  record.allowed.push(...NPM.grants);
  approvals.answer(approvals.waiting[1].approvalId, "deny", "Use pnpm.");
  expect([await answers(), reasons]).toEqual([["waits", false], ["Use pnpm."]]);
});

test.each([
  [["unknown", "once"], "no longer waits"],
  [[undefined, "every"], "no more than edits"],
  [[undefined, "always", "Because."], "Only a denial"],
])("the answer %j is refused, and allows nothing", async (given, sentence) => {
  const { approvals, record, answers } = asking(EDITS);
  expect(() => approvals.answer(...given)).toThrow(sentence);
  expect([await answers(), record.allowed]).toEqual([["waits"], []]);
});

test("a stop says no to what waits, to what was allowed just before it, and to what is asked later", async () => {
  const { approvals, events, stop, answers } = asking(NPM, EDITS);
  approvals.answer(undefined, "once");
  stop.abort();
  expect(await approvals.ask(MAKE, stop.signal)).toBe(false);
  expect(await answers()).toEqual([false, false]);
  expect(events.map(({ answer }) => answer ?? "asked")).toEqual(["asked", "asked", "once", "cancelled"]);
});

test("a command line is allowed for good only once each of its commands is", () => {
  const { approvals, record } = asking();
  const both = { scope: "npm and make commands", grants: [...NPM.grants, ...MAKE.grants] };
  record.allowed.push(...NPM.grants);
  expect(approvals.isAlwaysAllowed(both)).toBe(false);
  record.allowed.push(...MAKE.grants);
  expect(approvals.isAlwaysAllowed(both)).toBe(true);
});
