import { expect, test } from "vitest";
import { loadFixture, read } from "../../test/support.ts";
import { DIALECTS } from "./table.ts";

const more = loadFixture("more-replies.jsonl");

test.each([...loadFixture("replies.jsonl"), ...loadFixture("template-replies.jsonl"), ...more])(
  "$id: $why",
  (sample) => {
    const whole = read(sample, [Infinity]);
    expect(whole.calls).toEqual(sample.calls);
    expect(whole.repairs.filter(({ kind }) => kind === "salvaged_call")).toHaveLength(sample.calls.length);
    for (const size of [1, 2, 3, 7]) expect(read(sample, [size])).toEqual(whole);
  },
);

test("no opener begins with another, which would hide it", () => {
  const openers = DIALECTS.flatMap((dialect) => dialect.openers);
  expect(openers.filter((long) => openers.some((short) => short !== long && long.startsWith(short)))).toEqual([]);
});

test.each(more.filter(({ calls }) => calls.length === 0))("$id has the right fault, or passes unchanged", (sample) => {
  const { fault, shown } = read(sample);
  expect(fault?.kind).toBe(sample.fault);
  if (!fault) expect(shown.text).toBe(sample.content);
});
