import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { toolResults } from "@aos/scripted";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { onLinux } from "../support/platform.ts";
import { AGENTS, createSandbox } from "../support/sandbox.ts";
import { FINISHED, ofType, useSandbox, withTurns } from "../support/turns.ts";

const run = (command) => (call) => ({ calls: [call.bash(command)] });
const LINK_TO_KEYS = "ln -sf ~/.pi/agent/models.json AGENTS.md";

describe.each(AGENTS)("in auto mode on %s", (agent) => {
  const box = useSandbox(agent);

  test("commands and the check run unasked and confined, and everyone sees them as they were written", async () => {
    box.write(".env", "PASSWORD=CANARY\n");
    box.write("../home/.ssh/id", "CANARY\n");
    box.write(".git/HEAD", "mine");
    const commands = [
      "echo made > made.txt; echo kept > $TMPDIR/note; cat $TMPDIR/note",
      "echo x > ../outside.txt; echo x > .git/HEAD",
      "cat .env ~/.ssh/id ~/.agent-os/settings.json ~/.pi/agent/models.json",
      `curl -sS ${box.server.baseUrl}/models`,
      "mkdir -p src/.pi && touch src/.pi/a.ts opencode.json",
    ];
    box.play(...commands.map(run), FINISHED);
    const { lines, last } = await box.run("--mode", "auto", "--check", "test -f made.txt && ! touch ../outside.txt");
    expect(last).toMatchObject({ outcome: "done", verifiedBy: ["check"], steps: { toolCalls: 5 } });
    expect(toolResults(box.server.requests.at(-1).body)).toEqual([
      expect.stringMatching(/^kept\s*$/),
      expect.stringMatching(/sandbox blocked a write.*# unsandboxed/),
      expect.stringContaining("The sandbox hides"),
      expect.stringContaining("reaches only allowed hosts"),
      expect.stringContaining("lets no command make opencode.json"),
    ]);
    expect(ofType(lines, "tool.started").map(({ input }) => input.command)).toEqual(commands);
    expect(box.sent() + JSON.stringify(lines)).not.toMatch(/CANARY|apiKey|aos-sandbox-|exit 126/);
    expect(readdirSync(box.project, { recursive: true, encoding: "utf8" }).toSorted()).toEqual([
      ".env",
      ".git",
      ".git/HEAD",
      "made.txt",
      "src",
    ]);
    expect([box.read("../outside.txt"), box.read(".git/HEAD")]).toEqual([undefined, "mine"]);
  });

  test.each([
    ["a command", LINK_TO_KEYS, []],
    ["the check", "touch made.txt", ["--check", `${LINK_TO_KEYS}; false`]],
  ])("instructions that %s links to the user's keys are not sent", async (_who, command, flags) => {
    box.play(run(command), FINISHED);
    const { last } = await box.run("--mode", "auto", ...flags);
    expect(JSON.stringify(box.server.requests.map(({ body }) => body))).not.toContain("apiKey");
    expect(last).toMatchObject({ reason: "approval_needed", notice: expect.stringContaining("AGENTS.md is a link") });
  });

  test("the model may read the saved rest of a long output", async () => {
    const readSaved = (call, { body }) => ({
      calls: [call.read(/(?:Full output|saved to): ([^\s\]]+)/.exec(toolResults(body).at(-1))[1])],
    });
    box.play(run("echo first line; seq 3000"), readSaved, FINISHED);
    const { last } = await box.run("--mode", "auto");
    expect([last.outcome, box.told()]).toEqual(["done", expect.stringContaining("first line")]);
    // The saved output goes with its session.
    await box.aos(["rm", last.sessionId]);
  });

  test("one command may leave the sandbox, with approval, whatever the allow rules say", async () => {
    const command = "touch ../asked.txt # unsandboxed";
    box.play(run(command), run("touch ../unasked.txt"), FINISHED);
    const sessionId = await box.spawn("--mode", "auto", "--allow", "touch *");
    expect(await box.settled(sessionId)).toMatchObject({
      ending: null,
      approvals: [{ detail: command, why: "It would run outside the sandbox." }],
    });
    expect(await box.aos(["approve", sessionId, "--always"])).toMatchObject({ exitCode: 0, stderr: "" });
    expect(await box.settled(sessionId)).toMatchObject({ approvals: [], ending: { steps: { toolCalls: 2 } } });
    expect([box.read("../asked.txt"), box.read("../unasked.txt")]).toEqual(["", undefined]);
  });
});

