import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { describe, expect, onTestFinished, test } from "vitest";
import { filesIn } from "../released/recording.ts";
import { commitAll, git } from "../support/git.ts";
import { AGENTS, AOS, createSandbox } from "../support/sandbox.ts";
import { eventually, FINISHED, NEVER, useSandbox, withTurns } from "../support/turns.ts";

const write = (file, content) => (call) => ({ calls: [call.write(file, content)] });
const bash = (command) => (call) => ({ calls: [call.bash(command)] });

describe("from spawn to merge", () => {
  const box = useSandbox("pi");
  const treeOf = (id) => join(box.home, ".agent-os/worktrees", id);

  async function taskThatWrites(file, content, ...flags) {
    box.play(write(file, content), FINISHED);
    const id = await box.spawn("--worktree", ...flags);
    expect((await box.json(["wait", id])).last.outcome).toBe("done");
    return id;
  }

  async function openMcp(mode) {
    const mcp = new Client({ name: "test", version: "1" });
    await mcp.connect(
      new StdioClientTransport({ command: AOS, args: ["mcp", "--mode", mode], cwd: box.project, env: box.env }),
    );
    onTestFinished(() => mcp.close());
    return async (name, input) => (await mcp.callTool({ name, arguments: input })).content[0].text;
  }

  test("of two tasks that conflict, one is merged, and the other once it has resolved that", async () => {
    await commitAll(box.project);
    const [first, second] = [
      await taskThatWrites("a.txt", "first\n"),
      await taskThatWrites("a.txt", "second\n", "--mode", "edits"),
    ];
    await box.aos(["rename", first, "Add", "a.txt"]);
    expect((await box.json(["merge", first, "--squash"])).last).toMatchObject({ outcome: "merged", files: ["a.txt"] });
    expect(await git(box.project, "log", "-1", "--format=%s")).toBe("Add a.txt");
    expect(await box.aos(["merge", second])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/a\.txt.*--resolve/),
    });
    expect(await box.aos(["rm", second, first])).toMatchObject({ exitCode: 2, stdout: expect.stringContaining(first) });

    box.play((call) => ({ calls: [call.read("a.txt")] }), write("a.txt", "first\nsecond\n"), FINISHED);
    expect(await box.json(["merge", second, "--resolve"])).toMatchObject({ exitCode: 0, last: { outcome: "merged" } });
    expect([box.told(1), box.read("a.txt")]).toEqual([expect.stringContaining("<<<<<<<"), "first\nsecond\n"]);
    expect((await box.aos(["rm", second])).exitCode).toBe(0);
  });

  test("a session is not deleted in the middle of an undo, and a late change of mode does not bring it back", async () => {
    await commitAll(box.project);
    const sessionId = await taskThatWrites("a.txt", "1\n");
    const client = await box.connect();
    onTestFinished(() => client.close());
    const remove = () => client.call("sessions.remove", { sessionId, force: true });
    const undoing = client.call("sessions.undo", { sessionId });
    await expect(remove()).rejects.toThrow("is having its files put back");
    await undoing;

    // A change to auto waits for a trial of the sandbox, which takes longer than the deletion.
    const changing = expect(client.call("sessions.update", { sessionId, mode: "auto" })).rejects.toThrow(sessionId);
    await remove();
    await changing;
    expect((await box.json(["ls"])).stdout).not.toContain(sessionId);
  });

  test("a task that is not Done is not merged, prune keeps its work, and rm --force discards it", async () => {
    // A home of its own, since prune looks at every session.
    await using sandbox = await createSandbox();
    const box = withTurns(sandbox, "pi");
    await commitAll(box.project);
    box.play(write("half.txt", "1"), NEVER);
    const id = await box.spawn("--worktree");
    await eventually(() => expect(box.server.requests).toHaveLength(2));
    await box.aos(["stop", id]);
    expect(await box.aos(["merge", id])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("half.txt") });

    box.play(FINISHED);
    const old = (await box.run()).last.sessionId;
    const listed = async () => (await box.json(["ls"])).last.sessions.map(({ sessionId }) => sessionId);
    expect((await box.aos(["prune", "--older-than", "30"])).exitCode).toBe(2);
    expect((await box.json(["prune", "--older-than", "1d"])).last).toEqual({ removed: [], kept: [] });
    const planned = (await box.json(["prune", "--older-than", "0s", "--dry-run"])).last;
    expect(planned.kept).toMatchObject([{ sessionId: id, why: expect.stringContaining("half.txt") }]);
    expect(await listed()).toContain(old);
    expect((await box.json(["prune", "--older-than", "0s"])).last).toEqual(planned);
    expect(await listed()).toEqual([id]);

    box.play(NEVER);
    await box.aos(["spawn", ".", "--session", id, "Go on."]);
    expect((await box.aos(["rm", "--force", id])).exitCode).toBe(0);
    expect([
      await listed(),
      existsSync(join(box.home, ".agent-os/worktrees", id)),
      await git(box.project, "branch"),
    ]).toEqual([[], false, "* main"]);
  });

  test("wait gives the first task to end with --any, and gives up with --timeout", async () => {
    box.play(NEVER, FINISHED);
    const slow = await box.spawn();
    await eventually(() => expect(box.server.requests).toHaveLength(1));
    const quick = await box.spawn();
    expect(await box.json(["wait", slow, quick, "--any"])).toMatchObject({
      exitCode: 0,
      last: { sessionId: quick, outcome: "done" },
    });
    expect(await box.json(["wait", slow, quick, "--timeout", "1s"])).toMatchObject({
      exitCode: 124,
      last: { sessionIds: [slow] },
    });
    const call = await openMcp("edits");
    expect(JSON.parse(await call("wait_any_task", { sessionIds: [slow, quick] }))).toMatchObject({
      sessionId: quick,
      usage: {},
    });
    expect((await box.json(["stop", slow])).last.state).toBe("stopped");
  });

  test("a new worktree has the project's dependencies and its set-up, and commits neither", async () => {
    box.write("package.json", {});
    box.write(".agent-os/settings.json", { worktree: { setup: "echo project > ready" } });
    await commitAll(box.project);
    box.write("node_modules/dep/index.js", "");
    box.writeSettings({ worktree: { setup: 'test "$AOS_PROJECT" != "$PWD" && echo user > ready' } });
    const id = await taskThatWrites("a.js", "require('dep');\n", "--check", "node a.js && grep user ready");
    expect(await git(box.project, "diff", "--name-only", "main", `aos/${id}`)).toBe("a.js");
    await box.aos(["merge", id]);
    expect((await box.aos(["rm", id])).exitCode).toBe(0);

    await box.aos(["trust"]);
    onTestFinished(() => box.aos(["trust", "--revoke"]));
    await taskThatWrites("b.js", "", "--check", "grep project ready");
  });

  test("a set-up that fails ends the turn before the model is asked, and runs again with the next message", async () => {
    await commitAll(box.project);
    box.writeSettings({ worktree: { setup: "echo no registry; exit 1" } });
    box.play(FINISHED);
    const id = await box.spawn("--worktree");
    expect((await box.json(["wait", id])).last).toMatchObject({
      reason: "error",
      notice: expect.stringContaining("no registry"),
    });
    expect(box.server.requests).toEqual([]);
    box.writeSettings({ worktree: { setup: "echo ran >> ready" } });
    for (const prompt of ["Are you there?", "And now?"]) await box.aos(["send", id, prompt]);
    expect(box.read(join(treeOf(id), "ready"))).toBe("ran\n");
  });

  test("over MCP, a merge and a forced removal wait for the user, unless the server's mode is full", async () => {
    await commitAll(box.project);
    const [kept, dropped] = [await taskThatWrites("a.txt", "a\n"), await taskThatWrites("b.txt", "b\n")];
    const call = await openMcp("edits");
    expect(await call("diff_task", { sessionId: kept })).toContain("+a");
    expect(await call("remove_task", { sessionId: kept })).toContain("not merged");
    expect(await call("merge_task", { sessionId: kept })).toContain(`aos approve ${kept}`);
    box.play({ text: "It adds a.txt." });
    await box.aos(["send", kept, "What does it do?"]);
    expect((await box.aos(["approve", kept])).exitCode).toBe(2);
    await call("merge_task", { sessionId: kept });
    expect(box.read("a.txt")).toBeUndefined();
    await box.aos(["approve", kept]);
    expect(box.read("a.txt")).toBe("a\n");

    for (const answer of [["--deny"], []]) {
      await call("remove_task", { sessionId: dropped, force: true });
      expect(existsSync(treeOf(dropped))).toBe(true);
      expect((await box.aos(["approve", dropped, ...answer])).exitCode).toBe(0);
    }
    expect([existsSync(treeOf(dropped)), (await box.aos(["show", dropped])).exitCode]).toEqual([false, 2]);

    const inFull = await openMcp("full");
    box.play(bash("ls"), write("c.txt", "c"), FINISHED);
    const { sessionId } = JSON.parse(
      await inFull("spawn_task", { project: ".", prompt: "Add c.txt.", worktree: true }),
    );
    await box.aos(["wait", sessionId]);
    expect(JSON.parse(await inFull("merge_task", { sessionId }))).toMatchObject({
      outcome: "merged",
      files: ["c.txt"],
    });
  });
});

