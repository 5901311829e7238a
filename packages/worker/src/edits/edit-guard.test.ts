import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createPatch } from "diff";
import { afterAll, afterEach, beforeEach, describe, expect, test } from "vitest";
import { EditGuard, SyntaxChecker } from "./index.ts";

const ASSETS = join(import.meta.dirname, "../../../cli/dist");
const SOURCE = "let count = 0;\nrun(count);\n";
const SAVED = { ok: true, output: "Saved." };
const NOT_FOUND = { ok: false, output: "Could not find the exact text in a.ts." };

const checker = new SyntaxChecker(ASSETS);
let project, guard;
beforeEach(() => {
  project = mkdtempSync(join(tmpdir(), "aos-edits-"));
  guard = new EditGuard({ project, checker, useProjectTypescript: false });
  save("a.ts", SOURCE);
});
afterEach(() => rmSync(project, { recursive: true }));
afterAll(() => checker.close());

const save = (name, text) => writeFileSync(join(project, name), text);
const edit = (oldText, newText, name = "a.ts") => [{ path: join(project, name), edits: [{ oldText, newText }] }];

async function write(name, content) {
  await guard.before("write", [{ path: join(project, name), content }]);
  save(name, content);
  return guard.after("write", SAVED);
}

async function fail(changes, result = NOT_FOUND) {
  await guard.before("edit", changes);
  return (await guard.after("edit", result)).output;
}

