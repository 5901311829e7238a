import { expect, test } from "vitest";
import { floodsOf, forAll, textOf } from "../../../../test/support/fuzz.ts";
import { readAgentError } from "./agent-errors.ts";

const TOKENS = ["Failed to find expected lines in ", "edits[", "1", "Found ", "Could not find "];

test("a patch's quote is read whole, also where it looks like another error", async () => {
  await forAll(textOf(...TOKENS, ":\n", "]"), (text) => {
    const error = `apply_patch verification failed: Error: Failed to find expected lines in /a.ts:\n${text}`;
    expect(readAgentError(error)).toEqual({ kind: "absent", index: 0, quote: { path: "/a.ts", text } });
  });
});

test("a flood of unfinished errors is none of them", () => {
  for (const text of floodsOf(...TOKENS)) expect(readAgentError(text)).toEqual({ kind: "other" });
});
