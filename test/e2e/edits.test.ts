import { describe, expect, test } from "vitest";
import { AGENTS } from "../support/sandbox.ts";
import { FINISHED, ofType, useSandbox } from "../support/turns.ts";

const SOURCE = `export function area(width: number, height: number): number {
  const inner = width * height;
  return Math.max(inner, 0);
}
`;
const edit = (oldText, newText) => (call) => ({ calls: [call.edit("area.ts", oldText, newText)] });
const MISS = edit("  return Math.min(outer, 0); // clamp", "  return inner;");

describe.each(AGENTS)("on %s", (agent) => {
  const box = useSandbox(agent);

  test("a miss shows the closest lines, a repeat is named, and stopping there is edit_failed after one nudge", async () => {
    box.write("area.ts", SOURCE);
    // The second miss gets a narrow request, which yields nothing here.
    box.play(MISS, MISS, { text: "I cannot." }, FINISHED);
    const { last } = await box.run();
    expect(box.offered(2)).toEqual([]);
    expect(box.told(1)).toMatch(/3.*return Math\.max\(inner, 0\)/);
    expect(box.told(3)).toContain("same edit");
    expect(box.server.requests).toHaveLength(5);
    expect(box.sent()).toMatch(/Math\.max.*same edit.*Your edit of area\.ts missed/);
    expect(last).toMatchObject({ reason: "edit_failed", steps: { filesEdited: [], editsFailed: ["area.ts"] } });
    expect(box.read("area.ts")).toBe(SOURCE);
  });

  test("text that occurs twice is located", async () => {
    box.write("area.ts", "go();\nstop();\ngo();\n");
    box.play(edit("go();", "run();"), FINISHED);
    await box.run();
    expect(box.told(1)).toMatch(/lines 1(,| and) 3/);
    expect(box.read("area.ts")).toBe("go();\nstop();\ngo();\n");
  });

  test("a change that is already there is no failure", async () => {
    box.write("area.ts", SOURCE);
    box.play(edit("const inner = width + height;", "const inner = width * height;"), FINISHED);
    expect((await box.run()).last.outcome).toBe("done");
    expect(box.told()).toContain("already");
  });

  test("a block that the model never quoted is not overwritten", async () => {
    const source = "for (const row of rows) {\n  discard(row.id);\n}\n";
    box.write("area.ts", source);
    box.play(
      edit("for (const row of rows) {\n  display(row.id);\n}", "for (const row of rows) {\n  show(row);\n}"),
      FINISHED,
    );
    expect((await box.run()).last.reason).toBe("edit_failed");
    expect(box.told(1)).toContain("discard(row.id)");
    expect(box.read("area.ts")).toBe(source);
  });

  test("what the agent's own matcher forgives goes through", async () => {
    box.write("area.ts", "let a = 1;   \r\nlet b = 2;\r\n");
    box.play(edit("let a = 1;\nlet b = 2;", "let a = 3;\nlet b = 2;"), FINISHED);
    expect((await box.run()).last.outcome).toBe("done");
    expect(box.read("area.ts")).toMatch(/^let a = 3;\r\nlet b = 2;\s+$/);
  });

  test("calls are mended before they are judged, and a file's other bytes survive", async () => {
    box.write("src/a.txt", "\uFEFFit’s ½ — ok  \r\nold\r\n");
    box.write("b.bat", "a\r\nb\r\n");
    box.play(
      (call) => ({ calls: [call.read("/path/to/b.bat"), call.edit("/path/to/a.txt", "it's", "it is")] }),
      (call) => ({ calls: [call.write('"b.bat"', "```bat\na\nc\n```\n")] }),
      FINISHED,
    );
    const { last, lines } = await box.run("--mode", "edits");
    expect(last.outcome).toBe("done");
    expect([box.read("src/a.txt"), box.read("b.bat")]).toEqual(["\uFEFFit is ½ — ok  \r\nold\r\n", "a\r\nc\r\n"]);
    expect(ofType(lines, "repair").map(({ kind }) => kind)).toEqual(Array(4).fill("mended_call"));
    expect(box.told()).toContain("fence");
  });

  test("what a turn read is known to the next, and a file that changed since is not overwritten", async () => {
    box.write("a.txt", "one\n");
    box.write("b.txt", "two\n");
    box.play((call) => ({ calls: [call.bash("cat a.txt &amp;&amp; cat b.txt")] }), FINISHED);
    await box.run();
    box.write("b.txt", "mine\n");
    const write = (name) => (call) => ({ calls: [call.write(name, "new\n")] });
    box.play(write("a.txt"), write("b.txt"), write("b.txt"), FINISHED);
    expect((await box.run("--continue")).last).toMatchObject({
      reason: "edit_failed",
      steps: { editsFailed: ["b.txt"] },
    });
    expect([box.read("a.txt"), box.read("b.txt")]).toEqual(["new\n", "mine\n"]);
  });

  test("calls in one reply see each other's effects", async () => {
    const both = (call) => ({
      calls: [
        call.write("area.ts", SOURCE),
        call.edit("area.ts", ", 0)", ", 1)"),
        call.edit("area.ts", ", 1)", ", 2)"),
      ],
    });
    box.play(both, FINISHED);
    expect((await box.run()).last).toMatchObject({ outcome: "done", steps: { toolCalls: 3, editsFailed: [] } });
    expect(box.read("area.ts")).toContain("Math.max(inner, 2)");
  });

  test("a call after a command sees what that wrote, and a command that fails is a failed step", async () => {
    box.play(
      (call) => ({ calls: [call.bash("sleep 0.5; echo late > late.txt; exit 4"), call.read("late.txt")] }),
      FINISHED,
    );
    const { lines } = await box.run();
    expect(lines.filter(({ type }) => type === "tool.finished").map(({ ok }) => ok)).toEqual([false, true]);
    expect(box.sent()).toMatch(/exit(ed with)? code 4/i);
  });

  test("a new syntax error is reported once, and not again when its line moves", async () => {
    box.write("area.ts", SOURCE);
    box.play(edit("width * height;", "width * ;"), edit("export function", "// Areas.\nexport function"), FINISHED);
    await box.run();
    expect(box.told(1)).toMatch(/area\.ts:2:\d+ /);
    expect(box.told(2)).not.toMatch(/area\.ts:\d+:\d+/);
  });
});

