import { asHermesText } from "@aos/scripted";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { AGENTS, AOS, KEY } from "../support/sandbox.ts";
import { eventually, FINISHED, httpError, isAlive, NEVER, useSandbox } from "../support/turns.ts";

const earlyEnds = (box) =>
  box
    .log()
    .split("\n")
    .filter((line) => line.includes("turn ended early"));

describe.each(AGENTS)("on %s", (agent) => {
  const box = useSandbox(agent);

  test.each([
    ["no_tool_call", { text: "Now I'll edit the file:" }, 3, /tool/],
    ["length", { text: "The first thing to", finish: "length" }, 3, /finish reason: length[^]*maxTokens/],
    ["parse_failure", { text: asHermesText({ name: "publish", arguments: {} }) }, 3, /publish/],
    ["empty", {}, 3, /nothing|empty/],
    ["error", httpError(500, "Internal server error"), 4, /Internal server error/],
    ["error", httpError(401, "Invalid API key"), 1, /key/],
    ["cut_off", { text: "To begin", cut: "close" }, 4, /dropped the connection/],
  ])("%s ends the turn early, with exit 3 and one line in the log", async (reason, reply, requests, notice) => {
    const logged = earlyEnds(box).length;
    box.play(reply);
    const { last, exitCode } = await box.run();
    expect(last).toMatchObject({ outcome: "ended_early", reason, notice: expect.stringMatching(notice) });
    expect(exitCode).toBe(3);
    expect(box.server.requests).toHaveLength(requests);
    expect(earlyEnds(box).slice(logged)).toEqual([expect.stringContaining(`"reason":"${reason}"`)]);
  });

  test('the notice lists what finished, and "continue" picks up from there', async () => {
    box.play((call) => ({ calls: [call.write("first.txt", "1")] }), { text: "Next I'll write the second file." });
    const { last } = await box.run();
    expect(last.notice).toContain("Finished: 1 tool step; edited first.txt.");

    box.play((call) => ({ calls: [call.write("second.txt", "2")] }), FINISHED);
    const resumed = await box.json(["run", "--continue", "continue"]);
    expect(resumed.last).toMatchObject({
      sessionId: last.sessionId,
      outcome: "done",
      steps: { filesEdited: ["second.txt"] },
    });
    expect(box.sent(0)).toMatch(/Do the task.*first\.txt.*second file.*continue/);
  });

  test("nothing after a tool step is no Done", async () => {
    box.play((call) => ({ calls: [call.write("first.txt", "1")] }), {});
    expect((await box.run()).last).toMatchObject({ reason: "empty", steps: { toolCalls: 1 } });
  });

  test("a silent request stalls, and is closed upstream", async () => {
    box.writeSettings({ timeouts: { stallMs: 500 } });
    box.play(NEVER);
    const { last } = await box.run();
    expect(last).toMatchObject({ reason: "stalled", notice: expect.stringContaining("Model request stalled") });
    await box.server.requests[0].closed;
  });

  test.each([
    ["one call", ["a.txt"]],
    ["two calls in turn", ["a.txt", "b.txt"]],
  ])("a loop of %s is warned once, then stopped", async (_name, files) => {
    box.play((call, { index }) => ({ calls: [call.read(files[index % files.length])] }));
    const { last } = await box.run();
    expect(last.reason).toBe("loop");
    expect(box.sent().match(/you are in a loop/g)).toHaveLength(1);
  });

  test.each(["SIGINT", "SIGTERM"])("%s stops the turn and the tool's children, with exit 130", async (signal) => {
    box.play((call) => ({ calls: [call.bash("sleep 300 & echo $! > pid; wait")] }));
    const running = box.aos(["run", "--json", "--agent", agent, "--mode", "full", "Do the task."]);
    await eventually(() => expect(box.read("pid")).toMatch(/\d\n/));
    running.kill(signal);
    const { stdout, exitCode } = await running;
    const last = JSON.parse(stdout.split("\n").at(-1));
    expect(last).toMatchObject({ outcome: "stopped", steps: { toolCalls: 0 } });
    expect(last.notice).toContain("Not finished: Run sleep 300");
    expect(exitCode).toBe(130);
    await eventually(() => expect(isAlive(Number(box.read("pid")))).toBe(false));
  });

  test("what a command left broken is not Done, also after 'continue', until it is mended", async () => {
    box.play((call) => ({ calls: [call.bash("echo 'f(' > a.js")] }), FINISHED);
    expect((await box.run()).last).toMatchObject({ reason: "left_broken", steps: { filesEdited: ["a.js"] } });
    expect(box.sent()).toContain("[aos] Your changes left a syntax error");

    box.play(FINISHED, (call) => ({ calls: [call.bash("echo 'f()' > a.js")] }), FINISHED);
    const { last } = await box.json(["run", "--continue", "--check", "test -f a.js", "continue"]);
    expect(last).toMatchObject({ outcome: "done", verifiedBy: ["check"], warnings: [] });
    expect(box.read("a.js")).toBe("f()\n");
  });

  test.each([
    ["names no command", (call) => ({ calls: [call.bash("no-such-command a.txt")] })],
    ["is broken", { text: '<tool_call>\n{"name": "write", "argu' }],
  ])("an order whose only call %s is not Done", async (_how, first) => {
    box.play(first, FINISHED);
    const { last } = await box.json(["run", "--agent", agent, "--mode", "full", "Rename a.txt to b.txt."]);
    expect(last).toMatchObject({ reason: "no_tool_call", notice: expect.stringContaining("could be run") });
  });

  test("stopping closes the request upstream", async () => {
    box.play({ text: "To begin", cut: "silence" });
    const id = await box.spawn();
    await eventually(() => expect(box.server.requests).toHaveLength(1));
    await box.aos(["stop", id]);
    await expect(box.server.requests[0].closed).resolves.toBeDefined();
  });
});

