import { setImmediate } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { Lifetime } from "./lifetime.ts";

test("a worker that is stopped during an undo finishes it first, and begins no other", async () => {
  const leave = vi.fn();
  const lifetime = new Lifetime({ turnsRunning: () => 0, isNeeded: () => false, idleMs: () => 1000, leave });
  const undo = Promise.withResolvers();
  const finished = lifetime.finishing(() => undo.promise);
  lifetime.stop();
  const another = vi.fn();
  await expect(lifetime.finishing(another)).rejects.toThrow("is stopping");
  await setImmediate();
  expect([leave.mock.calls, another.mock.calls]).toEqual([[], []]);

  undo.resolve("undone");
  expect(await finished).toBe("undone");
  await setImmediate();
  expect(leave.mock.calls).toEqual([["stopped", undefined]]);
});