test.each(AGENTS)(
  "removing a session on %s leaves nothing of what it read or printed, and spares another",
  async (agent) => {
    await using sandbox = await createSandbox();
    const box = withTurns(sandbox, agent);
    box.env.TMPDIR = join(box.root, "tmp");
    box.write(join(box.env.TMPDIR, "made"), "");
    const holders = (text) => filesIn(box.root).filter((file) => readFileSync(join(box.root, file)).includes(text));
    const ids = [];
    for (const word of ["private", "public"]) {
      // The word is joined by the shell, so that only what the command printed has it.
      box.play(
        bash(`yes ${word}-$((6 * 7)) | head -c 200000`),
        bash(`yes ${word}-$((6 * 7)) | head -c 200001; exit 1`),
        FINISHED,
      );
      ids.push((await box.run()).last.sessionId);
    }
    const before = holders("public-42").filter((file) => !file.includes(".db"));
    // Claude Code does not save the output of a command that fails.
    expect(holders("private-42").length).toBeGreaterThanOrEqual(agent === "claude" ? 3 : 4);
    rmSync(box.project, { recursive: true });
    expect((await box.aos(["rm", ids[0]], { cwd: box.root })).exitCode).toBe(0);
    expect(holders("private-42")).toEqual([]);
    expect(holders("public-42")).toEqual(expect.arrayContaining(before));

    box.write("README.md", "");
    box.play({ text: "It printed a word." });
    expect((await box.json(["send", ids[1], "What did it print?"])).last.outcome).toBe("done");
    expect(box.sent()).toContain("public-42");
  },
);