describe("an edit that lands", () => {
  test("keeps the agent's words when the file is sound", async () => {
    expect(await write("a.ts", "let count = 1;\nrun(count);\n")).toEqual({
      diff: expect.stringContaining("+let count = 1;"),
    });
    expect(guard.filesEdited).toEqual(["a.ts"]);
  });

  test.each([
    ["a.ts", "\uFEFFf((1);\r\n", "a.ts:1:6"],
    ["a.json", "[1\r\n2]", "a.json:2:1"],
    ["a.py", "a = 1\r\n  b = 2\r\n", "a.py:2:3"],
  ])("has the new errors of %s appended", async (name, text, place) => {
    const { output, problems } = await write(name, text);
    expect(problems).toEqual([expect.stringContaining(place)]);
    expect(output).toMatch(new RegExp(`^Saved\\.\n[^]*${place}`));
  });

  test("is not checked in a binary or huge file", async () => {
    expect(await write("b.ts", "(\0")).toEqual({});
    expect((await write("c.ts", `(${" ".repeat(2_000_000)}`)).problems).toBeUndefined();
  });

  test("never waits on a pipe", async () => {
    execFileSync("mkfifo", [join(project, "pipe.ts")]);
    await guard.before("1", edit("a", "b", "pipe.ts"));
    expect(await guard.after("1", SAVED)).toEqual({});
  });

  test("is checked in each file of a patch", async () => {
    await guard.before("1", [{ path: join(project, "a.ts") }, { path: join(project, "b.ts") }]);
    rmSync(join(project, "a.ts"));
    save("b.ts", "(");
    const { diff, problems } = await guard.after("1", SAVED);
    expect(diff).toMatch(/-run\(count\);[^]*\+\(/);
    expect(problems).toEqual([expect.stringContaining("b.ts:1:2")]);
  });
});

describe("an edit that fails", () => {
  test("is explained, and called the same edit when it comes again", async () => {
    expect(await fail(edit("run(total);", "stop();"))).toMatch(/^a\.ts was not changed[^]*2: run\(count\);/);
    expect(await fail(edit("run(other);", "stop();"))).not.toContain("same edit");
    expect(await fail(edit("run(total);", "stop();"))).toContain("same edit");
  });

  test("is unresolved until the file changes by any means", async () => {
    await fail(edit("run(total);", "stop();"));
    expect(await guard.unresolved()).toEqual(["a.ts"]);
    save("a.ts", "stop();");
    expect(await guard.unresolved()).toEqual([]);
    expect(guard.editsFailed).toEqual(["a.ts"]);
    await write("a.ts", SOURCE);
    expect(guard.editsFailed).toEqual([]);
  });

  test("is no failure when the change is already there, or is none", async () => {
    expect(await fail(edit("let count = 5;", "let count = 0;"))).toContain("already there");
    expect(await fail(edit("run", "run"), { ok: false, output: "No changes made to a.ts." })).toBeUndefined();
    expect(await guard.unresolved()).toEqual([]);
  });

  test("keeps the agent's words when it is no miss", async () => {
    expect(await fail(edit("run", "go"), { ok: false, output: "Could not edit file: a.ts. EACCES." })).toBeUndefined();
    expect(await guard.unresolved()).toEqual(["a.ts"]);
  });

  test("on a wrong path is made good at the right one", async () => {
    expect(await fail(edit("run", "go", "src/a.ts"), { ok: false, output: "File not found" })).toContain(
      "does not exist",
    );
    expect(await guard.unresolved()).toEqual(["src/a.ts"]);
    await write("a.ts", "go();");
    expect(await guard.unresolved()).toEqual([]);
  });

  test("in a patch is laid to the file that missed", async () => {
    const changes = [{ path: join(project, "new.ts") }, { path: join(project, "a.ts") }];
    const output = `Failed to find expected lines in ${changes[1].path}:\nrun(total);`;
    expect(await fail(changes, { ok: false, output })).toContain("2: run(count);");
  });

  test("in review keeps its refusal", async () => {
    await guard.before("1", edit("let count = 0;\nrun(total);", "stop();"));
    const refusal = await guard.review("1", createPatch("a.ts", SOURCE, "stop();\n"));
    expect(refusal).toContain("2: run(count);");
    expect(await guard.after("1", { ok: false, output: "The user rejected it." })).toEqual({ output: refusal });
    expect(await guard.unresolved()).toEqual(["a.ts"]);
  });
});

describe("calls of one reply", () => {
  test("each get their own diff, and each error is told once", async () => {
    await guard.before("1", edit("0", ""));
    await guard.before("2", edit("run", "go"));
    save("a.ts", "let count = ;\ngo(count);\n");
    const [first, second] = await Promise.all([guard.after("1", SAVED), guard.after("2", SAVED)]);
    expect(first.diff.match(/^\+\w.*/gm)).toEqual(["+let count = ;"]);
    expect(second.diff.match(/^\+\w.*/gm)).toEqual(["+go(count);"]);
    expect([first, second].flatMap(({ problems }) => problems ?? [])).toEqual(["a.ts:1:13 Expression expected."]);
  });

  test("raise no alarm when one opens a block and the next closes it", async () => {
    await guard.before("1", edit("let", "{ let"));
    await guard.before("2", edit("run(count);", "run(count); }"));
    save("a.ts", `{ ${SOURCE}`);
    expect((await guard.after("1", SAVED)).problems).toBeUndefined();
    save("a.ts", "{ let count = 0;\nrun(count); }\n");
    expect((await guard.after("2", SAVED)).problems).toBeUndefined();
  });

  test("see a write when the edit after it misses", async () => {
    await guard.before("1", [{ path: join(project, "b.ts"), content: "start((1);\n" }]);
    await guard.before("2", edit("start(2);", "end();", "b.ts"));
    save("b.ts", "start((1);\n");
    await guard.after("1", SAVED);
    expect((await guard.after("2", NOT_FOUND)).output).toMatch(/1: start\(\(1\);[^]*b\.ts:1:10/);
  });

  test("are not held up by one that never ran", async () => {
    await guard.before("1", edit("0", ""));
    await guard.before("2", edit("run", "go"));
    guard.forget("2");
    save("a.ts", "let count = ;\n");
    expect((await guard.after("1", SAVED)).problems).toHaveLength(1);
    expect(await guard.after("2", SAVED)).toEqual({});
  });
});

describe("the project's typescript", () => {
  function install(code) {
    mkdirSync(join(project, "node_modules/typescript"), { recursive: true });
    save("node_modules/typescript/index.js", code);
  }

  test("is loaded only where that is allowed", async () => {
    const marker = join(project, "loaded");
    install(`require("node:fs").writeFileSync(${JSON.stringify(marker)}, "yes"); exports.version = "7.0.0";`);
    expect((await write("b.ts", "(")).problems).toHaveLength(1);
    expect(() => readFileSync(marker)).toThrow("ENOENT");
    guard = new EditGuard({ project, checker, useProjectTypescript: true });
    expect((await write("c.ts", "(")).problems).toHaveLength(1);
    expect(readFileSync(marker, "utf8")).toBe("yes");
  });

  test("parses when it can", async () => {
    const ours = JSON.stringify(join(ASSETS, "../../guard/node_modules/typescript6"));
    install(`module.exports = { ...require(${ours}), flattenDiagnosticMessageText: () => "In its words." };`);
    guard = new EditGuard({ project, checker, useProjectTypescript: true });
    expect((await write("b.ts", "(")).problems).toEqual(["b.ts:1:2 In its words."]);
  });

  test.each([
    ["throws", "throw new Error();"],
    ["exits", "process.exit(1);"],
    ["hangs", "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);"],
  ])("gives way to ours when it %s", async (_, code) => {
    install(code);
    const impatient = new SyntaxChecker(ASSETS, { checkMs: 5000, idleMs: 0 });
    guard = new EditGuard({ project, checker: impatient, useProjectTypescript: true });
    expect((await write("b.ts", "(")).problems).toHaveLength(1);
    await impatient.close();
  });
});

test("with no parser at all, nothing is said", async () => {
  guard = new EditGuard({ project, checker: new SyntaxChecker(project), useProjectTypescript: false });
  expect((await write("b.ts", "(")).output).toBeUndefined();
});