describe("whichever the agent", () => {
  const box = useSandbox("pi");

  test("the log's line has the Contract's form, with secrets masked before the cut", async () => {
    box.writeSettings({ recovery: { nudges: 0 } });
    const after = ` ${"and so on ".repeat(21)}Let me go on:`;
    box.play({ text: `The key is ${KEY}${after}` });
    const { stdout, last } = await box.run();
    const [, fields] = /^\d{4}-\d\d-\d\dT[\d:.]+Z \[chat\] turn ended early (\{.*\})$/.exec(earlyEnds(box).at(-1));
    expect(JSON.parse(fields)).toEqual({
      driver: "pi",
      provider: "local",
      model: "scripted",
      finishReason: "stop",
      reason: "no_tool_call",
      tail: `The key is [hidden]${after}`.slice(-240),
      sessionId: last.sessionId,
      project: box.project,
      error: null,
    });
    expect(box.server.requests).toHaveLength(1);
    expect(box.log()).not.toContain("Do the task");
    expect(stdout).not.toContain(KEY.slice(8));
  });

  test("a long tool run is no stall", async () => {
    box.writeSettings({ timeouts: { stallMs: 2000 } });
    box.play((call) => ({ calls: [call.bash("sleep 3")] }), FINISHED);
    expect((await box.run()).last.outcome).toBe("done");
  });

  test("a model that heeds the loop warning finishes", async () => {
    box.play((call) => (box.told()?.includes("loop") ? FINISHED : { calls: [call.read("a.txt")] }));
    expect((await box.run()).last.outcome).toBe("done");
  });

  test("running the tests after each edit is no loop", async () => {
    const rounds = [1, 2, 3, 4, 5].flatMap((round) => [
      (call) => ({ calls: [call.write("a.txt", `${round}`)] }),
      (call) => ({ calls: [call.bash("echo 1 failed")] }),
    ]);
    box.play(...rounds, FINISHED);
    expect((await box.run()).last).toMatchObject({ outcome: "done", steps: { toolCalls: 10 } });
  });

  test("work that is only claimed or shown is nudged, and is not Done", async () => {
    const order = () => box.json(["run", "Create note.txt containing hi"]);
    const claim = { text: "I have created note.txt." };
    box.play({ text: "Run this:\n```sh\necho hi > note.txt\n```" }, FINISHED);
    expect((await order()).last).toMatchObject({ outcome: "ended_early", reason: "no_tool_call" });
    expect(box.server.requests).toHaveLength(3);

    box.play(claim, (call) => ({ calls: [call.write("note.txt", "hi")] }), claim);
    expect((await order()).last).toMatchObject({ outcome: "done", steps: { filesEdited: ["note.txt"] } });

    box.play(claim);
    expect((await order()).last.outcome).toBe("done");
    expect(box.server.requests).toHaveLength(1);
  });

  test("a plan gets no push, and an expected answer makes no edit", async () => {
    box.play({ text: "First I'll read the code. Then I'll fix the sign." });
    const plan = await box.aos(["run", "Give me a plan."]);
    expect([plan.exitCode, box.server.requests.length]).toEqual([0, 1]);
    expect(plan.stdout).toContain("Done, no files changed");

    box.play((call) => ({ calls: [call.write("a.txt", "a")] }), FINISHED);
    expect((await box.run("--expect", "answer")).last).toMatchObject({ outcome: "done", steps: { filesEdited: [] } });
    expect(box.read("a.txt")).toBeUndefined();
  });

  test("tests that failed before the last change are run again", async () => {
    box.write("test.sh", "test -f fixed");
    const steps = ["sh test.sh", "touch fixed"].map((command) => (call) => ({ calls: [call.bash(command)] }));
    box.play(...steps, { text: "The tests pass." });
    const { last, lines } = await box.run();
    expect([last.outcome, box.server.requests.length]).toEqual(["done", 3]);
    expect(lines.filter(({ type }) => type === "check")).toMatchObject([{ command: "sh test.sh", ok: true }]);
  });

  test("the test command of the prompt is run if the model ran none, and the model hears its output", async () => {
    box.write(
      "test.mjs",
      'import assert from "node:assert";\nimport { n } from "./n.mjs";\nassert(n === 3, "not three");\n',
    );
    const setTo = (n) => (call) => ({ calls: [call.write("n.mjs", `export const n = ${n};\n`)] });
    box.play(setTo(2), FINISHED, setTo(3), FINISHED);
    const { last, lines } = await box.json(["run", "--mode", "full", "Make `node test.mjs` pass."]);
    expect(last.outcome).toBe("done");
    expect(lines.filter(({ type }) => type === "check").map(({ ok }) => ok)).toEqual([false, true]);
    expect(box.sent()).toMatch(/Its output ends:.*AssertionError.*not three/);
  });

  test.each([
    ["length", "length", FINISHED],
    ["parse_failure", "stop", { text: "I have written the second file too." }],
    [null, "stop", { text: "The answer is 4." }],
  ])("the reason is %s when a lost call is never sent again", async (reason, finish, last) => {
    box.play(
      (call) => ({ calls: [call.write("a.txt", "1")] }),
      { text: '<tool_call>\n{"name": "write", "argu', finish },
      last,
    );
    expect((await box.run()).last.reason).toBe(reason);
  });

  test("a copy of the stand-in for an empty reply is empty too", async () => {
    box.play({}, (_call, { body }) => ({ text: body.messages.at(-2).content }));
    expect((await box.run()).last.reason).toBe("empty");
  });

  test("an order whose call was denied gets no push, and is not Done", async () => {
    box.play((call) => ({ calls: [call.bash("mv a.txt b.txt")] }), { text: "Run:\n```sh\nmv a.txt b.txt\n```" });
    const { sessionId } = (await box.json(["spawn", ".", "Rename a.txt to b.txt."])).last;
    await eventually(async () => expect((await box.aos(["approve", sessionId, "--deny"])).exitCode).toBe(0));
    expect((await box.json(["wait", sessionId])).last.reason).toBe("unfinished");
    expect(box.server.requests).toHaveLength(2);
  });

  test("stopping cancels a waiting retry", async () => {
    box.writeSettings({ retry: { delaysMs: [600_000] } });
    box.play(httpError(503, "Loading model"));
    const id = await box.spawn();
    await eventually(() => expect(box.server.requests).toHaveLength(1));
    await box.aos(["stop", id]);
    expect((await box.json(["wait", id])).last.outcome).toBe("stopped");
    expect(box.server.requests).toHaveLength(1);
  });
});

