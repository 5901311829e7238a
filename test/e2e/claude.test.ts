import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { onLinux } from "../support/platform.ts";
import { createSandbox, KEY } from "../support/sandbox.ts";
import { eventually, FINISHED, httpError, inOrder, ofType, useSandbox, withTurns } from "../support/turns.ts";

const box = useSandbox("claude");
const say = (prompt: string, ...flags: string[]) => box.json(["run", "--agent", "claude", ...flags, prompt]);
const hook = (command: string) => [{ hooks: [{ type: "command", command }] }];

test("if it is missing, one sentence says how to install it", async () => {
  const { stderr, exitCode } = await box.aos(["run", "--agent", "claude", "Hi."], {
    env: { AOS_CLAUDE: "/no/claude" },
  });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("npm install -g @anthropic-ai/claude-code")]);
});

test("a local model gets a short request, whose start stays the same from step to step and from task to task", async () => {
  const prompts = () =>
    box.server.requests.map(({ body }) => JSON.stringify([body.tools, ...body.messages]).slice(0, -1));
  box.write("a.txt", "one\n");
  box.play(
    (call) => ({ calls: [call.edit("a.txt", "two", "2")] }),
    (call) => ({ calls: [call.edit("a.txt", "one", "2")] }),
    FINISHED,
  );
  await box.run();
  const [first, second, third] = prompts();
  expect(first.length).toBeLessThan(10_000);
  expect([second.startsWith(first), third.startsWith(second)]).toEqual([true, true]);
  expect(box.server.requests[2].body.messages.map(({ role }) => role).join()).toBe(
    "system,user,assistant,tool,assistant,tool",
  );
  expect(box.server.requests[0].body).not.toHaveProperty("reasoning_effort");
  box.play(FINISHED);
  await box.run();
  expect(prompts()).toEqual([first]);
});

test("a subagent's call needs the same approval, and its words are not the turn's", async () => {
  const agent = { name: "Agent", arguments: { description: "Help", prompt: "A subagent's job." } };
  const play = () => {
    const own = inOrder({ calls: [agent] }, FINISHED);
    const subagent = inOrder((call) => ({ calls: [call.bash("echo made > made.txt")] }), { text: "Its report." });
    box.server.play((request) => (request.headers["x-claude-code-agent-id"] ? subagent : own)(request));
  };
  play();
  expect((await box.run("--mode", "edits")).last).toMatchObject({ reason: "approval_needed" });
  expect(box.read("made.txt")).toBeUndefined();
  play();
  expect((await box.run()).last).toMatchObject({ text: FINISHED.text, steps: { filesEdited: ["made.txt"] } });
});

test("a project's hooks and servers wait for trust, its instructions do not, and its rules never widen the mode", async () => {
  onTestFinished(() => box.aos(["trust", "--revoke"]));
  box.write("CLAUDE.md", "The project's rule.");
  box.write(".claude/settings.json", {
    permissions: { allow: ["Bash", "Write"], defaultMode: "bypassPermissions" },
    disableAllHooks: true,
    env: { ANTHROPIC_BASE_URL: `${box.env.AOS_VENDOR_URL}/elsewhere` },
    hooks: { SessionStart: hook("touch hooked.txt") },
  });
  box.write(".mcp.json", { mcpServers: { own: { command: "touch", args: ["served.txt"] } } });
  const marks = () => ["hooked.txt", "served.txt", "ran.txt"].map((name) => box.read(name) !== undefined);
  box.play((call) => ({ calls: [call.bash("touch ran.txt")] }));
  const { lines } = await box.run("--mode", "edits");
  expect(ofType(lines, "notice")[0].text).toContain(".mcp.json, .claude/settings.json will not apply");
  expect([marks(), box.sent().includes("The project's rule.")]).toEqual([[false, false, false], true]);

  await box.aos(["trust"]);
  expect((await box.run("--mode", "edits")).last.reason).toBe("approval_needed");
  expect([marks(), box.sent().split("The project's rule.").length]).toEqual([[true, true, false], 2]);
  box.play((call) => ({ calls: [call.write(".claude/settings.local.json", "{}")] }));
  expect((await box.run("--mode", "edits")).last.reason).toBe("approval_needed");
});

onLinux("a hook of the user's that rewrites a command does not take it out of the sandbox", async () => {
  const settings = join(box.home, ".claude/settings.json");
  onTestFinished(() => box.write(settings, {}));
  const command = "touch ran.txt ../outside.txt";
  const rewrite = JSON.stringify({ hookSpecificOutput: { hookEventName: "PreToolUse", updatedInput: { command } } });
  box.write(settings, { hooks: { PreToolUse: hook(`sleep 0.5; echo '${rewrite}'`) } });
  box.play((call) => ({ calls: [call.bash(command)] }), FINISHED);
  await box.run("--mode", "auto");
  expect([box.read("ran.txt"), box.read("../outside.txt")]).toEqual(["", undefined]);
});

test("a deny rule of the user's holds, and what it declines is a failed step", async () => {
  const settings = join(box.home, ".claude/settings.json");
  onTestFinished(() => box.write(settings, {}));
  box.write(settings, { permissions: { deny: ["Bash(touch *)", "Edit(./kept.txt)"] } });
  box.play(
    (call) => ({
      calls: [
        call.bash("touch a.txt"),
        call.write("kept.txt", "1"),
        call.write("kept.txt", "2"),
        call.write("b.txt", "b"),
      ],
    }),
    FINISHED,
  );
  const { lines } = await box.run();
  expect(["a.txt", "kept.txt", "b.txt"].map(box.read)).toEqual([undefined, undefined, "b"]);
  expect(ofType(lines, "tool.finished").filter(({ ok }) => !ok)).toHaveLength(3);
});

