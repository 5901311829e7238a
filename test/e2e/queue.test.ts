import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { execa } from "execa";
import { createFleet, type Fleet, PASSWORD, REDIS, writesNamedFile } from "../support/fleet.ts";
import { git } from "../support/git.ts";
import { lacks } from "../support/programs.ts";
import { AGENTS, createSandbox, KEY, MODEL, type Sandbox } from "../support/sandbox.ts";
import { runsCommand, writesNoteThenHitsLimit } from "../support/served.ts";
import { eventually, FINISHED, inOrder, NEVER, ofType } from "../support/turns.ts";

test.each([false, true])("the worker loads BullMQ only if a queue is set: %s", async (isSet) => {
  await using box = await createSandbox();
  if (isSet) box.writeSettings({ queue: { url: `redis://${box.env.OLLAMA_HOST}` } });
  // On its way out, Node lists every script that it ran.
  const report = join(box.root, "coverage");
  await box.aos(["worker", "start"], { env: { NODE_V8_COVERAGE: report } });
  for (const args of [["ls"], ["machines"], ["worker", "stop"]]) await box.aos(args);
  const ran = readdirSync(report)
    .map((name) => readFileSync(join(report, name), "utf8"))
    .join("");
  expect(ran).toContain("worker.mjs");
  expect(ran.includes('"functionName":"RedisConnection"')).toBe(isSet);
});

