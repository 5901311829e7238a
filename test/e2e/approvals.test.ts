import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { asHermesText } from "@aos/scripted";
import { describe, expect, test } from "vitest";
import { AGENTS, createSandbox } from "../support/sandbox.ts";
import { FINISHED, inOrder, useSandbox, withTurns } from "../support/turns.ts";

const search = (pattern) => ({ name: "grep", arguments: { pattern } });

describe.each(AGENTS)("on %s", (agent) => {
  const box = useSandbox(agent);

  test.each([
    ["ask", "an edit", (call) => call.write("made.txt", "x")],
    ["edits", "a shell command", (call) => call.bash("touch made.txt")],
    ["edits", "an edit outside the project", (call) => call.write("../made.txt", "x")],
    ["edits", "an edit through a link", (call) => call.write("out/made.txt", "x")],
    ["edits", "an edit through a dangling link", (call) => call.write("dangling", "x")],
    ["edits", "an edit in .git", (call) => call.write(".git/hooks/made.txt", "x")],
    ["edits", "an edit of an agent's config", (call) => call.write("opencode.json", "{}")],
    ["edits", "reading .env", (call) => call.read(".env")],
    ["edits", "reading Pi's models", (call) => call.read(join(box.home, ".pi/agent/models.json"))],
  ])("in %s mode with nobody to ask, %s ends the turn", async (mode, _name, build) => {
    box.write(".env", "PASSWORD=swordfish\n");
    symlinkSync(box.root, join(box.project, "out"));
    symlinkSync(join(box.root, "made.txt"), join(box.project, "dangling"));
    box.play((call) => ({ calls: [build(call)] }), FINISHED);
    const { last, exitCode } = await box.run("--mode", mode);
    expect(last).toMatchObject({ reason: "approval_needed", steps: { toolCalls: 0, filesEdited: [] } });
    expect(exitCode).toBe(3);
    expect(["made.txt", "../made.txt", ".git/hooks/made.txt", "opencode.json"].map(box.read).join("")).toBe("");
    expect(box.server.requests).toHaveLength(1);
  });

  test.each(["AGENTS.md", "src/AGENTS.md"])("%s cannot lead to the user's keys unasked", async (link) => {
    box.write("src/a.txt", "");
    symlinkSync(join(box.home, ".pi/agent/models.json"), join(box.project, link));
    box.play((call) => ({ calls: [call.read("src/a.txt")] }), FINISHED);
    expect((await box.run("--mode", "edits")).last.reason).toBe("approval_needed");
    expect(JSON.stringify(box.server.requests.map(({ body }) => body))).not.toContain("apiKey");
  });

  test("instructions that are linked to shared Markdown apply", async () => {
    box.write("../shared-rules.md", "Prefer semicolons.");
    symlinkSync("../shared-rules.md", join(box.project, "AGENTS.md"));
    box.play(FINISHED);
    expect((await box.run("--mode", "edits")).last.outcome).toBe("done");
    expect(box.sent()).toContain("Prefer semicolons.");
  });

  test("reading and searching need none in ask mode, and a search does not show .env", async () => {
    box.write("src/login.ts", "const PASSWORD = prompt();\n");
    box.write(".env", "PASSWORD=swordfish\n");
    box.play((call) => ({ calls: [call.read("src/login.ts")] }), { calls: [search("PASSWORD")] }, FINISHED);
    expect((await box.run("--mode", "ask")).last).toMatchObject({ outcome: "done", steps: { toolCalls: 2 } });
    expect(box.told()).toContain("login.ts");
    expect(box.sent()).not.toContain("swordfish");
  });

  test("a task shows the diff, waits, and goes on when approved", async () => {
    box.write("a.txt", "one\ntwo\n");
    box.play((call) => ({ calls: [call.edit("a.txt", "two", "three")] }), FINISHED);
    const id = await box.spawn("--mode", "ask");
    expect(await box.settled(id)).toMatchObject({
      state: "needs_approval",
      approvals: [{ title: "Edit a.txt", detail: expect.stringContaining(" one\n-two\n+three") }],
    });
    expect(box.read("a.txt")).toBe("one\ntwo\n");
    await box.aos(["approve", id]);
    expect((await box.settled(id)).state).toBe("done");
    expect(box.read("a.txt")).toBe("one\nthree\n");
  });

  test("a denied call does not run, and the model is told", async () => {
    box.play((call) => ({ calls: [call.bash("touch made.txt")] }), FINISHED);
    const id = await box.spawn("--mode", "edits");
    await box.settled(id);
    await box.aos(["approve", id, "--deny", "Use the write tool."]);
    await box.settled(id);
    expect(box.told()).toMatch(/did not allow.*Use the write tool/);
    expect(box.read("made.txt")).toBeUndefined();
  });

  test("an answer after Stop runs nothing", async () => {
    box.play((call) => ({ calls: [call.write("made.txt", "x")] }), FINISHED);
    const id = await box.spawn("--mode", "ask");
    await box.settled(id);
    await box.aos(["stop", id]);
    expect((await box.aos(["approve", id])).exitCode).toBe(2);
    expect((await box.settled(id)).state).toBe("stopped");
    expect(box.read("made.txt")).toBeUndefined();
  });
});

