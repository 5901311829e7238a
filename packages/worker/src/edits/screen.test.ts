import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { guardIn } from "../../../../test/support/guard.ts";
import { objectTo } from "./screen.ts";

const NOTES = "alpha one\nbeta two\ngamma three\ndelta four\n";
const FENCED = "```js\nrun();\n```\n";
const FAILS = { agent: () => ({ ok: false, output: "Permission denied." }) };

let root, turn;
const newTurn = (options) => guardIn(root, { warm() {}, check: async () => [] }, options);
beforeEach(() => {
  root = realpathSync(mkdtempSync(join(tmpdir(), "aos-screen-")));
  turn = newTurn();
  turn.save("src/total.mjs", NOTES);
});
afterEach(() => rmSync(root, { recursive: true }));

const change = (path, more, patch?) => ({ kind: "edit", changes: [{ path: turn.at(path), ...more }], patch });
const unresolved = () => turn.guard.unresolved().map(({ file }) => file);

test.each([
  ["a write", { content: "new" }, "none", "unseen"],
  ["a write", { content: "new" }, "outdated", "outdated"],
  ["a write", { content: "new" }, "whole", undefined],
  ["a move", { movedFrom: "/b" }, "none", "unseen"],
  ["a deletion", {}, "none", undefined],
  ["an edit", { edits: [] }, "outdated", undefined],
])("%s (%j) over a binary file that is known as %j meets %j", (_, given, kind, expected) => {
  const file = { kind: "bytes", bytes: Buffer.from("\0") };
  expect(objectTo({ path: "/a", ...given }, file, { kind }, "")?.kind).toBe(expected);
});

test.each([
  [{ content: "café" }, "whole", "new_encoding"],
  [{ content: "café" }, "outdated", "outdated"],
  [{}, "whole", undefined],
])("%j over a Latin-1 file that is known as %j meets %j", (given, kind, expected) => {
  const file = { kind: "text", bytes: Buffer.from("thé", "latin1"), text: "th\uFFFD" };
  expect(objectTo({ path: "/a", ...given }, file, { kind }, "")?.kind).toBe(expected);
});

test("a command's HTML entities are decoded", async () => {
  const { action } = await turn.start({ kind: "shell", command: "cd src &amp;&amp; ls" });
  expect(action.command).toBe("cd src && ls");
});

test("a file is never deleted or moved on a guess, but a patch's edit may find its file", async () => {
  const pathFor = async (more) =>
    (await newTurn().start(change("'src/total.mjs'", more, "patch"))).action.changes[0].path;
  const edits = [{ oldText: "alpha one", newText: "omega" }];
  expect(await pathFor({})).toBe(turn.at("'src/total.mjs'"));
  expect(await pathFor({ edits, movedFrom: turn.at("a") })).toBe(turn.at("'src/total.mjs'"));
  expect(await pathFor({ edits })).toBe(turn.at("src/total.mjs"));
  expect(await pathFor({ content: NOTES })).toBe(turn.at("src/total.mjs"));
});

test("a made-up folder is not guessed at where two files have the name", async () => {
  turn.save("lib/total.mjs", NOTES);
  expect((await turn.start({ kind: "read", path: "/path/to/total.mjs" })).refusal).toContain("lib/total.mjs");
});

test("a file whose real name looks wrapped is taken as it is", async () => {
  turn.save("src/'total.mjs'", "quoted\n");
  expect(await turn.read("src/'total.mjs'")).toMatchObject({ action: { path: turn.at("src/'total.mjs'") } });
});

test("a write into a made-up folder is refused", async () => {
  expect((await turn.start(change("/no-such-root/a/new.txt", { content: "new" }))).refusal).toContain(turn.project);
});

test.each(["total.mjs", "src/to tal.mjs"])("a new file %s that the user named is no twin", async (name) => {
  expect((await newTurn({ prompt: `Create ${name}.` }).write(name, "new\n")).refusal).toBeUndefined();
});

test("a mended write is mended again in the same reply, and after it has failed", async () => {
  await turn.write("a.js", FENCED);
  await turn.write("a.js", FENCED, { sameReply: true });
  await turn.write("b.js", FENCED, FAILS);
  await turn.write("b.js", FENCED);
  expect([turn.text("a.js"), turn.text("b.js")]).toEqual(["run();\n", "run();\n"]);
});

test("a read or a failed edit in between does not stop the model from insisting on its write", async () => {
  await turn.write("a.js", FENCED);
  await turn.read("a.js");
  await turn.edit("a.js", "absent", "other");
  await turn.write("a.js", FENCED);
  expect(turn.text("a.js")).toBe(FENCED);
});

test("a file that the session made, or read and then edited, may be rewritten", async () => {
  await turn.write("new.txt", NOTES);
  await turn.read("src/total.mjs");
  await turn.edit("src/total.mjs", "alpha", "omega");
  await turn.read("src/total.mjs", { agent: () => ({ ok: true, output: "1: omega one" }) });
  for (const name of ["new.txt", "src/total.mjs"]) expect((await turn.write(name, "x\n")).refusal).toBeUndefined();
});

test("a failed write is made good by the same content in another file, and by no other work there", async () => {
  await turn.write("locked.txt", "the text\n", FAILS);
  await turn.write("other.txt", "another text\n");
  await turn.edit("src/total.mjs", "alpha", "omega");
  expect(unresolved()).toEqual(["locked.txt"]);
  await turn.write("open.txt", "the text\n");
  expect(unresolved()).toEqual([]);
});

test("a failed write is not made good by a call that was sent before the model knew of it", async () => {
  await turn.write("locked.txt", "the text\n", FAILS);
  await turn.write("open.txt", "the text\n", { sameReply: true });
  expect(unresolved()).toEqual(["locked.txt"]);
});
