import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { guardIn } from "../../../../test/support/guard.ts";
import { EditLedger } from "./edit-ledger.ts";
import { readContent } from "./file-content.ts";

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
/** Pi makes none of a call's edits if one misses. */
const missWith = (other) => () => turn.run(turn.edits("a.js", ["const width = 1;", "const width = 50;"], other));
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
  [
    "a miss beside another edit, and the right edit alone",
    [missWith(["clear()", "fill()"]), edit("10", "50")],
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
  [
    "a miss, and the same edit of another file in that reply",
    [MISS, () => turn.write("c.js", "const width = 50;\n", { sameReply: true })],
    "missed",
    false,
  ],
  [
    "a miss, and another change that is already there",
    [MISS, edit("const height = 2;", "const height = 20;")],
    "missed",
    false,
  ],
  [
    "a miss, and a command that changes another line",
    [MISS, () => turn.save("a.js", SOURCE.replace("20", "50"))],
    "missed",
    false,
  ],
  ["a refused write, and another text in another file", [STUB, write("other();\n", "c.js")], "refused", false],
  ["a refused write, and a file of its name elsewhere", [STUB, write("other();\n", "x/y/a.js")], "refused", false],
  ["a miss, and then a refused write", [MISS, STUB], "refused", false],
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
  ["the right edit, without one beside it that changed nothing", [missWith(["clear()", "clear()"]), edit("10", "50")]],
  [
    "the right edit, without one beside it that was already there",
    [missWith(["const height = 2;", "const height = 20;"]), edit("10", "50")],
  ],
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
  ["an edit elsewhere, after one that changed nothing", [NO_OP, edit("30_000", "1", "b.js")]],
  [
    "an edit in the same reply as one that changed nothing",
    [NO_OP, () => turn.edit("a.js", "20", "50", { sameReply: true })],
  ],
  [
    "the missed change in the same reply",
    [MISS, () => turn.edit("a.js", "width = 10", "width = 50", { sameReply: true })],
  ],
  [
    "a miss of a change that is then found to be there",
    [edit("zzz", "canvas.clear();"), edit("canvas.wipe();", "canvas.clear();")],
  ],
  ["the text of a failed write under another name", [write("c();\n", "a.js/c.js"), write("c();\n", "d.js")]],
  ["a write to a path that works", [write("c();\n", "a.js/c.js"), write("c(1);\n", "c.js")]],
  ["a write to the real path of a twin", [write("new();\n", "a .js"), write("newer();\n")]],
])("nothing is owed after %s", async (_, steps) => {
  for (const step of steps) await step();
  expect(turn.guard.unresolved()).toEqual([]);
});

test("a miss is a repeat only with the same edit, on the same version of the same file", async () => {
  const target = (name, oldText) => ({ name, realPath: turn.at(name), change: { edits: [{ oldText, newText: "y" }] } });
  const now = () => readContent(turn.at("a.js"));
  const ledger = new EditLedger();
  ledger.recordFailure("missed", target("a.js", "x"), now(), 1);
  const tries = [target("a.js", "x"), target("a.js", "z"), target("b.js", "x")];
  expect(tries.map((each) => ledger.isRepeat(each, now()))).toEqual([true, false, false]);
  turn.save("a.js", "changed();\n");
  expect(ledger.isRepeat(tries[0], now())).toBe(false);
});
