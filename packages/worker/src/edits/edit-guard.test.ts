import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createPatch } from "diff";
import { afterAll, afterEach, beforeEach, describe, expect, test } from "vitest";
import { guardIn, SAVED } from "../../../../test/support/guard.ts";
import { SyntaxChecker } from "./index.ts";

const ASSETS = join(import.meta.dirname, "../../../cli/dist");
const SOURCE = "let count = 0;\nrun(count);\n";

const checker = new SyntaxChecker(ASSETS);
let root, turn;
beforeEach(async () => {
  root = mkdtempSync(join(tmpdir(), "aos-edits-"));
  turn = guardIn(root, checker);
  turn.save("a.ts", SOURCE);
  await turn.read("a.ts");
});
afterEach(() => rmSync(root, { recursive: true }));
afterAll(() => checker.close());

const write = (name, content) => turn.write(name, content);
const patch = (...changes) => ({ kind: "edit", patch: "", changes });

describe("an edit that lands", () => {
  test("keeps the agent's words when the file is sound", async () => {
    const { output, diff } = await write("a.ts", "let count = 1;\nrun(count);\n");
    expect(output).toBeUndefined();
    expect(diff).toContain("+let count = 1;");
  });

  test.each([
    ["b.ts", "\uFEFFf((1);\r\n", "b.ts:1:6"],
    ["a.json", "[1\r\n2]", "a.json:2:1"],
    ["a.py", "a = 1\r\n  b = 2\r\n", "a.py:2:3"],
  ])("has the new errors of %s appended", async (name, text, place) => {
    const { output, problems } = await write(name, text);
    expect(problems).toEqual([expect.stringContaining(place)]);
    expect(output).toMatch(new RegExp(`^Saved\\.\n[^]*${place}`));
  });

  test("is not checked in a binary or huge file", async () => {
    expect((await write("b.ts", "(\0")).problems).toBeUndefined();
    expect((await write("c.ts", `(${" ".repeat(2_000_000)}`)).problems).toBeUndefined();
  });

  test("never waits on a pipe", async () => {
    execFileSync("mkfifo", [turn.at("pipe.ts")]);
    expect((await turn.edit("pipe.ts", "a", "b", { agent: () => SAVED })).output).toBeUndefined();
  });

  test("is checked in each file of a patch", async () => {
    const { finish } = await turn.start(patch({ path: turn.at("a.ts") }, { path: turn.at("b.ts"), content: "(" }));
    rmSync(turn.at("a.ts"));
    turn.save("b.ts", "(");
    const { diff, problems } = await finish();
    expect(diff).toMatch(/-run\(count\);[^]*\+\(/);
    expect(problems).toEqual([expect.stringContaining("b.ts:1:2")]);
  });
});

describe("an edit that reports no success", () => {
  const MINE = `// Mine.\n${SOURCE}`;

  test.each([
    ["the user's save", "run", MINE, true],
    ["its change", "run", SOURCE.replace("run", "stop"), false],
    ["the start of its change", "run", "let count = 0;\nst", false],
    ["the user's save, where its quote misses", "walk", MINE, true],
    ["its change, where only the agent could match it", "walk", SOURCE.replace("run", "stop"), false],
  ])("is told from the user's work when the file holds %s", async (_, oldText, left, wroteNothing) => {
    const { callId } = await turn.start(turn.edits("a.ts", [oldText, "stop"]));
    turn.save("a.ts", left);
    expect(turn.guard.wroteNothing(callId)).toBe(wroteNothing);
  });

  test("counts if it is a patch, unless that was declined or refused", async () => {
    const { callId } = await turn.start(patch(...turn.edits("a.ts", ["run", "stop"]).changes));
    turn.save("a.ts", MINE);
    expect(turn.guard.wroteNothing(callId, "EACCES: permission denied")).toBe(false);
    expect(turn.guard.wroteNothing(callId, "The user rejected permission to use this specific tool call.")).toBe(true);
    expect(turn.guard.wroteNothing(callId, turn.guard.review(callId, ""))).toBe(true);
  });
});

describe("an edit that fails", () => {
  const miss = async (quote) => (await turn.edit("a.ts", quote, "stop();")).output;

  test("is explained, and called the same edit when it comes again", async () => {
    expect(await miss("run(total);")).toMatch(/^a\.ts was not changed[^]*2: run\(count\);/);
    expect(await miss("run(other);")).not.toContain("same edit");
    expect(await miss("run(total);")).toContain("same edit");
  });

  test("keeps the agent's words when it is no miss", async () => {
    const agent = () => ({ ok: false, output: "Could not edit file: a.ts. EACCES." });
    expect((await turn.edit("a.ts", "run", "go", { agent })).output).toBeUndefined();
  });

  test("in a patch is laid to the file that missed", async () => {
    turn.save("b.ts", "b();\n");
    const changes = [
      ...turn.edits("b.ts", ["b();", "c();"]).changes,
      ...turn.edits("a.ts", ["run(total);", ""]).changes,
    ];
    const agent = () => ({ ok: false, output: `Failed to find expected lines in ${turn.at("a.ts")}:\nrun(total);` });
    const { output } = await turn.run(patch(...changes), { agent });
    expect(output).toContain("2: run(count);");
    expect(output).not.toContain("b.ts");
  });

  test("in review, because a file was saved meanwhile, is still owed", async () => {
    const { callId, finish } = await turn.start(turn.edits("a.ts", ["run", "stop"]));
    const review = () => turn.guard.review(callId, createPatch("a.ts", SOURCE, SOURCE.replace("run", "stop")));
    expect(review()).toBeUndefined();
    turn.save("a.ts", `// Mine.\n${SOURCE}`);
    expect(review()).toContain("has changed");
    await finish({ ok: false, output: review() });
    expect(turn.guard.unresolved()).toMatchObject([{ file: "a.ts" }]);
  });

  test("in review keeps its refusal", async () => {
    const { callId, finish } = await turn.start(turn.edits("a.ts", ["let count = 0;\nrun(total);", "stop();"]));
    const refusal = turn.guard.review(callId, createPatch("a.ts", SOURCE, "stop();\n"));
    expect(refusal).toContain("2: run(count);");
    expect(await finish({ ok: false, output: "The user rejected it." })).toEqual({ output: refusal });
    expect(turn.guard.editsFailed).toEqual(["a.ts"]);
  });
});

describe("the project's typescript", () => {
  const install = (code) => turn.save("node_modules/typescript/index.js", code);

  test("is loaded only while that is allowed", async () => {
    const marker = turn.at("loaded");
    install(`require("node:fs").writeFileSync(${JSON.stringify(marker)}, "yes"); exports.version = "7.0.0";`);
    let isAllowed = true;
    turn = guardIn(root, checker, { usesProjectTypescript: () => isAllowed });
    isAllowed = false;
    expect((await write("b.ts", "(")).problems).toHaveLength(1);
    expect(() => readFileSync(marker)).toThrow("ENOENT");
    isAllowed = true;
    expect((await write("c.ts", "(")).problems).toHaveLength(1);
    expect(readFileSync(marker, "utf8")).toBe("yes");
  });

  test("parses when it can", async () => {
    const ours = JSON.stringify(join(ASSETS, "../../guard/node_modules/typescript6"));
    install(`module.exports = { ...require(${ours}), flattenDiagnosticMessageText: () => "In its words." };`);
    turn = guardIn(root, checker, { usesProjectTypescript: () => true });
    expect((await write("b.ts", "(")).problems).toEqual(["b.ts:1:2 In its words."]);
  });

  test.each([
    ["throws", "throw new Error();"],
    ["exits", "process.exit(1);"],
    ["hangs", "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);"],
  ])("gives way to ours when it %s", async (_, code) => {
    install(code);
    const impatient = new SyntaxChecker(ASSETS, { checkMs: 5000, idleMs: 0 });
    turn = guardIn(root, impatient, { usesProjectTypescript: () => true });
    expect((await write("b.ts", "(")).problems).toHaveLength(1);
    await impatient.close();
  });
});

test("with no parser at all, nothing is said", async () => {
  turn = guardIn(root, new SyntaxChecker(root));
  expect((await write("b.ts", "(")).output).toBeUndefined();
});