describe("whichever the agent", () => {
  const box = useSandbox("pi");

  test("a model that mends its edit after the nudge is Done", async () => {
    box.write("area.ts", SOURCE);
    box.play(MISS, FINISHED, edit("Math.max(inner, 0)", "inner"), FINISHED);
    expect((await box.run()).last).toMatchObject({
      outcome: "done",
      steps: { filesEdited: ["area.ts"], editsFailed: [] },
    });
  });

  test.each([
    ["a.py", "def f(:\n    pass\n"],
    ["a.json", '{"a": 1,, "b": 2}'],
    ["a.mjs", "const a = 1; const a = 2;"],
  ])("a broken %s is reported, and written all the same", async (file, content) => {
    box.play((call) => ({ calls: [call.write(file, content)] }), FINISHED);
    await box.run();
    expect(box.told()).toContain(`${file}:1:`);
    expect(box.read(file)).toBe(content);
  });
});

describe("OpenCode's patches", () => {
  const box = useSandbox("opencode", { models: ["gpt-5-local"] });
  const patch = (...lines) => ({
    calls: [
      { name: "apply_patch", arguments: { patchText: ["*** Begin Patch", ...lines, "*** End Patch"].join("\n") } },
    ],
  });

  test("are guarded and mended too", async () => {
    box.write("a.md", "“Title”  \r\nold\r\nend");
    box.write("b.txt", "mine\n");
    box.play(
      patch("*** Add File: b.txt", "+theirs"),
      patch(
        "*** Update File: /path/to/a.md",
        "@@",
        ' "Title"',
        "-old",
        "+new",
        "*** Add File: c.js",
        "+```js",
        "+run();",
        "+```",
      ),
      FINISHED,
    );
    await box.run("--model", "local/gpt-5-local", "--mode", "edits");
    expect(box.told(1)).toContain("not seen");
    expect(["a.md", "b.txt", "c.js"].map((name) => box.read(name))).toEqual([
      "“Title”  \r\nnew\r\nend",
      "mine\n",
      "run();\n",
    ]);
  });
});