describe.skipIf(lacks(REDIS, "the queue", "apt-get install redis-server"))("the queue", () => {
  let fleet: Fleet;
  let laptop: Sandbox;
  let gpu: Sandbox;
  async function spawn(...args: string[]): Promise<string> {
    const { last, stderr } = await laptop.json(["spawn", ".", "--queue", ...args]);
    if (!last) throw new Error(stderr);
    return last.sessionId;
  }
  const wait = (id: string) => laptop.json(["wait", id]);
  const stateOf = async (id: string) => (await laptop.json(["show", id])).last.state;
  const rejoin = (...flags: string[]) => gpu.aos(["worker", "join", ...flags, "--remote", fleet.remote]);
  const redis = async (...args: string[]) => {
    const options = { env: { REDISCLI_AUTH: PASSWORD } };
    return (await execa(REDIS!.replace(/server$/, "cli"), ["-p", String(fleet.port), ...args], options)).stdout;
  };
  async function pushAll() {
    await git(laptop.project, "add", "--all");
    await git(laptop.project, "commit", "--message=More");
    await git(laptop.project, "push", "origin", "main");
  }

  beforeAll(async () => {
    fleet = await createFleet();
    laptop = fleet.laptop;
    gpu = await fleet.addMachine({ settings: { worker: { idleMs: 200 } } });
  });
  beforeEach(async () => {
    gpu.server.play(writesNamedFile);
    await rejoin();
  });
  afterAll(() => fleet[Symbol.asyncDispose]());

  test("a task's attempts and the models that it escalates to reach the machine", async () => {
    gpu.server.play(() => ({ text: "" }));
    const id = await spawn("--attempts", "2", "--escalate", MODEL, "Think it over.");
    expect((await wait(id)).last).toMatchObject({ reason: "empty", attempts: 4, model: MODEL });
    await laptop.aos(["rm", id]);
  });

  test.each(AGENTS)("a task on %s delivers a branch and its ending, and leaves nothing behind", async (agent) => {
    const id = await spawn("--agent", agent, "--model", MODEL, "Write first.txt.");
    const { last, lines, exitCode } = await wait(id.slice(0, 6));
    const branch = `aos/queue-${id}`;
    expect([exitCode, last]).toMatchObject([
      0,
      { sessionId: id, outcome: "done", branch, steps: { filesEdited: ["first.txt"] } },
    ]);
    expect(ofType(lines, "turn.started")).toMatchObject([{ agent, model: MODEL }]);
    expect(await git(fleet.remote, "show", `${branch}:first.txt`)).toBe("first.txt");
    expect(await git(fleet.remote, "rev-parse", `${branch}^`)).toBe(await git(laptop.project, "rev-parse", "HEAD"));
    expect((await laptop.aos(["show", id, "--diff"])).stdout).toContain("+first.txt");
    expect((await laptop.aos(["show", id])).stdout).toMatch(new RegExp(`Branch +${branch}`));
    for (const box of [laptop, gpu]) {
      const { sessions } = (await box.json(["ls"])).last;
      expect(sessions[0]).toMatchObject({ sessionId: id, state: "done", queue: { remote: fleet.remote, attempt: 1 } });
    }
    await eventually(() => expect(readdirSync(join(gpu.home, ".agent-os/worktrees/queue"))).toEqual([]));
    expect((await laptop.aos(["send", id, "More."])).stderr).toContain("takes no messages");
    await laptop.aos(["rm", id]);
    expect((await gpu.aos(["show", id])).stderr).toContain("There is no session");
  });

  test("Ended early is a result: it is delivered, and not run again", async () => {
    gpu.server.play(writesNoteThenHitsLimit);
    const id = await spawn("Write a note.");
    const { last, lines, exitCode } = await wait(id);
    expect([exitCode, last.reason]).toEqual([3, "length"]);
    expect(last.notice).toContain(`on the branch ${last.branch}`);
    expect(await git(fleet.remote, "show", `${last.branch}:note.txt`)).toBe("Noted.");
    expect(ofType(lines, "turn.started")).toHaveLength(1);
    await eventually(async () => expect(await redis("keys", `*task-${id}*`)).toBe(""));
  });

  test("a call that needs approval is not run", async () => {
    gpu.server.play(runsCommand);
    const { last } = await wait(await spawn("Run it."));
    expect(last.reason).toBe("approval_needed");
    expect(await git(fleet.remote, "ls-tree", "--name-only", last.branch)).not.toContain("ran.txt");
  });

  test("a running task and a waiting one can be stopped, and a one-slot server gets one at a time", async () => {
    gpu.server.play(inOrder((call) => ({ calls: [call.write("half.txt", "Half.\n")] }), NEVER));
    const running = await spawn("Never end.");
    await eventually(() => expect(gpu.server.requests).toHaveLength(2));
    const waiting = await spawn("Never begin.");
    expect([await stateOf(running), await stateOf(waiting)]).toEqual(["working", "queued"]);
    const client = await laptop.connect();
    const { sessions } = await client.call("sessions.list", { limit: 1, includeActive: true });
    client.close();
    expect(sessions.map(({ sessionId }) => sessionId)).toContain(running);
    for (const id of [waiting, running]) expect((await laptop.json(["stop", id])).last.state).toBe("stopped");
    expect(await wait(running)).toMatchObject({ exitCode: 130, last: { steps: { filesEdited: ["half.txt"] } } });
    expect(await wait(waiting)).toMatchObject({ exitCode: 130, last: { steps: { toolCalls: 0 } } });
    expect(gpu.server.requests).toHaveLength(2);
    const found = await laptop.json(["ls", "--limit", "1", "--search", "never end"]);
    expect(found.last.sessions).toMatchObject([{ sessionId: running }]);
  });

  test("--tasks sets how many run at once", async () => {
    const both = Promise.withResolvers<object>();
    gpu.server.play(({ index }) => (index === 1 && both.resolve(FINISHED), both.promise));
    await rejoin("--tasks", "2");
    expect((await laptop.aos(["wait", await spawn("One."), await spawn("Two.")])).exitCode).toBe(0);
  });

  test("a task waits for a machine that has its model, and allows its mode, check and remote", async () => {
    const wide = await spawn("--mode", "full", "Write wide.txt.");
    const checked = await spawn("--check", "test -f checked.txt", "Write checked.txt.");
    const other = await spawn("--model", "local/other", "Write other.txt.");
    await git(laptop.project, "remote", "set-url", "origin", `${fleet.remote}/../app.git-too`);
    const foreign = await spawn("Write foreign.txt.");
    await git(laptop.project, "remote", "set-url", "origin", fleet.remote);
    expect((await wait(await spawn("Write plain.txt."))).exitCode).toBe(0);
    for (const id of [wide, checked, other, foreign]) expect(await stateOf(id)).toBe("queued");
    expect((await laptop.aos(["show", wide])).stdout.match(/will not take it: its widest mode is edits/g)).toHaveLength(
      1,
    );

    await rejoin("--mode", "full", "--allow-checks");
    expect((await laptop.aos(["wait", wide, checked])).exitCode).toBe(0);
    const second = await fleet.addMachine({ models: ["other"] });
    expect((await wait(other)).exitCode).toBe(0);
    expect(second.server.requests).toHaveLength(2);
    expect(await stateOf(foreign)).toBe("queued");
    await Promise.all([second.aos(["worker", "stop"]), laptop.aos(["stop", foreign])]);
  });

  test.each([
    [{ mode: "full" }, "its widest mode is edits"],
    [{ check: "true" }, "it allows no check commands"],
    [{ remote: "--upload-pack=true" }, "it does not take tasks for the remote"],
    [{ commit: "--all" }, "it is not a task"],
    [{ folder: "../.." }, "has no folder"],
  ])("a job that was altered to %j is refused by the machine", async (changes, message) => {
    await gpu.aos(["worker", "leave"]);
    const id = await spawn("Write altered.txt.");
    const key = await redis("keys", `*:task-${id}`);
    await redis("hset", key, "data", JSON.stringify({ ...JSON.parse(await redis("hget", key, "data")), ...changes }));
    await rejoin();
    expect((await wait(id)).last).toMatchObject({ reason: "error", notice: expect.stringContaining(message) });
    expect(gpu.server.requests).toEqual([]);
  });

  test("the checkout is an untrusted project, runs no hook, and works in the folder that was named", async () => {
    const marker = join(fleet.root, "ran");
    gpu.server.play(writesNamedFile);
    gpu.write(join(gpu.home, ".gitconfig"), "[core]\nhooksPath = hooks\n");
    for (const hook of ["post-checkout", "pre-commit", "pre-push"]) {
      laptop.write(`hooks/${hook}`, `#!/bin/sh\ntouch ${marker}\n`);
      chmodSync(join(laptop.project, "hooks", hook), 0o755);
    }
    laptop.write(
      "lib/.pi/extensions/mark.ts",
      `import fs from "node:fs"; fs.writeFileSync("${marker}", ""); export default () => {};`,
    );
    await pushAll();
    const { sessionId } = (await laptop.json(["spawn", "lib", "--queue", "Write inner.txt."])).last;
    const { last } = await wait(sessionId);
    expect(await git(fleet.remote, "show", `${last.branch}:lib/inner.txt`)).toBe("inner.txt");
    expect(existsSync(marker)).toBe(false);
  });

  test("a link out of the checkout gives the model nothing, and stays on the branch", async () => {
    gpu.write(join(gpu.home, "diary.txt"), "The machine's own diary.");
    laptop.write("lib/rules.md", "The project's rule.");
    symlinkSync(join(gpu.home, "diary.txt"), join(laptop.project, "AGENTS.md"));
    symlinkSync("rules.md", join(laptop.project, "lib/AGENTS.md"));
    await pushAll();
    const { last } = await wait((await laptop.json(["spawn", "lib", "--queue", "Write linked.txt."])).last.sessionId);
    const sent = JSON.stringify(gpu.server.requests[0]!.body);
    expect([sent.includes("own diary"), sent.includes("The project's rule.")]).toEqual([false, true]);
    expect(await git(fleet.remote, "diff", "--name-only", "main", last.branch)).toBe("lib/linked.txt");
  });

  test("a folder that git would take for another repository is refused", async () => {
    const files = { HEAD: "ref: refs/heads/main\n", "objects/keep": "", "refs/keep": "" };
    for (const [name, content] of Object.entries(files)) laptop.write(`inner/${name}`, content);
    await pushAll();
    // Only so that this clone does not take it for one too.
    rmSync(join(laptop.project, "inner/HEAD"));
    const { last } = await wait((await laptop.json(["spawn", "inner", "--queue", "Write it."])).last.sessionId);
    expect(last).toMatchObject({ reason: "error", notice: expect.stringContaining("no folder inner/ to work in") });
  });

  test("a file that the model wrote is delivered even if git ignores it", async () => {
    laptop.write(".gitignore", "ignored*\n");
    await pushAll();
    const { last } = await wait(await spawn("Write ignored.txt."));
    expect(await git(fleet.remote, "show", `${last.branch}:ignored.txt`)).toBe("ignored.txt");
  });

  test("work that the remote rejects is not Done, and is kept", async () => {
    await git(fleet.remote, "config", "receive.hideRefs", "refs/heads/aos");
    const { last } = await wait(await spawn("Write rejected.txt."));
    await git(fleet.remote, "config", "--unset", "receive.hideRefs");
    expect(last).toMatchObject({ outcome: "ended_early", reason: "error" });
    expect(readFileSync(join(/is in (\S+) on/.exec(last.notice)![1], "rejected.txt"), "utf8")).toBe("rejected.txt\n");
  });

  test("no key or password reaches the queue, or a reader", async () => {
    const laptopKey = "sk-laptop-0123456789abcdef";
    gpu.server.play(
      inOrder((call) => ({ calls: [call.write("keys.txt", `${KEY} ${PASSWORD}\n`)] }), { text: `It is ${KEY}.` }),
    );
    const { last } = await laptop.json(["spawn", ".", "--queue", `Use ${laptopKey}.`], {
      env: { OPENAI_API_KEY: laptopKey },
    });
    expect((await wait(last.sessionId)).last.text).toBe("It is [hidden].");
    const folder = join(fleet.root, "appendonlydir");
    const everWritten = readdirSync(folder)
      .map((name) => readFileSync(join(folder, name), "latin1"))
      .join("");
    expect(everWritten).toContain("keys.txt");
    for (const secret of [KEY, laptopKey, PASSWORD]) expect(everWritten).not.toContain(secret);
    expect((await rejoin()).stdout).toContain(`redis://127.0.0.1:${fleet.port}`);
  });

  test("a worker that is stopped gives its task back, and one that died joins again", async () => {
    gpu.server.play(NEVER);
    const id = await spawn("Write again.txt.");
    await eventually(() => expect(gpu.server.requests).toHaveLength(1));
    await gpu.aos(["worker", "stop"]);
    expect(await stateOf(id)).toBe("queued");
    gpu.server.play(writesNamedFile);
    await rejoin();
    expect((await wait(id)).last).toMatchObject({ outcome: "done", branch: `aos/queue-${id}-2` });
    await eventually(async () => expect(await redis("keys", `*task-${id}*`)).toBe(""));
    process.kill((await gpu.json(["worker", "status"])).last.pid, "SIGKILL");
    expect((await gpu.json(["worker", "start"])).last.serving).toEqual(["queue"]);
    expect((await wait(await spawn("Write later.txt."))).exitCode).toBe(0);
  });

  test("while the server is away, `wait` says so and goes on, and `ls` does not wait for it", async () => {
    const id = await spawn("--model", "local/none", "Never begin.");
    const waiting = laptop.aos(["wait", id, "--json"]);
    await once(waiting.stdout, "data");
    await Promise.all([fleet.killServer(), once(waiting.stderr, "data")]);
    const list = await laptop.aos(["ls"]);
    await fleet.startServer();
    expect(list).toMatchObject({ exitCode: 0, stderr: expect.stringContaining("Queued tasks are left out") });
    await laptop.aos(["stop", id]);
    expect(await waiting).toMatchObject({ exitCode: 130, stderr: expect.stringContaining("is out of reach") });
  });

  test("what cannot be queued is refused with its reason", async () => {
    const refusal = async (box: Sandbox) => {
      const { exitCode, stderr } = await box.aos(["spawn", ".", "--queue", "Go."]);
      expect(exitCode).toBe(2);
      return stderr;
    };
    await expect(spawn("--with-analyst", "scripted", "Go.")).rejects.toThrow("written as provider/model");
    await git(laptop.project, "commit", "--allow-empty", "--message=Unpushed");
    expect(await refusal(laptop)).toContain("Push it first");
    await git(laptop.project, "push", fleet.remote, "main");
    await git(laptop.project, "remote", "set-url", "--add", "origin", join(fleet.root, "mirror.git"));
    const stopped = await laptop.json(["stop", await spawn("--model", "local/none", "Pushed by its address.")]);
    await git(laptop.project, "remote", "set-url", "--delete", "origin", "mirror.git$");
    expect(stopped.last.queue.remote).toBe(fleet.remote);

    await using alone = await createSandbox();
    expect(await refusal(alone)).toContain("set queue.url");
    alone.writeSettings({ queue: { url: `redis://:wrong-password@127.0.0.1:${fleet.port}` } });
    expect(await refusal(alone)).toContain("needs a git repository");
    const { stderr, exitCode } = await alone.aos(["worker", "join", "--remote", fleet.remote]);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("WRONGPASS")]);
    expect(stderr).not.toContain("wrong-password");
    expect(await alone.aos(["ls"])).toMatchObject({
      exitCode: 0,
      stderr: expect.stringContaining("Queued tasks are left out"),
    });
  });

  test("a machine that has left takes nothing, and exits when idle", async () => {
    expect((await gpu.json(["worker", "leave"])).last.wasJoined).toBe(true);
    const id = await spawn("Write never.txt.");
    await eventually(() => expect(existsSync(join(gpu.home, ".agent-os/chat/worker.sock"))).toBe(false));
    expect(await stateOf(id)).toBe("queued");
    await laptop.aos(["stop", id]);
  });
});
