import * as fc from "fast-check";
import { expect, test } from "vitest";
import { forAll, textOf } from "../../../../test/support/fuzz.ts";
import { keepFinalLine, keepLineEndings, plainText, requote, requoteLines } from "../index.ts";

test.each([
  ["a\r\nb\r\n", "a\nc\nd\n", "a\r\nc\r\nd\r\n"],
  ["\uFEFFa\n", "b\n", "\uFEFFb\n"],
  ["\uFEFFa\r\n", "\uFEFFb\r\n", "\uFEFFb\r\n"],
  ["\uFEFFa\n", "", ""],
  ["a\n", "b\r\n", "b\r\n"],
  ["a\r\nb\nc\r\nd", "a\nB\nB2\nc\nd", "a\r\nB\nB2\nc\r\nd"],
])("%j rewritten as %j becomes %j", (before, after, kept) => {
  expect(keepLineEndings(before, after)).toBe(kept);
});

test("in a file of mixed endings, a change to one line leaves all other bytes", async () => {
  const endings = fc.array(fc.constantFrom("\n", "\r\n"), { minLength: 1 });
  await forAll(fc.tuple(endings, fc.nat()), ([each, pick]) => {
    const before = each.map((ending, index) => `line ${index}.${ending}`).join("");
    const wanted = before.replace(`line ${pick % each.length}.`, "changed");
    expect(keepLineEndings(before, plainText(wanted))).toBe(wanted);
  });
});

test("a patch adds no line break after a last line that it leaves alone", () => {
  expect(keepFinalLine("a\nb", "A\nb\n")).toBe("A\nb");
  expect(keepFinalLine("a\nb", "a\nb\nc\n")).toBe("a\nb\nc\n");
});

test.each([
  ["it’s 5 ½ m² — “so”  \n", "it's 5", "it's 6", "it's 6 ½ m² — “so”  \n"],
  ["“a” first  \nsecond  \n", "first\nsecond", "first\nlast", "“a” first  \nlast  \n"],
  ["ﬁ x–y\u00A0z\n", "x-y", "w", "ﬁ w\u00A0z\n"],
])("in %j, the loose quote %j changes only what it names", (text, oldText, newText, wanted) => {
  const edit = requote({ oldText, newText }, text);
  expect(text.replace(edit.oldText, edit.newText)).toBe(wanted);
});

test.each([
  ["let counter = 0;\n", "let count "],
  ["  return x\ndef g():\n", "  return x\n  "],
])("in %j, the spaces at the end of %j are not dropped to make it fit", (text, oldText) => {
  expect(requote({ oldText, newText: "new " }, text).oldText).toBe(oldText);
});

test("a quote is respelled only to something that is in the file", async () => {
  const text = textOf("a", "b", " ", "\n", "’", "'", "ﬁ", "f", "i", "\u00A0");
  await forAll(fc.tuple(text, text), ([file, oldText]) => {
    const edit = requote({ oldText, newText: "" }, file);
    expect(edit.oldText === oldText || file.includes(edit.oldText)).toBe(true);
  });
});

test("a patch's context keeps the file's indentation", () => {
  expect(
    requoteLines({ oldText: "if (a) {\n  go();", newText: "if (a) {\n\t\tstop();" }, "\tif (a) { \n\t\tgo();\n"),
  ).toEqual({
    oldText: "\tif (a) { \n\t\tgo();",
    newText: "\tif (a) { \n\t\tstop();",
  });
});