describe("whichever the agent", () => {
  const box = useSandbox("pi");

  test("a salvaged call is asked about like any other", async () => {
    box.play((call) => ({ text: asHermesText(call.bash("touch made.txt")) }), FINISHED);
    expect((await box.run("--mode", "edits")).last.reason).toBe("approval_needed");
    expect(box.read("made.txt")).toBeUndefined();
  });

  test("editing inside the project needs no approval by default", async () => {
    box.play((call) => ({ calls: [call.write("src/made.txt", "x")] }), FINISHED);
    expect((await box.json(["run", "Do the task."])).last.outcome).toBe("done");
    expect(box.read("src/made.txt")).toBe("x");
  });

  test('"once" asks again, "always" does not, and neither reaches another session', async () => {
    const touch = (name) => (call) => ({ calls: [call.bash(`touch ${name}`)] });
    box.play(touch("a"), touch("b"), touch("c"), FINISHED);
    const sessionId = await box.spawn("--mode", "edits");
    for (const flags of [[], ["--always"]]) {
      await box.settled(sessionId);
      await box.aos(["approve", sessionId, ...flags]);
    }
    expect((await box.settled(sessionId)).ending).toMatchObject({ outcome: "done", steps: { toolCalls: 3 } });
    box.play(touch("d"));
    expect((await box.run("--mode", "edits")).last.reason).toBe("approval_needed");
  });

  test("allow rules, the check and a prefix let commands run, and nothing rides along", async () => {
    box.writeSettings({ commands: { allow: ["echo *"] } });
    const commands = ["echo a > a && mkdir b", "test -d b", "touch c", "touch d | cat", "echo $(touch e)", "ls"];
    box.play(...commands.map((command) => (call) => ({ calls: [call.bash(command)] })), FINISHED);
    const id = await box.spawn("--mode", "edits", "--allow", "mkdir*", "--check", "test -d b && true");
    const scopes = [];
    for (const answer of ["--always", "--always", "--every"]) {
      scopes.push((await box.settled(id)).approvals[0].scope);
      await box.aos(["approve", id, answer]);
    }
    expect(scopes).toEqual([
      'commands that start with "touch"',
      'commands that start with "cat"',
      "repeats of this very command",
    ]);
    expect((await box.settled(id)).ending).toMatchObject({ outcome: "done", steps: { toolCalls: 6 } });
  });

  test("deleting the project asks first, even in full mode", async () => {
    box.write("a.txt", "mine");
    box.play((call) => ({ calls: [call.bash(`rm -rf ${box.project}`)] }), FINISHED);
    const { last } = await box.run();
    expect(last).toMatchObject({ reason: "approval_needed", notice: expect.stringContaining("the whole project") });
    expect(box.read("a.txt")).toBe("mine");
  });

  test("trust lets instructions link outside the project, but not to a private file", async () => {
    box.write("trusted/.env", "PASSWORD=swordfish\n");
    box.write("../rules.txt", "Prefer semicolons.");
    const cwd = join(box.project, "trusted");
    await box.aos(["trust"], { cwd });
    const run = async () => (await box.json(["run", "Do the task."], { cwd })).last;
    box.play(FINISHED);
    symlinkSync("../../rules.txt", join(cwd, "CLAUDE.md"));
    expect((await run()).outcome).toBe("done");
    symlinkSync(".env", join(cwd, "AGENTS.md"));
    expect((await run()).reason).toBe("approval_needed");
    expect(box.sent()).not.toContain("swordfish");
  });

  test("a waiting approval is no stall", async () => {
    box.writeSettings({ timeouts: { stallMs: 2000 } });
    box.play((call) => ({ calls: [call.bash("true")] }), FINISHED);
    const id = await box.spawn("--mode", "edits");
    await box.settled(id);
    await new Promise((resolve) => setTimeout(resolve, 2500));
    await box.aos(["approve", id]);
    expect((await box.settled(id)).state).toBe("done");
  });
});

test("a private file that the coder was allowed to read and edit is in no transcript or diff", async () => {
  await using sandbox = await createSandbox({ models: ["coder", "critic"] });
  const box = withTurns(sandbox, "pi");
  box.write(".env", "PASSWORD=swordfish\nPORT=1\n");
  box.write(".npmrc", "_authToken=swordfish\n");
  box.playByModel({
    coder: inOrder(
      (call) => ({ calls: [call.read("README.md")] }),
      (call) => ({ calls: [call.read(".env")] }),
      (call) => ({ calls: [call.edit(".env", "PORT=1", "PORT=2")] }),
      (call) => ({ calls: [call.bash("echo fund=false >> .npmrc")] }),
      FINISHED,
    ),
    critic: inOrder({ calls: [{ name: "read_transcript", arguments: {} }] }, FINISHED),
  });
  const id = await box.spawn("--mode", "edits", "--model", "local/coder", "--with-analyst", "local/critic");
  while ((await box.settled(id)).state === "needs_approval") await box.aos(["approve", id]);
  const transcript = box.told(box.requestsTo("critic")[1].index);
  expect(transcript).toMatch(/A scratch project[^]*Read \.env[^]*Edit \.env/);
  const client = await box.connect();
  const forMcp = await client.call("sessions.transcript", { sessionId: id }).finally(() => client.close());
  expect(transcript + forMcp.transcript).not.toContain("swordfish");
});
