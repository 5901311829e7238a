import { describe, expect, test } from "vitest";
import { commitAll, git } from "../support/git.ts";
import { AGENTS, AOS } from "../support/sandbox.ts";
import { openTerminal } from "../support/terminal.ts";
import { eventually, FINISHED, NEVER, useSandbox } from "../support/turns.ts";

const write = (file, content) => (call) => ({ calls: [call.write(file, content)] });
const bash = (command) => (call) => ({ calls: [call.bash(command)] });

describe.each(AGENTS)("on %s", (agent) => {
  const box = useSandbox(agent);

  test("a turn's edits and commands are listed and undone, the check's are not, and the model is told", async () => {
    box.write("old.txt", "old\n");
    box.play(write("new.txt", "new\n"), bash("mv old.txt moved.txt"), FINISHED);
    const { last } = await box.run("--check", "touch checked");
    expect(last.steps.filesEdited.toSorted()).toEqual(["moved.txt", "new.txt", "old.txt"]);
    expect((await box.aos(["show", last.sessionId, "--diff"])).stdout).toMatch(/-old[^]*\+old[^]*\+new/);

    box.write("new.txt", "mine\n");
    expect(await box.aos(["undo"])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("new.txt") });
    expect((await box.aos(["undo", "--force"])).stdout).toContain("Undid turn 1");
    expect(["old.txt", "moved.txt", "new.txt", "checked"].map((name) => box.read(name))).toEqual([
      "old\n",
      undefined,
      undefined,
      "",
    ]);

    box.play({ text: "Hello." });
    await box.aos(["run", "--continue", "Say hello."]);
    expect(box.sent()).toMatch(/\[aos\] The user undid.*new\.txt.*Say hello/);
    await box.aos(["redo"]);
    expect(box.read("new.txt")).toBe("mine\n");
  });
});

describe("on pi", () => {
  const box = useSandbox("pi");

  test("/undo and /redo work in its own interface", async () => {
    box.play(write("a.txt", "a\n"), FINISHED);
    await using terminal = openTerminal([AOS, "pi", "Write the file."], { cwd: box.project, env: box.env });
    await terminal.waitFor(FINISHED.text);
    await eventually(async () => expect((await box.json(["ls"])).last.sessions[0].state).toBe("done"));
    await terminal.submit("/undo");
    await terminal.waitFor("Undid turn 1: a.txt.");
    expect(box.read("a.txt")).toBeUndefined();
    box.play({ text: "Greetings." });
    await terminal.submit("Say hello.");
    await terminal.waitFor("Greetings.");
    expect(box.sent()).toContain("[aos] The user undid");
    await eventually(async () => expect((await box.json(["ls"])).last.sessions[0].state).toBe("done"));
    await terminal.submit("/redo");
    await terminal.waitFor("Redid turn 1");
    expect(box.read("a.txt")).toBe("a\n");
  });

  test("a turn that the worker was killed in is undone, but not while it works", async () => {
    box.write("a.txt", "a\n");
    box.play(bash("echo b > a.txt; sleep 30"), NEVER);
    const id = await box.spawn();
    await eventually(() => expect(box.read("a.txt")).toBe("b\n"));
    expect(await box.aos(["undo", id])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("at work") });
    process.kill((await box.json(["worker", "status"])).last.pid, "SIGKILL");
    await eventually(async () => {
      const { ending } = (await box.json(["show", id])).last;
      expect(ending).toMatchObject({ reason: "crashed", steps: { filesEdited: ["a.txt"] } });
    });
    await box.aos(["undo", id]);
    expect(box.read("a.txt")).toBe("a\n");
  });

  test("a worktree's branch follows an undo, and its diff keeps Latin-1", async () => {
    box.write("a.txt", "a\n");
    await commitAll(box.project);
    box.play(bash("printf 'caf\\351\\n' > a.txt"), FINISHED);
    const id = await box.spawn("--worktree");
    await box.aos(["wait", id]);
    await box.aos(["show", id, "--diff"]).then(({ stdout }) => expect(stdout).toContain("GIT binary patch"));
    await box.aos(["undo", id]);
    expect(await git(box.project, "diff", "HEAD", `aos/${id}`)).toBe("");
    await box.aos(["redo", id]);
    expect(await git(box.project, "diff", "--name-only", "HEAD", `aos/${id}`)).toBe("a.txt");
  });

  test("a worktree's branch gets back the committed files that git ignores or that may hold keys", async () => {
    box.write("lib/bundle.js", "1\n");
    box.write(".env.test", "KEY=1\n");
    await commitAll(box.project);
    box.write(".gitignore", "lib\n");
    await commitAll(box.project);
    box.play(bash("rm -r lib .env.test"), FINISHED);
    const id = await box.spawn("--worktree");
    await box.aos(["wait", id]);
    expect(await git(box.project, "diff", "--name-only", "HEAD", `aos/${id}`)).toBe(".env.test\nlib/bundle.js");
    await box.aos(["undo", id]);
    expect(await git(box.project, "diff", "--name-only", "HEAD", `aos/${id}`)).toBe("");
  });
});
