import { expect, test, vi } from "vitest";
import { deferredRun } from "./runs.ts";

test("a message and an abort that come before the agent is ready reach it afterwards", async () => {
  const ready = Promise.withResolvers();
  const agent = { steer: vi.fn(() => true), abort: vi.fn() };
  const run = deferredRun(async ({ attach }) => {
    await ready.promise;
    attach(agent);
    return { kind: "settled" };
  });
  const steered = run.steer("Also this.");
  run.abort();
  ready.resolve();
  await run.finished;
  expect([await steered, agent.steer.mock.calls, agent.abort.mock.calls]).toEqual([true, [["Also this."]], [[]]]);
});

test("a run whose agent cannot start fails, and takes no message", async () => {
  const run = deferredRun(() => Promise.reject(new Error("No agent.")));
  expect([await run.steer("Hello?"), await run.finished]).toEqual([false, { kind: "failed", message: "No agent." }]);
});
