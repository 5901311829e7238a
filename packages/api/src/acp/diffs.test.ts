import { createPatch, FILE_HEADERS_ONLY } from "diff";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readHunks } from "./diffs.ts";

const file = fc
  .array(fc.constantFrom("a", "b", "", "-- c", "++ d", "@@ -1 +1 @@", " e"), { maxLength: 40 })
  .map((lines) => lines.map((line) => `${line}\n`).join(""));

test("each hunk's texts are parts of the file before and after, at the line that it names", async () => {
  const property = fc.property(file, file, (before, after) => {
    const patch = createPatch("src/a b.ts", before, after, undefined, undefined, {
      context: 3,
      headerOptions: FILE_HEADERS_ONLY,
    });
    const hunks = readHunks(patch, "/project");
    expect(hunks.length > 0).toBe(before !== after);
    for (const { diff, location } of hunks) {
      expect(diff.path).toBe("/project/src/a b.ts");
      expect(diff.oldText === null).toBe(before === "");
      expect(before).toContain(diff.oldText ?? "");
      const fromLine = after.split("\n").slice(Math.max(0, location.line! - 4));
      expect(fromLine.join("\n")).toContain(diff.newText);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each(["--- a\n+++ a\n@@ -1,3 +1,3 @@\n-x\n… 5 more lines\n", "*** Begin Patch\n*** Delete File: a", "-x\n+y\n"])(
  "%j gives no hunk, so that it is shown as it is",
  (text) => expect(readHunks(text, "/project")).toEqual([]),
);

const HUNK = "--- a\n+++ a\n@@ -1,1 +1,1 @@\n-x\n+y\n";

test.each([
  `${HUNK}\n*** Begin Patch\n*** Delete File: b\n*** End Patch`,
  `*** Begin Patch\n*** Delete File: b\n*** End Patch\n${HUNK}`,
  `-too long\n+to compare\n${HUNK}`,
  `--- empty\n+++ empty\n\n${HUNK}`,
])("%j gives no hunk, since hunks would hide a part of it", (text) => expect(readHunks(text, "/project")).toEqual([]));

test("several files, and a last line without its end, still give hunks", () => {
  expect(readHunks(`${HUNK}\\ No newline at end of file\n\n${HUNK}${HUNK}`, "/project")).toHaveLength(3);
});
