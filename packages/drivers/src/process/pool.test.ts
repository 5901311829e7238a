import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ProcessPool } from "./pool.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function member() {
  const { promise: exited, resolve } = Promise.withResolvers<void>();
  return { exited, end: vi.fn(async () => resolve()) };
}

test("an idle process ends after its time, and a busy one does not", () => {
  const pool = new ProcessPool(() => 1000);
  const [idle, busy] = [pool.start(member), pool.start(member)];
  for (const each of [idle, busy]) pool.release(each);
  pool.take(busy);
  vi.advanceTimersByTime(1000);
  expect([idle, busy].map(({ end }) => end.mock.calls.length)).toEqual([1, 0]);
});

test("the process that has waited longest makes room, and closing ends the rest", async () => {
  const pool = new ProcessPool(() => 1000);
  const members = [pool.start(member), pool.start(member), pool.start(member)];
  for (const each of members) pool.release(each);
  expect(pool.idle).toEqual(members.slice(1));
  expect(members[0].end).toHaveBeenCalled();
  await pool.close();
  expect(pool.members).toEqual([]);
  expect(() => pool.start(member)).toThrow("The worker is stopping.");
});

test("work for an idle process is dropped when that is taken or ended", () => {
  const pool = new ProcessPool(() => 1000);
  const act = vi.fn();
  for (const next of ["take", "end", undefined]) {
    const each = pool.start(member);
    pool.release(each);
    pool.whileIdle(each, 100, () => act(next));
    if (next) pool[next](each);
  }
  vi.advanceTimersByTime(100);
  expect(act.mock.calls).toEqual([[undefined]]);
});