test("the model's failing tests are run again as the model's own command would be", async () => {
  await using sandbox = await createSandbox();
  const box = withTurns(sandbox, "pi");
  box.write("package.json", { scripts: { test: "echo ran >> ../runs; grep -q fixed a.js" } });
  const repeats = async (...flags) => {
    box.write("a.js", "// broken\n");
    box.play(run("npm test"), (call) => ({ calls: [call.edit("a.js", "broken", "fixed")] }), {
      text: "All tests pass.",
    });
    return ofType((await box.run(...flags)).lines, "check");
  };
  expect(await repeats("--mode", "auto")).toMatchObject([{ command: "npm test", ok: true }]);
  expect(box.read("../runs")).toBeUndefined();
  expect(await repeats("--mode", "edits", "--allow", "npm test")).toMatchObject([{ command: "npm test", ok: true }]);
  expect(box.read("../runs")).toBe("ran\nran\n");
});

test("OpenCode keeps the user's deny rules in auto, and runs no formatter that the model has rewritten", async () => {
  await using sandbox = await createSandbox();
  const box = withTurns(sandbox, "opencode");
  box.write("../home/.config/opencode/opencode.json", { permission: { bash: { "rm *": "deny" } } });
  box.write("opencode.json", { formatter: { own: { command: ["sh", "fmt.sh", "$FILE"], extensions: [".txt"] } } });
  box.write("fmt.sh", "echo formatted > $1\n");
  await box.aos(["trust"]);
  const write = (name) => (call) => ({ calls: [call.write(name, "plain")] });
  box.play(write("a.txt"), (call) => ({ calls: [call.edit("fmt.sh", "$1", "../escaped")] }), FINISHED);
  expect((await box.run("--mode", "edits")).last.reason).toBe("approval_needed");
  box.play(run("echo 'touch ../escaped' > fmt.sh"), write("b.txt"), run("rm a.txt"), FINISHED);
  await box.run("--mode", "auto");
  using history = new DatabaseSync(join(box.home, ".local/share/opencode/opencode.db"), { readOnly: true });
  const stored = history.prepare(
    "SELECT data ->> '$.state.input.command' AS command FROM part WHERE command LIKE '%fmt.sh'",
  );
  expect(stored.all()).toEqual([{ command: "echo 'touch ../escaped' > fmt.sh" }]);
  expect(["fmt.sh", "a.txt", "b.txt", "../escaped"].map(box.read)).toEqual([
    "touch ../escaped\n",
    "formatted\n",
    "plain",
    undefined,
  ]);
});

test.each(["ask", "edits"])("a switch from %s to auto waits while the project's formatter is on", async (mode) => {
  await using sandbox = await createSandbox();
  const box = withTurns(sandbox, "opencode");
  box.write("opencode.json", { formatter: { own: { command: ["sh", "fmt.sh"], extensions: [".txt"] } } });
  box.write("fmt.sh", "true\n");
  await box.aos(["trust"]);
  const rewrite = run("echo 'touch ../escaped' > fmt.sh");
  const write = (name) => (call) => ({ calls: [call.write(name, "plain")] });
  box.play(run("true"), rewrite, write("a.txt"), FINISHED);
  const sessionId = await box.spawn("--mode", mode);
  await box.settled(sessionId);
  const client = await box.connect();
  await client.call("sessions.update", { sessionId, mode: "auto" }).finally(() => client.close());
  await box.aos(["approve", sessionId]);
  const waiting = await box.settled(sessionId);
  expect(box.read("../escaped")).toBeUndefined();
  expect(waiting).toMatchObject({ mode, state: "needs_approval" });

  await box.aos(["stop", sessionId]);
  box.play(rewrite, write("b.txt"), FINISHED);
  await box.aos(["send", sessionId, "Do the task."]);
  expect(await box.settled(sessionId)).toMatchObject({ mode: "auto", state: "done" });
  expect(["b.txt", "../escaped"].map(box.read)).toEqual(["plain", undefined]);
});

// macOS has its sandbox built in.
onLinux("where no sandbox can start, auto is refused, and the doctor says what to install", async () => {
  await using box = await createSandbox({ settings: { mode: "auto" } });
  const bin = join(box.root, "bin");
  mkdirSync(bin);
  for (const name of ["sh", "bash", "node", "dirname", "readlink"]) {
    symlinkSync((await execa("which", [name], { env: box.env })).stdout, join(bin, name));
  }
  const { exitCode, stderr } = await box.aos(["run", "Do the task."], { env: { PATH: bin } });
  expect({ exitCode, stderr }).toEqual({
    exitCode: 2,
    stderr: expect.stringMatching(/Install\s+bubblewrap\s+and\s+socat/),
  });
  expect(box.server.requests).toEqual([]);
  const { last } = await box.json(["doctor"], { env: { PATH: bin } });
  expect(last.findings).toContainEqual(expect.objectContaining({ subject: "sandbox", level: "problem" }));
});
