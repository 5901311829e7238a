import * as fc from "fast-check";
import { expect, test } from "vitest";
import { forAll, textOf } from "../../../../test/support/fuzz.ts";
import { clausesOf } from "./clauses.ts";
import { partsOf } from "./parts.ts";

const textsOf = (prompt) => partsOf(prompt).map(({ text }) => text);

test.each([
  ["Set a to 1 in x.ini and remove b from y.ini", ["Set a to 1 in x.ini", "remove b from y.ini"]],
  ["Set port to 80 and debug to false", ["Set port to 80", "Set debug to false"]],
  [
    "Bump it to 2.0. Also, please delete old.txt, oh and add c to d.md",
    ["Bump it to 2.0.", "delete old.txt", "add c to d.md"],
  ],
  [
    'Add "salt and pepper, then stir" to a.md and delete b.md',
    ['Add "salt and pepper, then stir" to a.md', "delete b.md"],
  ],
  ["Make these changes:\r\n1. Set a to 1\r\n2. b = 2\r\n3. c can go", ["Set a to 1", "set b to 2", "remove c"]],
  ["a) the port should be 80\nb) old.ini is dead, delete it", ["the port should be 80", "old.ini is dead, delete it"]],
  ["- set a to 1\n- set b to 2\n- keep the comments", ["set a to 1", "set b to 2\n- keep the comments"]],
  ["Set a to 1. We have no b.md, create one", ["Set a to 1.", "We have no b.md, create one"]],
  ["For the worker, set a to 1 and b to 2", ["For the worker, set a to 1", "For the worker, set b to 2"]],
  ["Under [db]:\n- set a to 1\n- remove b", ["Under [db], set a to 1", "Under [db], remove b"]],
  ["- [ ] set a to 1\n- [ ] remove b\n\n(No need to build.)", ["set a to 1", "remove b\n\n(No need to build.)"]],
  ["Create a.txt and fix the typo in the README", ["Create a.txt", "fix the typo in the README"]],
  ["Set a to 1 if it isn't already, and remove b", ["Set a to 1", "remove b"]],
])("%j has its parts", (prompt, texts) => {
  expect(textsOf(prompt)).toEqual(texts);
});

test.each([
  ["one order", "Set the port to 80, since 8080 is taken and that breaks the proxy."],
  ["one behaviour", "Make slug() trim its input, and replace spaces with dashes"],
  ["a new function's steps", "Add a function tidy(list) that copies the list and remove its duplicates"],
  ["an order made precise", "Fix the config. Set the port to 80."],
  ["the same object", "Create a.sh and make it executable"],
  ["a text to add", "Add this line to a.md: sweep up and remove the bins"],
  ["a list to add", "Add these items to a.md:\n- remove the bins\n- change the bulb"],
  ["a code block", "Set a to 1 and remove b:\n```\na = 0\n```"],
  ["a condition", "Set a to 1 in x.ini. If it is unused, delete b.js."],
  ["a condition at the end", "Set a to 1 in x.ini, and delete b.js if needed."],
  ["a ban", "Set a to 1. Do not rename b.js, remove c.js or delete d.js."],
  ["a list of bans", "Set a to 1. Don't do these:\n- remove b.js\n- delete c.js"],
  ["work for later", "I'll add a and remove b. Set c to 1."],
  ["work that is done", "I changed it to add a and remove b. Set c to 1."],
  ["a file that is off limits", "Don't touch b.ini. Set a to 1 and remove c."],
  ["a list that is partly done", "- [x] set a to 1\n- [ ] remove b\n- [ ] remove c"],
  ["an earlier order with another verb", "Merge old.txt into b.txt, then set a to 1 and remove c"],
  ["an earlier sentence that orders", "Back up a.ini. Set a to 1 and remove c"],
  ["a later order with another verb", "Set a to 1, remove b and restart the server"],
  ["a limit", "Only touch [test] in a.ini. Set a to 1 and remove b."],
  ["an order that is taken back", "1. Set a to 1\n2. Remove b\nSkip 2 for now."],
  ["an order for another day", "Set a to 1. After the release, remove b."],
  ["orders for two files", "In a.ini and b.ini, set a to 1 and remove b"],
  ["a list of facts", "It crashes:\n- node 20\n- port = 80"],
  ["too many", Array.from({ length: 9 }, (_, n) => `- set a${n} to 1`).join("\n")],
])("%s is not taken apart", (_kind, prompt) => {
  expect(partsOf(prompt)).toEqual([]);
});

test("a part that names no file gets those before it, the nearest first", () => {
  const parts = partsOf("Some work on a.ini. Set x to 1, set y to 2 in b.ini, remove its comment, and delete c.ini");
  expect(parts.map(({ files }) => files)).toEqual([["a.ini"], ["b.ini"], ["c.ini"]]);
  const listed = partsOf("In a.ini:\n- set x to 1\n- set y to 2 in b.ini\n- remove z too\n- delete c.ini");
  expect(listed.map(({ files }) => files)).toEqual([["a.ini"], ["b.ini"], ["b.ini", "a.ini"], ["c.ini"]]);
  expect(listed.map(({ refersBack }) => refersBack)).toEqual([false, false, true, false]);
});

test("a place at the end of a sentence holds for all its orders", () => {
  expect(partsOf("Set a to 1 and remove b in c.ini").map(({ files }) => files)).toEqual([["c.ini"], ["c.ini"]]);
});

const ORDERS = [
  "set alpha to 1 in a.ini",
  "remove beta from b.md",
  'add "x, and remove y" to c.txt',
  "delete d.log",
  "rename e.js to f.js",
];
const JOINTS = [" and ", ", then ", "; ", ". Also ", "\n", "\r\n- "];

test("plain orders come back as they were, however they are joined", () =>
  forAll(fc.tuple(fc.shuffledSubarray(ORDERS, { minLength: 2 }), fc.constantFrom(...JOINTS)), ([orders, joint]) => {
    expect(textsOf(orders.join(joint)).map((text) => text.replace(/\.$/, ""))).toEqual(orders);
  }));

test("cutting a prompt into clauses loses and adds nothing", () =>
  forAll(textOf(...ORDERS, ...JOINTS, "1. ", "`", '"', "(", ": "), (prompt) => {
    expect(
      clausesOf(prompt)
        .map(({ joint, text }) => joint + text)
        .join(""),
    ).toBe(prompt);
  }));
