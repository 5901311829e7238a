import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Continuation } from "./continuation.ts";

function join(shown, pieces, separator = "") {
  const continuation = new Continuation(shown, separator);
  return shown + pieces.map((piece) => continuation.write(piece)).join("") + continuation.finish();
}

const CASES = [
  ["goes on", "I will cre", "ate it.", "I will create it."],
  ["goes on after a space", "I will", " create it.", "I will create it."],
  ["begins something new", "I will create", "Done.", "I will create\nDone."],
  ["goes on in code", "Call `get", "Name`.", "Call `getName`."],
  ["starts over", "I will cre", "I will create it.", "I will create it."],
  ["starts its line again", "Plan:\n1. Read the first fi", "1. Read the first file.", "Plan:\n1. Read the first file."],
  [
    "starts over and departs",
    "The plan is simple. I will rea",
    "The plan is simple. We write.",
    "The plan is simple. I will rea\nWe write.",
  ],
  ["starts alike by chance", "The file is here. ", "Then we go on.", "The file is here. Then we go on."],
  ["starts over and stops short", "The plan is simple. I will", "The plan is simple.", "The plan is simple. I will"],
];

test.each(CASES)("a model that %s, however its text is split", async (_, shown, text, whole) => {
  const property = fc.property(fc.uniqueArray(fc.nat(text.length)), (at) => {
    const cuts = at.toSorted((one, other) => one - other);
    expect(
      join(
        shown,
        [0, ...cuts].map((start, index) => text.slice(start, cuts[index])),
      ),
    ).toBe(whole);
  });
  await fc.assert(property, { seed: 1 });
});

test("a new passage is set apart, and one said again is not shown", () => {
  expect(join("Let me look:", ["It is done."], "\n\n")).toBe("Let me look:\n\nIt is done.");
  expect(join("Let me look:", ["Let me look:"], "\n\n")).toBe("Let me look:");
});

test("with nothing before it, text is unchanged", async () => {
  await fc.assert(
    fc.property(fc.array(fc.string()), (pieces) => join("", pieces) === pieces.join("")),
    { seed: 1 },
  );
});
