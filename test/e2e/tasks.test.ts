import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { commitAll, git } from "../support/git.ts";
import { AGENTS } from "../support/sandbox.ts";
import { eventually, FINISHED, isAlive, NEVER, ofType, useSandbox } from "../support/turns.ts";

const write = (file, content) => (call) => ({ calls: [call.write(file, content)] });

describe.each(AGENTS)("on %s", (agent) => {
  const box = useSandbox(agent);

  test("a failed check goes back to the model, and Done means that it passed", async () => {
    box.play(write("answer", "41"), FINISHED, write("answer", "42"), FINISHED);
    const { last, lines } = await box.run("--check", 'grep -q 42 answer || { echo "wanted $((6 * 7))" >&2; exit 1; }');
    expect(last).toMatchObject({ outcome: "done", steps: { toolCalls: 2 } });
    expect(ofType(lines, "check").map(({ ok }) => ok)).toEqual([false, true]);
    expect(box.sent(2)).toContain("wanted 42");
  });

  test.each([
    ["--max-steps", "2", /2 tool steps/],
    ["--max-tokens", "300", /300 tokens/],
  ])("%s ends the turn, and is named", async (flag, value, notice) => {
    box.play((call, { index }) => ({ calls: [call.write(`${index}.txt`, "x")] }));
    const { last } = await box.run(flag, value);
    expect(last).toMatchObject({
      reason: "limit",
      notice: expect.stringMatching(notice),
      steps: { filesEdited: ["0.txt", "1.txt"] },
    });
    expect(box.read("2.txt")).toBeUndefined();
  });

  test("a worktree keeps a task's work apart, and is removed only once that is merged", async () => {
    box.write("shared.txt", "base\n");
    await commitAll(box.project);
    box.play(
      (call) => ({ calls: [call.read("shared.txt")] }),
      write("shared.txt", "changed\n"),
      (call) => ({ calls: [call.bash("echo new > new.txt")] }),
      FINISHED,
    );
    const id = await box.spawn("--worktree");
    expect((await box.json(["wait", id])).last).toMatchObject({
      outcome: "done",
      steps: { filesEdited: expect.arrayContaining(["shared.txt"]) },
    });
    expect(box.read("shared.txt")).toBe("base\n");
    expect((await box.aos(["show", id, "--diff"])).stdout).toMatch(/\+new[^]*-base\n\+changed/);

    const path = join(box.home, ".agent-os/worktrees", id);
    expect(await box.aos(["rm", id])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("not merged") });
    await git(box.project, "merge", `aos/${id}`);
    box.write(join(path, "draft.txt"), "unsaved");
    expect(await box.aos(["rm", id])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("uncommitted") });
    await git(path, "clean", "--force");
    expect((await box.aos(["rm", id])).exitCode).toBe(0);
    expect([existsSync(path), box.read("shared.txt"), await git(box.project, "branch")]).toEqual([
      false,
      "changed\n",
      "* main",
    ]);
  });

  test("editing in a worktree needs no approval, though it lies in aos's home", async () => {
    await commitAll(box.project);
    box.play(write("a.txt", "x"), FINISHED);
    expect((await box.json(["wait", await box.spawn("--worktree", "--mode", "edits")])).last.outcome).toBe("done");
  });
});