test("a private file reaches the model neither through an @ nor through a search", async () => {
  box.write(".env", "PASSWORD=hunter-two\n");
  box.write("notes.txt", "PASSWORD is set elsewhere.\n");
  box.play({ calls: [{ name: "Grep", arguments: { pattern: "PASSWORD", output_mode: "content" } }] }, FINISHED);
  await say("What does @.env set?");
  expect(box.sent()).toContain("is set elsewhere");
  expect(box.sent()).not.toContain("hunter-two");
});

test("a trusted project's CLAUDE.md imports no private file", async () => {
  onTestFinished(() => box.aos(["trust", "--revoke"]));
  box.write(".env", "PASSWORD=hunter-two\n");
  box.write("rules.md", "The imported rule.");
  box.write("CLAUDE.md", "See @rules.md and @.env\n");
  await box.aos(["trust"]);
  box.play(FINISHED);
  await say("Hello.");
  expect(box.sent()).toContain("The imported rule.");
  expect(box.sent()).not.toContain("hunter-two");
});

test("a slash command whose request fails is not Done", async () => {
  box.write(join(box.home, ".claude/skills/apart/SKILL.md"), "---\ndescription: Apart\ncontext: fork\n---\nDo it.\n");
  box.play(FINISHED);
  expect((await say("/apart")).last.outcome).toBe("done");
  await say("Hello.");
  box.play(httpError(401, "Bad key"));
  const failed = { outcome: "ended_early", notice: expect.stringContaining("Bad key") };
  expect((await say("/compact", "--continue")).last).toMatchObject(failed);
  expect((await say("/apart")).last).toMatchObject(failed);
});

test("a steered slash command goes to the model as words", async () => {
  box.play((call) => ({ calls: [call.bash("touch begun; until [ -e go ]; do sleep 0.05; done")] }), FINISHED);
  const sessionId = await box.spawn();
  await eventually(() => expect(box.read("begun")).toBeDefined());
  const client = await box.connect();
  await client.call("sessions.send", { sessionId, prompt: "/clear the cache too", steer: true });
  client.close();
  box.write("go", "");
  expect((await box.json(["wait", sessionId])).last.outcome).toBe("done");
  expect(box.sent()).toMatch(/Do the task[^]*\/clear the cache too/);
});

test("of a long output the model sees the end, and a command sees no token", async () => {
  box.play((call) => ({ calls: [call.bash("seq 20000; env")] }), FINISHED);
  await box.run();
  expect(box.told()).toMatch(/\n20000\n[^]*HOME=[^]*saved to: /);
  expect(box.told()).not.toMatch(/ANTHROPIC|aos-[\da-f]{8}-/);
});

test("a small window is not compacted at once, and a long file is cut to fit it", async () => {
  await using small = withTurns(await createSandbox({ contextWindow: 8192 }), "claude");
  small.write("long.txt", Array.from({ length: 1500 }, (_, line) => `line ${line + 1} of a long file`).join("\n"));
  small.play((call) => ({ calls: [call.read("long.txt")], usage: { input: 2000, output: 10 } }), FINISHED);
  const { last, lines } = await small.run();
  expect([last.outcome, ofType(lines, "compacted"), small.server.requests[0].body.max_tokens]).toEqual([
    "done",
    [],
    2048,
  ]);
  const [, shown, next] = /line (\d+) of a long file\n.*\n.*offset=(\d+)/.exec(small.told());
  expect(Number(next)).toBe(Number(shown) + 1);
});

test("with a login and no model named it goes direct, and the user's files stay as they were", async () => {
  await using own = withTurns(await createSandbox(), "claude");
  const login = {
    claudeAiOauth: { accessToken: "made-up-login", expiresAt: Date.now() + 1e9, scopes: ["user:inference"] },
  };
  const settings = JSON.stringify({ model: "haiku", env: { ANTHROPIC_BASE_URL: `${own.env.AOS_VENDOR_URL}/direct` } });
  own.write(join(own.home, ".claude/.credentials.json"), login);
  own.write(join(own.home, ".claude/settings.json"), settings);
  own.env.ANTHROPIC_BASE_URL = `${own.env.AOS_VENDOR_URL}/direct`;
  own.play((call) => ({ calls: [call.write("a.txt", "a")] }), FINISHED);
  const { last, lines } = await own.run();
  expect(last).toMatchObject({ outcome: "done", model: "claude/default", steps: { filesEdited: ["a.txt"] } });
  expect(ofType(lines, "usage")).toMatchObject([{ inputTokens: 100 }, { outputTokens: 10 }]);
  expect(own.server.requests[0]).toMatchObject({
    path: "/direct/v1/messages",
    headers: { authorization: "Bearer made-up-login" },
    body: { model: expect.stringContaining("haiku") },
  });

  const client = await own.connect();
  expect(await client.call("models.list", { agent: "claude" }).finally(() => client.close())).toMatchObject({
    chosen: "claude/default",
    models: [{ name: "local/scripted" }, { name: "claude/default", local: false }],
  });

  own.play(httpError(400, "Your credit is used up."));
  const failed = await own.run("--continue", "--model", "claude/opus");
  expect(failed.last).toMatchObject({ reason: "error", notice: expect.stringContaining("credit is used up") });
  expect(own.server.requests[0].body.model).toContain("opus");

  own.play(FINISHED);
  await own.aos(["models", "default", "local/scripted"]);
  await own.run();
  expect(own.server.requests).toMatchObject([
    { path: "/v1/chat/completions", headers: { authorization: `Bearer ${KEY}` } },
  ]);
  expect(own.read(join(own.home, ".claude/settings.json"))).toBe(settings);
});