describe("evidence that outlasts a step or a turn", () => {
  const box = useSandbox("pi");
  const bash = (command) => (call) => ({ calls: [call.bash(command)] });

  test("the file that takes the output of `aos run` is no work of the model's", async () => {
    // The command waits until aos has written of it, so that the file changes while it runs.
    box.play(bash("until grep -q tool.started events.jsonl; do sleep 0.02; done; echo >> events.jsonl"), FINISHED);
    const options = { cwd: box.project, env: box.env, extendEnv: false, reject: false, stdin: "ignore" };
    const command = `${AOS} run --mode full --expect change --json "Fix it" > events.jsonl`;
    expect((await execa("sh", ["-c", command], options)).exitCode).toBe(3);
    const ending = JSON.parse(box.read("events.jsonl").trim().split("\n").at(-1));
    expect(ending).toMatchObject({ reason: "unfinished", steps: { filesEdited: [] } });
  });

  test.each([
    ["a wiped file", "names.txt", "b\na\n", "sort names.txt > names.txt"],
    ["a deleted test", "a.test.js", "test('sum', () => {\n  expect(sum(1, 2)).toBe(3);\n});\n", "rm a.test.js"],
  ])('"continue" is Done only once %s is back', async (_what, name, text, command) => {
    box.write(name, text);
    box.play(bash(`${command}; touch made`), FINISHED);
    const { sessionId, reason } = (await box.json(["run", "--mode", "full", "Fix the names."])).last;
    const goOn = async () => (await box.json(["send", sessionId, "continue"])).last.reason;
    box.play(FINISHED);
    expect([reason, await goOn()]).toEqual(["left_broken", "left_broken"]);
    box.write(name, text);
    expect(await goOn()).toBeNull();
  });
});
