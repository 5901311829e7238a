import * as fc from "fast-check";
import { expect, test } from "vitest";
import { floodsOf, forAll, textOf } from "../../../../test/support/fuzz.ts";
import { unwrapPath } from "./spelling.ts";

const WRAPPERS = [
  ['"', '"'],
  ["`", "`"],
  ["**", "**"],
  ["[a](", ")"],
  ["<path>", "</path>"],
  [" ", " "],
];
const name = fc.constantFrom("a.ts", "my file.md", "[id].tsx", "(group)", "it's.txt", "näme", "__init__.py", "..");
const paths = fc.array(name, { minLength: 1, maxLength: 4 }).map((names) => names.join("/"));

test("a plain path comes out of any wrappers whole", () =>
  forAll(fc.tuple(paths, fc.shuffledSubarray(WRAPPERS, { maxLength: 3 })), ([path, wrappers]) => {
    const wrapped = wrappers.reduce((inner, [open, close]) => open + inner + close, path);
    expect(unwrapPath(wrapped)).toBe(path);
  }));

test("unwrapping never leaves an empty path, and a flood is left alone", async () => {
  const tokens = [...WRAPPERS.flat(), "/", "file:", "<|x|>"];
  await forAll(textOf(...tokens), (text) => expect(unwrapPath(text) === "").toBe(text === ""));
  for (const text of floodsOf(...tokens)) expect(unwrapPath(text) === text).toBe(true);
});
