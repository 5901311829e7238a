import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { forAll, textOf } from "../../../../test/support/fuzz.ts";
import { findLoss, isAllowedOnRepeat } from "../index.ts";

const LINES = Array.from({ length: 30 }, (_, n) => `step${n}();`);
const BEFORE = `${LINES.join("\n")}\n`;
const WHOLE = { kind: "whole" };

const write = (lines, known = WHOLE, prompt = "") =>
  findLoss({ path: "/a", content: `${lines.join("\n")}\n` }, BEFORE, known, prompt);

describe("a placeholder", () => {
  test.each([
    "// ... rest unchanged",
    "// ... existing code ...",
    "# (the other functions stay as they are)",
    "// ...",
    "  // Rest of the file remains the same",
    "// (remaining functions unchanged)",
    "// keep existing code",
    "// ... step1 to step28 ...",
    "// step1 through step28 remain unchanged",
    "...rest of the code",
    "// the other methods stay the same",
    "/* ... snip ... */",
    "/* unchanged */",
    "{/* existing component code */}",
    "# ... (other functions as before)",
    "# rest of the code here",
    "// Add the existing code",
    "[...more items...]",
    "-- remaining tables omitted for brevity",
    "<!-- rest of the page unchanged -->",
    "; … previous settings …",
    "% the rest is unchanged",
    "(* existing code *)",
    "REM ... rest of script",
    "[... rest of the document ...]",
    "[Rest of file unchanged]",
    "*(remaining entries unchanged)*",
    "... (28 more lines)",
    "pass  # existing implementation",
    "function f() { /* ... unchanged ... */ }",
    "// 其余代码保持不变",
    "// ... Rest bleibt unverändert",
  ])("%s is refused however often it comes", (line) => {
    const objection = write(["start();", line, LINES.at(-1)]);
    expect(objection).toMatchObject({ kind: "placeholder", line: line.trim() });
    expect(isAllowedOnRepeat(objection)).toBe(false);
  });

  test.each([
    "...",
    "  …",
    "The rest is unchanged.",
    "// ... drawing helpers ...",
    "// Drawing helpers unchanged",
    "// Clear existing items",
    "# cache the remaining lines",
    "## Remaining items",
  ])("%s may be meant, and yields to a repeat", (line) => {
    expect(write(["start();", line])).toMatchObject({ kind: "placeholder", isSure: false });
  });

  test("that the user dictated yields too", () => {
    const objection = write(["// ... rest unchanged"], WHOLE, "Make it say only `// ... rest unchanged`.");
    expect(isAllowedOnRepeat(objection)).toBe(true);
  });

  test("is found where new code outweighs what it stands for", () => {
    const added = Array.from({ length: 40 }, (_, n) => `added${n}();`);
    expect(write(["// ... existing code ...", ...added])).toMatchObject({ kind: "placeholder", isSure: true });
  });

  test("is found in an edit", () => {
    const edits = [{ oldText: LINES.slice(0, 6).join("\n"), newText: "start();\n// ... as before" }];
    expect(findLoss({ path: "/a", edits }, BEFORE, WHOLE, "")).toMatchObject({ kind: "placeholder", lostLines: 5 });
  });

  test.each([
    "...rest,",
    "...others",
    "[...existingItems, newItem],",
    "(...args)",
    "// Loading...",
    "...(existing ?? {}),",
    "// Explicit encodings return the original response promise unchanged.",
    "// The rest of the bytes are padding.",
    "# Existing users",
    'say("more...");',
  ])("%s is none, even in a much shorter file", (line) => expect(write(["start();", line])).toBeUndefined());

  test("is harmless where nothing is lost", () => {
    expect(write([...LINES, "// ... rest unchanged"])).toBeUndefined();
    expect(write(["// ... existing code ...", ...LINES.with(9, "other();").slice(0, 20)])).toBeUndefined();
  });
});

test.each([
  "[Showing lines 1-2 of 30. Use offset=3 to continue.]",
  "[28 more lines in file. Use offset=3 to continue.]",
  "(Output capped at 50 KB. Showing lines 1-2. Use offset=3 to continue.)",
  "(The rest does not fit. Use offset=3 to continue.)",
])("the footer %s is refused", (line) => {
  expect(write([...LINES.slice(0, 2), "", line])).toEqual({ kind: "read_footer", line });
});

