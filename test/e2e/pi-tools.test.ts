import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { toolResults } from "@aos/scripted";
import { describe, expect, test } from "vitest";
import { FINISHED, ofType, useSandbox } from "../support/turns.ts";

const box = useSandbox("pi");

async function results(mode: string, ...calls: [string, object][]) {
  box.play({ calls: calls.map(([name, input]) => ({ name, arguments: input })) }, FINISHED);
  expect((await box.run("--mode", mode)).last.outcome).toBe("done");
  return toolResults(box.server.requests.at(-1)!.body);
}

describe("listing and searching", () => {
  test("need no approval, and skip what git ignores", async () => {
    box.write(".gitignore", "build\n");
    box.write("src/a.ts", "const Needle = 1;\n");
    box.write("src/b.md", "needle\n");
    box.write("build/a.ts", "needle\n");
    const found = await results(
      "ask",
      ["ls", { path: "src" }],
      ["find", { pattern: "**/*.ts" }],
      ["find", { pattern: "*" }],
      ["find", { pattern: "src/*.md" }],
      ["grep", { pattern: "needle" }],
      ["grep", { pattern: "needle", glob: "*.{ts,js}", ignoreCase: true }],
      ["grep", { pattern: "--version", path: "src/a.ts" }],
    );
    expect(found).toEqual([
      "a.ts\nb.md",
      "src/a.ts",
      ".gitignore\nsrc/a.ts\nsrc/b.md",
      "src/b.md",
      "src/b.md:1: needle",
      "src/a.ts:1: const Needle = 1;",
      "No matches found",
    ]);
  });

  test("give paths that the other tools take", async () => {
    box.write("src/deep/a.ts", "needle\n");
    const found = await results(
      "ask",
      ["find", { pattern: "deep/*.ts", path: "src" }],
      ["grep", { pattern: "needle", path: "src" }],
      ["grep", { pattern: "needle", path: "src/deep/a.ts" }],
    );
    expect(found).toEqual(["src/deep/a.ts", "src/deep/a.ts:1: needle", "src/deep/a.ts:1: needle"]);
  });

  test("show nothing that reading would ask about", async () => {
    box.write("../elsewhere/notes.txt", "needle outside\n");
    box.write(".env", "needle=secret\rother=secret\n");
    symlinkSync(join(box.root, "elsewhere"), join(box.project, "link"));
    const [found] = await results("ask", ["grep", { pattern: "needle" }]);
    expect(found).not.toMatch(/outside|secret/);
  });

  test("say what is wrong, and stop at a limit", async () => {
    box.write("many.txt", "needle\n".repeat(5000));
    const [pattern, path, many] = await results(
      "ask",
      ["grep", { pattern: "(" }],
      ["find", { pattern: "*", path: "gone" }],
      ["grep", { pattern: "needle" }],
    );
    expect(pattern).toContain("unclosed group");
    expect(path).toContain("no such file or directory");
    expect(many.split("\n")).toHaveLength(201);
  });
});

describe("a path is judged as Pi resolves it", () => {
  test.each([
    ["the home folder", () => "~/notes.txt"],
    ["a file URL", () => pathToFileURL(join(box.home, "notes.txt")).href],
    ["another spelling of a link", () => "it's.txt"],
  ])("%s", async (_, path) => {
    box.write(join(box.home, "notes.txt"), "private notes");
    symlinkSync(join(box.home, "notes.txt"), join(box.project, "it’s.txt"));
    box.play((call) => ({ calls: [call.read(path())] }), FINISHED);
    expect((await box.run("--mode", "edits")).last.reason).toBe("approval_needed");
    expect(await results("full", ["read", { path: path() }])).toEqual(["private notes"]);
  });
});

test("the calls of one reply run in their order", async () => {
  const told = await results(
    "full",
    ["bash", { command: "sleep 0.2; echo made > a.txt" }],
    ["read", { path: "a.txt" }],
  );
  expect(told[1]).toBe("made\n");
});

test("a call that Pi turns down itself is a failed step", async () => {
  box.play({ calls: [{ name: "read", arguments: { path: "file://host/a%2Fb" } }] }, FINISHED);
  expect(ofType((await box.run()).lines, "tool.finished")).toMatchObject([{ ok: false }]);
});

test("a warm Pi gives tools each caller's folder and variables, and nothing of ours", async () => {
  box.write("../other/.keep", "");
  const seen = async (cwd: string, env: Record<string, string>) => {
    box.play((call) => ({ calls: [call.bash("echo PARENT=$PPID; env")] }), FINISHED);
    await box.json(["run", "--mode", "full", "Look."], { cwd, env });
    return Object.fromEntries(
      box
        .told()!
        .split("\n")
        .map((line) => line.split(/=(.*)/, 2)),
    );
  };
  const first = await seen(box.project, { ONLY_FIRST: "1", BOTH: "first" });
  const second = await seen(join(box.root, "other"), { BOTH: "second" });
  expect(first).toMatchObject({ PWD: box.project, ONLY_FIRST: "1", BOTH: "first" });
  expect(second).toMatchObject({ PWD: join(box.root, "other"), PARENT: first.PARENT, BOTH: "second" });
  const added = Object.keys(second).filter((name) => !(name in box.env) && !name.startsWith("PI_"));
  expect(added.toSorted()).toEqual(["", "AI_AGENT", "BOTH", "PARENT", "PWD", "SHLVL", "_"]);
  expect(JSON.stringify(second)).not.toContain("/p/local");
});

test("a proxy never captures the gateway, and tools keep the caller's values", async () => {
  const { host } = new URL(box.server.baseUrl);
  box.play((call) => ({ calls: [call.bash('echo "$HTTP_PROXY|$NO_PROXY"')] }), FINISHED);
  const env = { HTTP_PROXY: `http://${host}`, NO_PROXY: "intranet" };
  expect((await box.json(["run", "--mode", "full", "Look."], { env })).last.outcome).toBe("done");
  expect(box.told()).toBe(`http://${host}|intranet\n`);
});
