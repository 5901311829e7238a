import { existsSync } from "node:fs";
import { join } from "node:path";
import { toolResults } from "@aos/scripted";
import { describe, expect, it } from "vitest";
import { eventually, FINISHED, ofType, textOf, useSandbox } from "../support/turns.ts";

const call = (name: string, input: object) => ({ calls: [{ name, arguments: input }] });
const task = (prompt: string, more?: object) =>
  call("task", { description: "A part", prompt, subagent_type: "general", ...more });

describe("OpenCode's tools", () => {
  const box = useSandbox("opencode", { models: ["scripted", "gpt-5-local"] });
  const run = (...flags: string[]) => box.run("--model", "local/scripted", ...flags);

  it("offers only tools that can be used, and asks for no title", async () => {
    box.play(FINISHED);
    await run();
    expect(box.server.requests).toHaveLength(1);
    expect(box.offered()).toEqual(["bash", "edit", "glob", "grep", "read", "task", "todowrite", "webfetch", "write"]);
  });

  it("gives the full prompt back on the next message", async () => {
    box.play(FINISHED);
    await run();
    box.writeSettings({ opencode: { fullPrompt: true } });
    await run();
    const [lean = 0, full = 0] = box.server.requests.map(({ body }) => JSON.stringify(body).length);
    expect(full / lean).toBeGreaterThan(2.5);
    expect(box.sent()).not.toContain("To act, call a tool");
  });

  it("searches with the ripgrep that aos brings", async () => {
    box.write("src/cart.ts", "const needle = 1;\n");
    box.play(
      { calls: [...call("grep", { pattern: "needle" }).calls, ...call("glob", { pattern: "**/*.ts" }).calls] },
      FINISHED,
    );
    await run("--mode", "ask");
    expect(toolResults(box.server.requests[1]!.body)).toEqual([
      expect.stringContaining("const needle = 1;"),
      join(box.project, "src/cart.ts"),
    ]);
  });

  it("runs the calls of one reply in their order wherever one is an edit", async () => {
    box.play(
      (to) => ({
        calls: [
          to.bash("sleep 0.3; echo zero > a.txt"),
          to.write("a.txt", "one\n"),
          to.edit("a.txt", "one", "two"),
          to.edit("a.txt", "two", "three"),
          to.bash("cat a.txt"),
        ],
      }),
      FINISHED,
    );
    expect((await run()).last.outcome).toBe("done");
    expect(box.told()).toBe("three\n");
  });

  it("refuses an edit of the wrong block, and still runs the calls beside it", async () => {
    const source = "if (ok) {\n  save(user);\n}\n";
    box.write("a.js", source);
    box.write("../outside.txt", "From outside.\n");
    const wrong = ["if (ok) {\n  save(order);\n}", "if (ok) {\n  save(order, true);\n}"] as const;
    box.play((to) => ({ calls: [to.edit("a.js", ...wrong), to.read("../outside.txt")] }), FINISHED);
    await run();
    const [refusal, read] = toolResults(box.server.requests[1]!.body);
    expect(box.read("a.js")).toBe(source);
    expect(refusal).toContain("save(user);");
    expect(refusal).not.toContain("user rejected");
    expect(read).toContain("From outside.");
  });

  it("keeps the report of a missed edit in the history, also after a restart", async () => {
    box.write("a.js", "const total = price * count;\n");
    box.play((to) => ({ calls: [to.edit("a.js", "let sum = price + tax;", "let sum = 0;")] }), FINISHED);
    const { last } = await run();
    const report = box.told(1);
    expect(report).toContain("price * count");
    await box.aos(["worker", "stop"]);
    await run("--session", last.sessionId);
    expect(box.told()).toBe(report);
  });

  it("gates a patch by every file that it touches", async () => {
    box.write("a.txt", "old\n");
    const patch = (more: string) =>
      call("apply_patch", {
        patchText: `*** Begin Patch\n*** Update File: a.txt\n${more}@@\n-old\n+new\n*** End Patch`,
      });
    box.play(patch("*** Move to: ../moved.txt\n"), FINISHED);
    expect((await box.run("--model", "local/gpt-5-local", "--mode", "edits")).last.reason).toBe("approval_needed");
    expect(box.read("../moved.txt")).toBeUndefined();

    box.play(patch(""), FINISHED);
    const { last } = await box.run("--model", "local/gpt-5-local", "--mode", "edits");
    expect(last.steps.filesEdited).toEqual(["a.txt"]);
    expect(box.read("a.txt")).toBe("new\n");
  });

  it("gates a subagent's calls", async () => {
    box.play(task("Touch it."), (to) => ({ calls: [to.bash("touch ran")] }), FINISHED);
    expect((await run("--mode", "edits")).last.reason).toBe("approval_needed");
    expect(box.read("ran")).toBeUndefined();
  });

  it("counts a subagent's edits, keeps its words out of the chat, and can take it up again", async () => {
    box.play(task("Write it."), (to) => ({ calls: [to.write("b.txt", "b")] }), { text: "Child's report." }, FINISHED);
    const { last, lines } = await run();
    expect(last).toMatchObject({ outcome: "done", steps: { filesEdited: ["b.txt"] } });
    expect(textOf(lines)).toBe(FINISHED.text);

    const again = task("Once more.", { task_id: /ses_\w+/.exec(box.told()!)![0] });
    box.play(again, (to) => ({ calls: [to.write("c.txt", "c")] }), { text: "Second report." }, FINISHED);
    await run("--session", last.sessionId);
    expect(box.read("c.txt")).toBe("c");

    box.play(again, FINISHED);
    await run();
    expect(box.told()).toContain("not one of your subagents");
  });

  it("tells the gateway which requests are a subagent's, so that its empty replies fail only its call", async () => {
    box.writeSettings({ recovery: { nudges: 0 } });
    box.play(task("Look."), { text: "" }, FINISHED);
    const { last, lines } = await run();
    expect([last.outcome, ofType(lines, "tool.finished")]).toMatchObject(["done", [{ ok: false }]]);
    expect(box.server.requests.filter(({ headers }) => "x-aos-subagent" in headers)).toEqual([]);
  });

  it("attaches no file that a subagent's prompt mentions", async () => {
    box.write(".env", "SETTING=private-value\n");
    box.play(task(`Look at @${join(box.project, ".env")} now.`), { text: "Nothing there." }, FINISHED);
    await run("--mode", "edits");
    expect(box.sent(1)).toContain("Look at");
    expect(box.sent(1)).not.toContain("private-value");
  });

  it("does not run a call that waited for approval when the turn was stopped", async () => {
    box.play((to) => ({ calls: [to.write("a.txt", "a"), to.write("b.txt", "b")] }), FINISHED);
    const id = await box.spawn("--model", "local/scripted", "--mode", "ask");
    await eventually(async () => expect((await box.json(["show", id])).stdout).toContain("needs_approval"));
    await box.aos(["stop", id]);
    expect((await box.json(["send", id, "Say that you are finished."])).last.outcome).toBe("done");
    expect(["a.txt", "b.txt"].filter((name) => existsSync(join(box.project, name)))).toEqual([]);
  });

  it("goes on after three equal calls in one reply, which OpenCode would ask about", async () => {
    box.play((to) => ({ calls: [to.bash("echo $$"), to.bash("echo $$"), to.bash("echo $$")] }), FINISHED);
    expect((await run()).last.outcome).toBe("done");
  });

  it("gives the shell the caller's environment and nothing of its own, also from a warm server", async () => {
    box.play((to) => ({ calls: [to.bash("env")] }), FINISHED);
    await box.json(["run", "--agent", "opencode", "--model", "local/scripted", "--mode", "full", "Go."], {
      env: { FIRST: "1" },
    });
    box.play((to) => ({ calls: [to.bash("env")] }), FINISHED);
    await box.json(["run", "--agent", "opencode", "--model", "local/scripted", "--mode", "full", "Go."], {
      env: { SECOND: "2" },
    });
    const seen = Object.fromEntries(
      box
        .told()!
        .trim()
        .split("\n")
        .map((line) => line.split(/=(.*)/, 2)),
    );
    const { PWD: _folder, SHLVL: _level, _: _program, OLDPWD: _before, ...rest } = seen;
    // By `AOS_RUN`, aos finds a turn's processes when it has to end them.
    expect(rest).toEqual({ ...box.env, SECOND: "2", AOS_RUN: expect.any(String) });
  });

  it("works in a folder with an odd name", async () => {
    const cwd = join(box.project, "100% é");
    box.write(join(cwd, "AGENTS.md"), "The odd folder's rule.");
    box.play((to) => ({ calls: [to.write("a.txt", "a")] }), FINISHED);
    const { last } = await box.json(["run", "--agent", "opencode", "--model", "local/scripted", "Go."], { cwd });
    expect(last.steps.filesEdited).toEqual(["a.txt"]);
    expect(box.sent()).toContain("The odd folder's rule.");
  });

  it("refuses a folder that OpenCode would take for another", async () => {
    box.write("a%20b/a.txt", "a");
    const { last } = await box.json(["run", "--agent", "opencode", "Go."], { cwd: join(box.project, "a%20b") });
    expect(last).toMatchObject({ reason: "error", notice: expect.stringContaining('"%20"') });
  });

  it("compacts when the window is full, without showing the summary", async () => {
    const full = { input: 64_000, output: 10 };
    box.play((to) => ({ calls: [to.bash("echo one")], usage: full }), { text: "The summary." }, FINISHED);
    const { last, lines } = await run();
    expect(last.outcome).toBe("done");
    expect(ofType(lines, "compacted")).toHaveLength(1);
    expect(textOf(lines)).toBe(FINISHED.text);
    expect(box.sent()).toContain("The summary.");
  });

  it("asks nothing more when a compaction follows the final reply", async () => {
    box.play({ ...FINISHED, usage: { input: 64_000, output: 10 } }, { text: "The summary." }, { text: "Unasked." });
    expect((await run()).last).toMatchObject({ outcome: "done", text: FINISHED.text });
    expect(box.server.requests).toHaveLength(2);
  });
});
