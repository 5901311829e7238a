import { expect, onTestFinished, test, vi } from "vitest";
import { Budget } from "./budget.ts";
import { SYSTEM_CLOCK } from "./clock.ts";

test("the time limit leaves out waits for the user, also those that overlap", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const halt = vi.fn();
  const budget = new Budget({ seconds: 10 }, halt);
  budget.startClock(SYSTEM_CLOCK);
  await vi.advanceTimersByTimeAsync(4000);
  for (const ms of [20_000, 60_000]) void budget.offTheClock(new Promise((resolve) => setTimeout(resolve, ms)));
  await vi.advanceTimersByTimeAsync(65_999);
  expect(halt).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(halt).toHaveBeenCalledExactlyOnceWith({ kind: "limit", limit: "seconds", amount: 10 });
});
