import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { guardIn } from "../../../../test/support/guard.ts";

const SOURCE = "const width = 10;\nconst height = 20;\n\nfunction draw(canvas) {\n  canvas.clear();\n}\n";

let root, turn;
beforeEach(async () => {
  root = mkdtempSync(join(tmpdir(), "aos-ledger-"));
  turn = guardIn(root, { warm() {}, check: async () => [] });
  turn.save("a.js", SOURCE);
  turn.save("b.js", "export const TIMEOUT_MS = 30_000;\n");
  await turn.read("a.js");
});
afterEach(() => rmSync(root, { recursive: true }));

const edit =
  (oldText, newText, name = "a.js") =>
  () =>
    turn.edit(name, oldText, newText);
const write =
  (content, name = "a.js") =>
  () =>
    turn.write(name, content);
const MISS = edit("const width = 1;", "const width = 50;");
const OTHER_LINE = edit("height = 20", "height = 50");
const NO_OP = edit("width", "width");
const STUB = write("const width = 50;\n// ... rest unchanged\n");

test.each([
  ["a miss", [MISS], "missed", false],
  ["a miss, and an edit of another line", [MISS, OTHER_LINE], "missed", true],
  ["an edit of another line, and a miss", [OTHER_LINE, MISS], "missed", true],
  ["a miss, and an unrelated edit elsewhere", [MISS, edit("30_000", "1", "b.js")], "missed", false],
  [
    "a miss that fits nowhere, and an edit in the same reply",
    [edit("zzz", "yyy"), () => turn.edit("a.js", "20", "50", { sameReply: true })],
    "missed",
    true,
  ],
  ["an edit that changes nothing", [NO_OP], "changed_nothing", false],
  ["a refused write", [STUB], "refused", false],
  [
    "a refused write, and an edit in the same reply",
    [STUB, () => turn.edit("a.js", "20", "50", { sameReply: true })],
    "refused",
    true,
  ],
  ["an empty old text", [edit("", "more();")], "refused", false],
])("%s stays unresolved", async (_, steps, kind, othersLanded) => {
  for (const step of steps) await step();
  expect(turn.guard.unresolved()).toEqual([{ kind, file: "a.js", othersLanded }]);
  expect(turn.guard.editsFailed).toEqual(["a.js"]);
});

test("a write that fails stays unresolved", async () => {
  await turn.write("a.js/c.js", "c();\n");
  expect(turn.guard.unresolved()).toEqual([{ kind: "failed", file: "a.js/c.js", othersLanded: false }]);
});

test.each([
  ["the right edit", [MISS, edit("width = 10", "width = 50")]],
  ["another change of that line", [MISS, edit("const width = 10;", "let width = size();")]],
  [
    "an addition with a better quote",
    [edit("const height = 2;", "const height = 2;\nlet depth;"), edit("20;", "20;\nlet z;")],
  ],
  ["any edit, if the miss fitted nowhere", [edit("zzz", "yyy"), OTHER_LINE]],
  ["a rewrite", [MISS, write("const width = 10;\n")]],
  ["a command", [MISS, () => turn.save("a.js", SOURCE.replace("10", "50"))]],
  ["the right edit elsewhere", [edit("timeout = 30", "timeout = 60"), edit("_MS = 30_000", "_MS = 60_000", "b.js")]],
  ["the edit at the right path", [edit("width = 10", "width = 50", "src/a.js"), edit("10", "50")]],
  ["a change that is already there", [edit("const width = 5;", "const width = 10;")]],
  ["a real edit, after one that changed nothing", [NO_OP, OTHER_LINE]],
  ["a real edit, before one that changed nothing", [OTHER_LINE, NO_OP]],
  ["an edit in place of a refused write", [STUB, edit("10", "50")]],
  ["a write to a path that works", [write("c();\n", "a.js/c.js"), write("c(1);\n", "c.js")]],
  ["a write to the real path of a twin", [write("new();\n", "a .js"), write("newer();\n")]],
])("nothing is owed after %s", async (_, steps) => {
  for (const step of steps) await step();
  expect(turn.guard.unresolved()).toEqual([]);
});
