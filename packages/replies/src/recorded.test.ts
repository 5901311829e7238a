import { expect, test } from "vitest";
import { loadFixture, read } from "../test/support.ts";
import { CLAIMED_WORK, SHOWN_WORK } from "./faults.ts";
import { readOrder, shirking } from "./index.ts";

test.each(loadFixture("recorded.jsonl"))("$id: $prompt", (sample) => {
  const { calls, fault } = read(sample);
  expect(calls).toEqual(sample.calls);
  expect(fault?.kind).toBe(sample.fault);
  expect(fault?.nudge ?? "").toContain(sample.told ?? "");
  if (fault || calls.length > 0) return;
  expect(readOrder(sample.prompt) && shirking(sample.content)).toBe(
    { claimed: CLAIMED_WORK, shown: SHOWN_WORK }[sample.shirks],
  );
});