describe("whichever the agent", () => {
  const box = useSandbox("pi");

  test("a check that keeps failing is check_failed", async () => {
    box.writeSettings({ tasks: { checkRetries: 2 } });
    box.play(FINISHED);
    expect(await box.run("--check", "exit 7")).toMatchObject({ exitCode: 3, last: { reason: "check_failed" } });
    expect(box.server.requests).toHaveLength(3);
  });

  test("a check that does not end is ended, with its children", async () => {
    box.writeSettings({ tasks: { checkRetries: 0 }, timeouts: { checkMs: 1500 } });
    box.play(FINISHED);
    const { last } = await box.run("--check", "sleep 300 & echo $! > pid; wait");
    expect(last).toMatchObject({ reason: "check_failed", notice: expect.stringContaining("timeouts.checkMs") });
    await eventually(() => expect(isAlive(Number(box.read("pid")))).toBe(false));
  });

  test("a passing check does not make an early end Done", async () => {
    box.play({ text: "Let me start:" });
    expect((await box.run("--check", "true")).last.reason).toBe("no_tool_call");
  });

  test("--max-time ends the turn, and is named", async () => {
    box.play(NEVER);
    expect((await box.run("--max-time", "1")).last).toMatchObject({
      reason: "limit",
      notice: expect.stringContaining("1 s of time"),
    });
  });

  test("stopping a turn that is already ending for another reason still drops its queue", async () => {
    box.play(FINISHED, NEVER);
    const slowToEnd = 'trap "touch ending" TERM; while :; do sleep 0.1; done';
    const sessionId = await box.spawn("--max-time", "2", "--check", slowToEnd);
    const client = await box.connect();
    await client.call("sessions.send", { sessionId, prompt: "Next.", limits: { seconds: 600 } });
    const hasEnded = async () => ofType((await client.call("sessions.events", { sessionId })).events, "turn.ended")[0];
    await eventually(async () => expect(box.read("ending") ?? (await hasEnded())).toBeDefined());
    expect((await client.call("sessions.stop", { sessionId })).state).toBe("stopped");
    client.close();
  });

  test("a file that the task wrote and git ignores is work too, unlike what its commands built", async () => {
    box.write(".gitignore", "local/\n");
    await commitAll(box.project);
    box.play(write("local/[notes].md", "kept\n"), (call) => ({ calls: [call.bash("touch local/built")] }), FINISHED);
    const id = await box.spawn("--worktree");
    const notice = expect.stringContaining("Git ignores local/[notes].md:");
    expect((await box.json(["wait", id])).last).toMatchObject({ reason: "unfinished", notice });
    expect((await box.aos(["show", id, "--diff"])).stdout).toContain("+kept");
    expect(await box.aos(["rm", id])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("[notes].md") });
    rmSync(join(box.home, ".agent-os/worktrees", id, "local/[notes].md"));
    expect((await box.aos(["rm", id])).exitCode).toBe(0);
  });

  test("a continued task commits its earlier turn's work, and nothing of the check's or the user's", async () => {
    await commitAll(box.project);
    box.play(write("first.txt", "1"), write("never.txt", "x"));
    const id = await box.spawn("--worktree", "--max-steps", "1", "--check", "echo passed > report.txt");
    expect((await box.json(["wait", id])).last.reason).toBe("limit");
    box.play(write("second.txt", "2"), FINISHED);
    expect((await box.json(["send", id, "--max-steps", "9", "continue"])).last.outcome).toBe("done");

    const path = join(box.home, ".agent-os/worktrees", id);
    box.write(join(path, "first.txt"), "The user's own change.");
    box.play({ text: "It adds two files." });
    expect((await box.json(["send", id, "What does it do?"])).last.outcome).toBe("done");
    await git(box.project, "merge", `aos/${id}`);
    expect(["first.txt", "second.txt", "report.txt"].map(box.read)).toEqual(["1", "2", undefined]);
    await git(path, "restore", "first.txt");
    expect((await box.aos(["rm", id])).exitCode).toBe(0);
  });

  test("`run --continue` takes the user's own latest session, and `spawn --continue` a task too", async () => {
    box.play(FINISHED);
    const own = (await box.run()).last.sessionId;
    const task = await box.spawn();
    await box.json(["wait", task]);
    expect((await box.json(["spawn", ".", "--continue", "Go on."])).last.sessionId).toBe(task);
    await box.json(["wait", task]);
    expect((await box.json(["run", "--continue", "Go on."])).last.sessionId).toBe(own);
  });

  test("a worktree outside git is refused", async () => {
    const refusal = { exitCode: 2, stderr: expect.stringContaining("git repository") };
    expect(await box.aos(["spawn", ".", "--worktree", "Do the task."])).toMatchObject(refusal);
  });
});
