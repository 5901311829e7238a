import { globSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { asHermesText } from "@aos/scripted";
import { describe, expect, onTestFinished, test } from "vitest";
import { ONE_PIXEL } from "../support/images.ts";
import { AGENTS, createSandbox, KEY, MODEL } from "../support/sandbox.ts";
import { FINISHED, httpError, ofType, withTurns } from "../support/turns.ts";

const READ = { name: "read_file", arguments: { path: "README.md" } };

async function sandbox(options = {}, agent = "pi") {
  const box = withTurns(await createSandbox(options), agent);
  onTestFinished(() => box[Symbol.asyncDispose]());
  return box;
}

const llamaCpp = (more) => ({
  "GET /props": { default_generation_settings: { n_ctx: 40_960 }, total_slots: 1, ...more },
});

describe.each(AGENTS)("with an empty home, on %s", (agent) => {
  test("a running Ollama is enough", async () => {
    const routes = {
      "GET /api/version": { version: "0.24.0" },
      "GET /api/tags": { models: [{ name: "qwen3:8b" }] },
      "POST /api/show": { capabilities: ["completion", "tools"], model_info: { "qwen3.context_length": 262_144 } },
    };
    const box = await sandbox({ configured: false, routes }, agent);
    box.play((call) => ({ calls: [call.write(join(box.project, "a.txt"), "hello")] }), FINISHED);
    expect((await box.run()).last.outcome).toBe("done");
    expect(box.read("a.txt")).toBe("hello");
    expect(box.server.requests[0]).toMatchObject({
      path: "/api/chat",
      body: { model: "qwen3:8b", options: { num_ctx: 32_768 } },
    });

    await box.aos([
      "models",
      "set",
      "ollama/qwen3:8b",
      "--context-window",
      "50000",
      "--temperature",
      "0",
      "--max-tokens",
      "900",
    ]);
    expect((await box.run()).last).toMatchObject({ outcome: "done", notice: null });
    expect(box.server.requests.at(-1).body.options).toMatchObject({
      num_ctx: 50_000,
      temperature: 0,
      num_predict: 900,
    });
  });

  test("an image reaches the model only once it is set to read images", async () => {
    const box = await sandbox({ configured: false }, agent);
    await box.aos(["providers", "add", "local", "--base-url", box.server.baseUrl]);
    writeFileSync(join(box.project, "dot.png"), ONE_PIXEL);
    for (const [flag, sent] of [
      ["--no-vision", false],
      ["--vision", true],
    ]) {
      await box.aos(["models", "set", MODEL, flag]);
      box.play((call) => ({ calls: [call.read(join(box.project, "dot.png"))] }), FINISHED);
      expect((await box.run()).last).toMatchObject({ outcome: "done", notice: null });
      expect(box.sent().includes("data:image/png")).toBe(sent);
    }
  });

  test("one command adds a server, and its key turns up nowhere", async () => {
    const box = await sandbox({ configured: false }, agent);
    const refused = await box.run();
    expect([refused.exitCode, refused.stdout + refused.stderr]).toEqual([
      2,
      expect.stringContaining("No models are enabled"),
    ]);

    const outputs = [
      await box.aos(["providers", "add", "mine", "--base-url", new URL(box.server.baseUrl).host, "--key-stdin"], {
        input: ` ${KEY}\n`,
      }),
    ];
    await box.aos(["worker", "stop"]);
    box.play((call) => ({ calls: [call.bash("env > env.txt")] }), httpError(401, `Incorrect API key: ${KEY}`));
    const run = await box.json(["run", "--agent", agent, "--mode", "full", "Go."], {
      env: { COPY_OF_IT: KEY, PLAIN: "kept" },
    });
    expect(run.last).toMatchObject({ outcome: "ended_early", reason: "error" });
    expect(box.server.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
    expect(box.read("env.txt")).toContain("PLAIN=kept");

    for (const args of [["providers"], ["models"], ["usage"], ["doctor"], ["show", run.last.sessionId]])
      outputs.push(await box.json(args));
    const files = globSync("{**,**/.*,.*/**,**/.*/**}", { cwd: box.root, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name));
    expect(files).toEqual(
      expect.arrayContaining(["aos.db", "chat/worker.log"].map((name) => join(box.home, ".agent-os", name))),
    );
    expect(
      files.filter((file) => statSync(file, { throwIfNoEntry: false }) && readFileSync(file).includes(KEY)),
    ).toEqual([]);
    expect([run, ...outputs].map(({ stdout, stderr }) => stdout + stderr).join()).not.toContain(KEY);
  });
});

test("pins, the default and an edited config each hold from the next message", async () => {
  const box = await sandbox({ models: ["a", "b", "c"] });
  box.play(FINISHED);
  const { sessionId } = (await box.run()).last;
  const next = async () => {
    const { lines } = await box.run("--session", sessionId);
    return { model: box.server.requests.at(-1).body.model, notices: ofType(lines, "notice").map(({ text }) => text) };
  };
  await box.aos(["models", "default", "local/b"]);
  expect((await next()).model).toBe("b");
  await box.aos(["pin", sessionId, "local/c"]);
  await box.aos(["worker", "stop"]);
  expect((await next()).model).toBe("c");
  await box.aos(["models", "disable", "local/c"]);
  expect(await next()).toEqual({ model: "b", notices: [expect.stringContaining("the pin was dropped")] });
  expect((await box.run("--model", "local/c")).exitCode).toBe(2);

  const config = join(box.home, ".pi/agent/models.json");
  box.write(config, box.read(config).replace(KEY, "sk-rotated-0123456789"));
  box.write(join(box.home, ".agent-os/settings.json"), "// Mine.\n{}");
  await box.aos(["roles", "set", "coder", "LOCAL/A"]);
  expect((await next()).model).toBe("a");
  expect(box.server.requests.at(-1).headers.authorization).toBe("Bearer sk-rotated-0123456789");
  expect(box.read(join(box.home, ".agent-os/settings.json"))).toMatch(/\/\/ Mine\..*"coder": "local\/a"/s);
});

test("a local conversation does not follow the default to the cloud unasked", async () => {
  const box = await sandbox();
  box.play(FINISHED);
  const { sessionId } = (await box.run()).last;
  await box.aos(["providers", "add", "groq", "--base-url", box.server.baseUrl]);
  await box.aos(["models", "default", "groq/scripted"]);
  box.play(FINISHED);
  expect((await box.run("--session", sessionId)).last).toMatchObject({
    outcome: "ended_early",
    reason: "approval_needed",
    notice: expect.stringContaining("named by --model"),
  });
  expect(box.server.requests).toEqual([]);
});

test("each setting is parsed, stored and read back", async () => {
  const box = await sandbox();
  const flags =
    "--context-window 50000 --max-tokens 9000 --temperature 0 --reasoning-effort high --vision --no-tools --tools-in-prompt --price 3,15,0.3 --kind llm";
  await box.aos(["models", "set", MODEL, ...flags.split(" "), "--role-hint", "Quick edits"]);
  await box.aos(["worker", "stop"]);
  expect((await box.json(["models"])).last.models).toMatchObject([
    {
      capabilities: { tools: true, vision: true, contextWindow: 50_000 },
      settings: {
        contextWindow: 50_000,
        maxTokens: 9000,
        temperature: 0,
        reasoningEffort: "high",
        vision: true,
        tools: false,
        toolsInPrompt: true,
        price: { input: 3, output: 15, cachedInput: 0.3 },
        kind: "llm",
        roleHint: "Quick edits",
      },
    },
  ]);
});

test("a template without tools never runs as if it could act, until the tools go in the prompt", async () => {
  const box = await sandbox({ routes: llamaCpp({ chat_template_caps: { supports_tools: false } }) });
  box.play({ text: asHermesText({ name: "write", arguments: { path: "a.txt", content: "hello" } }) }, FINISHED);
  expect((await box.run("--model", MODEL)).last).toMatchObject({
    outcome: "ended_early",
    notice: expect.stringContaining("--tools-in-prompt"),
  });
  expect(box.server.requests).toEqual([]);
  await box.aos(["models", "set", MODEL, "--tools-in-prompt"]);
  expect((await box.run()).last.outcome).toBe("done");
  expect([box.read("a.txt"), box.offered(0)]).toEqual(["hello", []]);
});

test("usage counts every request of a turn, a nudge too", async () => {
  const box = await sandbox();
  box.play({ text: "" }, { ...FINISHED, usage: null }, FINISHED);
  const { sessionId } = (await box.run()).last;
  await box.run("--continue");
  expect((await box.json(["usage", "--by", "turn", "--session", sessionId.slice(0, 6)])).last).toMatchObject({
    total: { requests: 3, inputTokens: 200, cost: null },
    groups: [
      { key: `${sessionId}#1`, requests: 2, unreportedRequests: 1, inputTokens: 100 },
      { key: `${sessionId}#2`, requests: 1 },
    ],
  });
});

test("aos models test reports what came back, after one request", async () => {
  const box = await sandbox();
  for (const [reply, result, words] of [
    [{ calls: [READ] }, "structured_call", "README.md"],
    [{ text: asHermesText(READ) }, "text_call", "as text"],
    [{ text: "Hello there." }, "no_call", "Hello there."],
    [{ text: "I will read the file now." }, "no_call", "I will read"],
    [httpError(500, "tools param requires --jinja flag"), "failed", "Start llama-server with --jinja"],
    [httpError(503, "Loading model"), "failed", "Loading model"],
  ]) {
    box.play(reply);
    expect((await box.json(["models", "test", MODEL])).last).toMatchObject({
      result,
      message: expect.stringContaining(words),
    });
    expect(box.server.requests).toHaveLength(1);
  }
});

test("aos doctor names the agents, the served window and the missing parser", async () => {
  const box = await sandbox({ routes: llamaCpp(), script: () => ({ text: asHermesText(READ) }) });
  await box.aos(["doctor", "--no-generate"]);
  expect(box.server.requests).toEqual([]);
  const { stdout } = await box.aos(["doctor"]);
  for (const words of [/Pi \d+\.\d+/, /OpenCode \d+\.\d+/, /65536.*40960/s, /llama-server -c 65536/, /--jinja/])
    expect(stdout).toMatch(words);
});
