import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { locateExisting, locateWritten } from "./locate.ts";

const CART = "first();\nsecond();\nthird();\nfourth();\n";
const root = mkdtempSync(join(tmpdir(), "aos-locate-"));
const project = join(root, "shop");
const at = (name) => resolve(project, name);
const sixOf = (name) => [1, 2, 3, 4, 5, 6].map((n) => `p${n}/${name}`);
for (const name of [
  "src/cart.js",
  "src/index.js",
  "src/tax.js",
  "lib/tax.js",
  "My Notes.md",
  "'odd'",
  ...sixOf("many.js"),
]) {
  mkdirSync(dirname(at(name)), { recursive: true });
  writeFileSync(at(name), CART);
}
afterAll(() => rmSync(root, { recursive: true }));

const existing = (given, prompt = "") => locateExisting(at(given), { project, prompt });
const written = (given, content, prompt = "") => locateWritten(at(given), content, { project, prompt });

test.each([
  ["'odd'", "'odd'"],
  ['"src/cart.js"', "src/cart.js"],
  ["@src/cart.js:12", "src/cart.js"],
  ["mynotes.md", "My Notes.md"],
  [`${project.slice(1)}/src/cart.js`, "src/cart.js"],
  ["path/to/src/tax.js", "src/tax.js"],
  ["/path/to/cart.js", "src/cart.js"],
  ["/made-up/shop/lib/tax.js", "lib/tax.js"],
  ["nowhere.js", "nowhere.js"],
])("%s is read as %s", async (given, real) => expect(await existing(given)).toEqual({ path: at(real) }));

test.each([
  ["cart.js", ["src/cart.js"]],
  ["/path/to/tax.js", ["lib/tax.js", "src/tax.js"]],
  ["/path/to/nowhere.js", []],
  ["many.js", sixOf("many.js").slice(0, 5)],
])("%s is not guessed at, and %j are offered", async (given, offered) => {
  expect(await existing(given)).toEqual({ path: at(given), objection: { kind: "no_such_file", offered, project } });
});

test.each([
  ["a name that differs by a space", "MyNotes.md", "new();", "", "My Notes.md"],
  ["the only file that is a folder away", "cart.js", "new();", "", "src/cart.js"],
  ["a named file whose text lies deeper", "cart.js", CART, "Edit cart.js", "src/cart.js"],
  ["a made-up folder", "source/cart.js", CART, "", "src/cart.js"],
  ["a common name with half of the lines", "index.js", "first();\nsecond();\n", "", "src/index.js"],
  ["a common name with fewer", "index.js", "first();\n", "", undefined],
  ["a spelling that the user gave", "MyNotes.md", "new();", "Create MyNotes.md", undefined],
  ["a named file with a text of its own", "cart.js", "new();", "Create cart.js", undefined],
  ["a path that the user gave in full", "source/cart.js", CART, "Copy it to source/cart.js", undefined],
  ["a name that two folders have", "tax.js", "new();", "", undefined],
  ["a file that exists", "src/tax.js", CART, "", undefined],
])("the twin of %s", (_name, given, content, prompt, real) => {
  expect(written(given, content, prompt)).toEqual({ path: at(given), objection: real && { kind: "twin", real } });
});

test.each([
  ["/path/to/new.js", "", "new.js", false],
  ["/made-up/shop/new.js", "", "new.js", false],
  ["/src/new.js", "", "src/new.js", false],
  ["/new.js", "Use a/b", "new.js", false],
  ["/made-up/new.js", "", "/made-up/new.js", true],
  ["/made-up/new.js", "Save it in /made-up", "/made-up/new.js", false],
  ["/new.js", "Create /new.js", "/new.js", false],
  ["../beside/shop/new.js", "", "../beside/shop/new.js", false],
])("a write to %s after %j goes to %s", (given, prompt, real, isRefused) => {
  const objection = isRefused ? { kind: "invented_folder", project } : undefined;
  expect(written(given, "new();", prompt)).toEqual({ path: at(real), objection });
});
