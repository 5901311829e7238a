import { applyPatch } from "diff";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { unifiedDiff } from "./unified-diff.ts";

const numbered = (word) => Array.from({ length: 50_000 }, (_, index) => `${word} ${index}\n`).join("");

test("applying the diff gives the new text", async () => {
  const text = fc.array(fc.constantFrom("a\n", "b\n", "\n", "-c\n"), { maxLength: 30 }).map((lines) => lines.join(""));
  await fc.assert(
    fc.property(text, text, text, text, (head, old, now, tail) => {
      const [before, after] = [head + old + tail, head + now + tail];
      expect(applyPatch(before, unifiedDiff("a", before, after))).toBe(after);
    }),
    { seed: 4 },
  );
});

test("a small change deep in a huge file keeps its line numbers", () => {
  const before = numbered("line");
  expect(unifiedDiff("a", before, before.replace("line 40000\n", "new\n"))).toContain("@@ -39998,7 +39998,7 @@");
});

test("the rewrite of a huge file is cut short", () => {
  const lines = unifiedDiff("a", numbered("old"), numbered("new")).trimEnd().split("\n");
  expect(lines.length).toBeLessThan(500);
  expect(lines.at(-1)).toMatch(/more lines$/);
});