test.each([
  ["nothing", [" "], WHOLE, "emptied"],
  ["an honest shorter text", ["loop();"], WHOLE, undefined],
  ["another text, unseen", ["loop();"], { kind: "none" }, "unseen"],
  ["all its lines and more, unseen", [...LINES, "end();"], { kind: "none" }, undefined],
  ["the part that was read", LINES.slice(0, 5), { kind: "part", lines: new Set(LINES.slice(0, 5)) }, "unread_part"],
  ["all but the part that was read", LINES.slice(5), { kind: "part", lines: new Set(LINES.slice(0, 5)) }, undefined],
  ["more lines, after it changed", [...LINES, "end();"], { kind: "outdated" }, "outdated"],
  ["the same text, after it changed", LINES, { kind: "outdated" }, undefined],
])("a file replaced with %s", (_, lines, known, kind) => {
  expect(write(lines, known)?.kind).toBe(kind);
});

test.each([
  ["Fix the third step", LINES.slice(0, 5), "fragment"],
  ["Keep only the first steps", LINES.slice(0, 5), undefined],
  ["Fix the third step", LINES.slice(0, 20), undefined],
])("asked to %j, a model that has seen the file writes a part of it", (prompt, lines, kind) => {
  expect(findLoss({ content: lines.join("\n") }, LINES.join("\n"), WHOLE, prompt)?.kind).toBe(kind);
});

test("a write that only adds lines is never taken to lose any", async () => {
  const line = textOf("//", "...", " rest", " unchanged", "#", "}", "step1();").map((text) =>
    text.replaceAll("\n", ""),
  );
  await forAll(fc.array(fc.tuple(fc.nat(30), line)), (insertions) => {
    const lines = insertions.reduce((all, [at, text]) => all.toSpliced(at, 0, text), LINES);
    expect(write(lines, { kind: "none" })).toBeUndefined();
  });
});

const FOOTER = "[Showing lines 1-2 of 30. Use offset=3 to continue.]";
const edit = (oldText, newText, replaceAll?) => ({ edits: [{ oldText, newText, replaceAll }] });

test.each([
  ["an edit with no old text", edit("", "new"), BEFORE, "whole", "empty_old_text"],
  ["the same in a blank file", edit("", "new"), "\n", "none", undefined],
  ["an edit of a file that has changed", edit("step1();", "go();"), BEFORE, "outdated", undefined],
  ["an edit of a file that was never read", edit("step1();", "go();"), BEFORE, "none", undefined],
  ["an edit that empties a long file", edit(BEFORE, ""), BEFORE, "whole", "emptied"],
  ["the same with replaceAll", edit("a\n", "", true), "a\na\na\na\n", "whole", "emptied"],
  ["the same with a quote that is not unique", edit("a\n", ""), "a\na\na\na\n", "whole", undefined],
  ["an edit that empties a short file", edit("a\n", ""), "a\n", "whole", undefined],
  ["a write that empties a short file", { content: "" }, "a\n", "whole", "emptied"],
  ["a move over a file that was never read", { movedFrom: "/b" }, BEFORE, "none", "unseen"],
  ["a move over a file that was read", { movedFrom: "/b" }, BEFORE, "whole", undefined],
  ["a deletion", {}, BEFORE, "none", undefined],
  ["a read's footer that is new", { content: `a\n${FOOTER}\n` }, "b\n", "whole", "read_footer"],
  ["a read's footer that the file had", { content: `a\n${FOOTER}\n` }, `b\n${FOOTER}\n`, "whole", undefined],
  ["a read's footer that the user gave", { content: `a\n${FOOTER}\n` }, "b\n", "whole", undefined, `Add ${FOOTER}`],
])("the objection to %s", (_, change, before, kind, expected, prompt = "") => {
  expect(findLoss({ path: "/a", ...change }, before, { kind }, prompt)?.kind).toBe(expected);
});
