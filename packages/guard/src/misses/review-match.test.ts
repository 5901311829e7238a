import { createPatch } from "diff";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { reviewMatch } from "./review-match.ts";

/** The review of an edit that OpenCode would carry out by turning `text` into `written`. */
const review = (text, oldText, newText, written, replaceAll = false) =>
  reviewMatch({ name: "a.js", text, edit: { oldText, newText, replaceAll }, diff: createPatch("a.js", text, written) })
    ?.message;

const block = (...inner) => `if (ok) {\n${inner.map((line) => `  ${line}\n`).join("")}}\n`;

test.each([
  ["another inner line", block("save(user);"), block("save(order);")],
  ["another operator", block("pay(price * qty);"), block("pay(price + tax);")],
  ["one of two inner lines", block("log();", "unrelated();"), block("log();", "save();")],
  ["a line that the quote leaves out", block("one();", "two();", "three();"), block("one();", "two();")],
])("refuses to overwrite a block with %s", (_, text, oldText) => {
  expect(review(text, oldText, "done();\n", "done();\n")).toMatch(/not in the file.*\n1: if \(ok\) \{/);
});

test("refuses a similar block when the quoted one is elsewhere", () => {
  const quoted = "if(ok){\nsave(order);\n}\n";
  expect(review(block("save(user);") + quoted, block("save(order);"), "", quoted)).toBeDefined();
});

test("refuses one of several equal places", () => {
  expect(review("  go();\n    go();\n", "go();", "stop();", "  go();\nstop();\n")).toContain("at lines 1, 2");
});

test("refuses replaceAll where it would expand dollar patterns, and only there", () => {
  expect(review("a\na\n", "a", "$$b", "$b\n$b\n", true)).toContain("without replaceAll");
  expect(review("a\na\n", "a", "$$b", "$$b\n$$b\n", true)).toBeUndefined();
});

test("says that a repeated edit is already there", () => {
  const text = block("wait(200);");
  expect(review(text, block("wait(100);"), text, text)).toContain("already there");
});

test.each([
  ["other indentation", block("save();"), "if (ok) {\n\tsave();\n}"],
  ["other spacing", "add(1,   2);\n", "add(1, 2);"],
  ["CRLF", block("save();"), "if (ok) {\r\n  save();\r\n}"],
  ["escaped line breaks and quotes", block('say("hi");'), 'if (ok) {\\n  say(\\"hi\\");\\n}'],
  ["a blank line left out", block("one();", "", "two();"), block("one();", "two();")],
  ["straight quotes for curly ones", block("say(“hi”);"), block('say("hi");')],
  ["part of a line, padded", "const a = add(1);\n", "  add(1) "],
])("passes a quote with %s", (_, text, oldText) => {
  expect(review(text, oldText, "done();", "done();\n")).toBeUndefined();
});

test("passes a whole line that is also part of a longer one", () => {
  expect(review("  go();\ncar.go();\n", "go();", "stop();", "stop();\ncar.go();\n")).toBeUndefined();
});

test("passes a block however it is indented, and refuses it once a line differs", async () => {
  const lines = fc.uniqueArray(fc.stringMatching(/^[a-z]{3}\(\);$/), { minLength: 5, maxLength: 40 });
  await fc.assert(
    fc.property(lines, fc.nat(), fc.constantFrom("", "\t", "    "), (all, at, indent) => {
      const start = at % (all.length - 2);
      const quoted = all.slice(start, start + 3).map((line) => indent + line);
      const text = all.map((line) => `  ${line}\n`);
      const judge = (quote) =>
        review(text.join(""), quote.join("\n"), "done();", text.toSpliced(start, 3, "done();\n").join(""));
      expect(judge(quoted)).toBeUndefined();
      expect(judge(quoted.with(1, "other();"))).toContain("not in the file");
    }),
    { seed: 3 },
  );
});

test("lets replaceAll take several places that differ from the quote in layout, and no others", () => {
  expect(review("go( a );\ngo( a );\n", "go(  a );", "stop();", "stop();\nstop();\n", true)).toBeUndefined();
  expect(review(block("save(user);"), block("save(order);"), "done();\n", "done();\n", true)).toBeDefined();
});
