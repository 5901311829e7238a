import * as fc from "fast-check";
import { expect, test } from "vitest";
import { floodsOf, forAll, textOf } from "../../../test/support/fuzz.ts";
import { testLoss } from "./evidence/test-files.ts";
import { readReport } from "./reading/report.ts";
import { readRequest } from "./reading/request.ts";

const WORDS = [
  "Create ",
  "delete ",
  "I updated ",
  "a.js",
  "b/c.txt",
  " and ",
  ", ",
  " to ",
  "tests ",
  "Elimina ",
  "把",
  "删除",
  "を作成して",
  "not ",
  ". ",
  "\n",
  "`",
  "- [ ] ",
  "/",
  " ",
];

test("every file that a prompt is taken to ask for stands in it", () =>
  forAll(textOf(...WORDS), (prompt) => {
    const { created, deleted, edited } = readRequest(prompt).files;
    for (const name of [...created, ...deleted, ...edited]) expect(prompt).toContain(name);
    expect(created.filter((name) => deleted.includes(name))).toEqual([]);
  }));

test("nothing inside a code block is read as the model's own claim", () =>
  forAll(textOf(...WORDS.filter((word) => word !== "`")), (text) => {
    expect(readReport(`\`\`\`\n${text}\n\`\`\``)).toMatchObject({
      claim: "none",
      claimedFiles: [],
      openItems: undefined,
    });
  }));

test("a test file that only grows or moves has lost nothing", () =>
  forAll(fc.tuple(textOf("test(", "assert.ok(x);", "\n", "// ", "it.skip("), fc.boolean()), ([text, moves]) => {
    const grown = [{ name: "a", before: text, after: `${text}\ntest('b', () => assert.ok(b));` }];
    const moved = [
      { name: "a", before: text, after: "" },
      { name: "b", before: "", after: text },
    ];
    expect(testLoss(moves ? moved : grown)).toBeUndefined();
  }));

test.each([...WORDS, "/*", '"', "assert", "= require("])("a flood of %j is read in linear time", (word) => {
  const [flood] = floodsOf(word);
  expect(readRequest(flood).forbidsChange).toBe(false);
  expect(readReport(flood).givesUp).toBeUndefined();
  expect(testLoss([{ name: "a", before: "", after: flood }])).toBeUndefined();
});
