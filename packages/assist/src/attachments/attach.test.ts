import { expect, test } from "vitest";
import { projectOf } from "../../test/files.ts";
import { attachFiles } from "./attach.ts";

const TEXTS = {
  "README.md": "A shop.\n",
  "src/cart.js": "const total = 1;\n",
  notes: "Buy milk.\n",
  "shot.png": "",
  "big.txt": "word\n".repeat(9000),
  ".env": "KEY=1",
};

function attach(prompt, options = {}, texts = TEXTS) {
  const files = projectOf(texts, [".env"]);
  const usual = { contextWindow: 8192, isSmallModel: false, isFirstTurn: true, uses: () => true, isKnown: () => false };
  return { ...attachFiles(prompt, files, { ...usual, ...options }), shown: files.shown };
}

test("a file that is named without its folder comes along, beside the map, and counts as read", () => {
  const { text, shown } = attach("What does cart.js do?");
  expect(text).toContain("The project's files: README.md, src/cart.js");
  expect(text).toContain("src/cart.js:\n```js\nconst total = 1;\n```");
  expect(shown).toEqual(["src/cart.js"]);
});

test("@ attaches any file or picture, and says which it could not", () => {
  const { shown, images, notices } = attach("See @notes, @shot.png, @gone.md, @big.txt, @.env and @types/node");
  expect([shown, images]).toEqual([["notes"], ["shot.png"]]);
  expect(notices.map((notice) => notice.split(" ")[0])).toEqual(["gone.md", "big.txt", ".env"]);
});

test.each([
  ["a greeting", "Say hello.", {}],
  ["pasted text", "Go\n````\n```\n@README.md and cart.js\n````", {}],
  ["a file that the model has", "Fix cart.js", { isFirstTurn: false, isKnown: () => true }],
  ["levers that are off", "Fix cart.js now", { uses: () => false }],
])("%s brings nothing along", (_name, prompt, options) => expect(attach(prompt, options).text).toBe(""));

test("a small model gets the files that share the prompt's words, and of a long one a part that does not count as read", () => {
  expect(attach("The total is wrong", { isSmallModel: true }).shown).toEqual(["src/cart.js"]);
  const long = { "a.ini": `${"filler = 1\n".repeat(500)}timeout = 30\n` };
  const { text, shown } = attach("Raise the timeout in a.ini", { isSmallModel: true }, long);
  expect([text.length < 300, text.includes("timeout = 30"), shown]).toEqual([true, true, []]);
});

test("a large project's map is short, and an odd name stays one name", () => {
  const many = Object.fromEntries(Array.from({ length: 100 }, (_, index) => [`src/${index}.js`, ""]));
  expect(attach("Add a verbose flag", {}, { "a,\nb": "", ...many }).text).toMatch(
    /top folder: src\/ \(100 files\), "a,\\nb"$/,
  );
});
