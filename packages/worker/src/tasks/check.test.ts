import { expect, test } from "vitest";
import { relevantEnd } from "./check.ts";

test("a failure that a long summary follows is still told", () => {
  const output = `ok 1\nAssertionError: wanted 42\n${"covered: a.ts 100%\n".repeat(1000)}Exit`;
  const told = relevantEnd(output, 500);
  expect(told).toMatch(/^AssertionError: wanted 42\n\[…\][^]*Exit$/);
  expect(told.length).toBeLessThan(520);
});
