import { expect, test } from "vitest";
import { loadFixture, read } from "../test/support.ts";

test.each(loadFixture("recorded.jsonl"))("$id: $prompt", (sample) => {
  const { calls, fault } = read(sample);
  expect(calls).toEqual(sample.calls);
  expect(fault?.kind).toBe(sample.fault);
  expect(fault?.nudge ?? "").toContain(sample.told ?? "");
});
