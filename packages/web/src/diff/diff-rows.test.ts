import { expect, test } from "vitest";
import { forAll, textOf } from "../../../../test/support/fuzz.ts";
import { diffRows } from "./diff-rows.ts";

const rows = (...lines) => diffRows(`${lines.join("\n")}\n`).map(({ kind, line, text }) => [kind, line, text]);

test("numbers each line on its own side", () => {
  expect(rows("--- a.ts", "+++ a.ts", "@@ -4,2 +7,2 @@", " same", "-old", "+new")).toEqual([
    ["file", undefined, "a.ts"],
    ["hunk", undefined, "@@ -4,2 +7,2 @@"],
    ["context", 7, "same"],
    ["removed", 5, "old"],
    ["added", 8, "new"],
  ]);
});

test("changed lines that look like headers stay changed lines", () => {
  expect(rows("@@ -1 +1 @@", "--- a comment", "+++ counter", "@@ -9 +9 @@").slice(1, 3)).toEqual([
    ["removed", 1, "-- a comment"],
    ["added", 1, "++ counter"],
  ]);
});

test("finds the next file after a diff that was cut short", () => {
  const kinds = rows("@@ -0,0 +1,900 @@", "+one", "… 899 more lines", "--- b", "+++ /dev/null", "@@ -1 +0,0 @@", "-x");
  expect(kinds.slice(2, 4)).toEqual([
    ["note", undefined, "… 899 more lines"],
    ["file", undefined, "b"],
  ]);
});

test("shows every line of a patch in another format", () => {
  expect(rows("*** Update File: a", "@@", "--- x", "+++ y", "*** End Patch").map(([kind]) => kind)).toEqual([
    "note",
    "note",
    "removed",
    "added",
    "note",
  ]);
});

test("no changed line of any text is left out", async () => {
  await forAll(textOf("--- a\n", "+++ a\n", "@@ -1,2 +1 @@\n", "+", "-", " ", "\\", "\r\n", "\n"), (diff) => {
    const shown = diffRows(diff);
    const headers = shown.filter(({ kind }) => kind === "file").length;
    expect(shown.length + headers).toBe(diff.replace(/\n$/, "").split("\n").length);
  });
});
