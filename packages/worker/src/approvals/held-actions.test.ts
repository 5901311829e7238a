import { ChangeSignal } from "@aos/protocol";
import { expect, test, vi } from "vitest";
import { Approvals } from "./approvals.ts";
import { HeldActions } from "./held-actions.ts";

const MERGE = { title: "Merge the task", scope: "merges" };

function setUp(allowed = []) {
  const record = { sessionId: "s1", allowed, turns: 1 };
  const journal = { append() {}, changes: new ChangeSignal() };
  const session = { record, journal, approvals: new Approvals(record, journal) };
  const [held, act] = [new HeldActions(), vi.fn(async () => "merged")];
  return { ...session, held, act, run: (maxMode?) => held.run(session, { maxMode }, MERGE, act) };
}

test.each([
  [undefined, []],
  ["full", []],
  ["edits", ["merges"]],
])("with the widest mode %s and the answers %j, it is carried out at once", async (maxMode, allowed) => {
  expect(await setUp(allowed).run(maxMode)).toBe("merged");
});

test.each([
  ["once", 1],
  ["deny", 0],
])("a model's action waits as one approval, and the answer %j carries it out %i times", async (answer, times) => {
  const { approvals, held, act, run } = setUp();
  for (const mode of ["edits", "auto"]) await expect(run(mode)).rejects.toThrow("NOT done yet");
  expect([approvals.waiting.length, act.mock.calls.length]).toEqual([1, 0]);
  const outcome = held.outcomeOf(approvals.waiting[0].approvalId);
  approvals.answer(undefined, answer);
  await outcome;
  expect(act).toHaveBeenCalledTimes(times);
});

test("another turn withdraws an action that waits, since it changes the work", async () => {
  const { approvals, record, journal, held, act, run } = setUp();
  await expect(run("edits")).rejects.toThrow("NOT done yet");
  const outcome = held.outcomeOf(approvals.waiting[0].approvalId);
  record.turns++;
  journal.changes.announce();
  await vi.waitFor(() => expect(approvals.waiting).toEqual([]));
  expect([await outcome, act.mock.calls]).toEqual([false, []]);
});
