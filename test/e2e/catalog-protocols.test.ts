import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { AGENTS, createSandbox, KEY } from "../support/sandbox.ts";
import { FINISHED, withTurns } from "../support/turns.ts";

const bearer = { authorization: `Bearer ${KEY}` };

/** `sent` is where each protocol carries the temperature 0.25, the limit 3000 and the effort "low". */
const PROVIDERS = [
  {
    model: "groq/chat",
    path: "/v1/chat/completions",
    headers: bearer,
    sent: { temperature: 0.25, reasoning_effort: "low" },
  },
  {
    model: "openai/gpt-5-codex",
    path: "/v1/responses",
    headers: bearer,
    sent: { temperature: 0.25, max_output_tokens: 3000, reasoning: { effort: "low" } },
  },
  {
    model: "anthropic/claude",
    path: "/v1/messages",
    headers: { "x-api-key": KEY },
    sent: { temperature: 0.25, max_tokens: 3000 },
  },
  {
    model: "google/gemini",
    path: "/v1/models/gemini:streamGenerateContent",
    headers: { "x-goog-api-key": KEY },
    sent: { generationConfig: { temperature: 0.25, maxOutputTokens: 3000 } },
  },
];

describe.each(AGENTS)("on %s", (agent) => {
  let box;
  beforeAll(async () => {
    box = withTurns(await createSandbox({ configured: false, models: [] }), agent);
    for (const { model } of PROVIDERS) {
      await box.aos(["providers", "add", model.split("/")[0], "--base-url", box.server.baseUrl, "--key-stdin"], {
        input: KEY,
      });
      await box.aos([
        "models",
        "add",
        model,
        "--temperature",
        "0.25",
        "--max-tokens",
        "3000",
        "--reasoning-effort",
        "low",
      ]);
    }
  });
  afterAll(() => box[Symbol.asyncDispose]());

  test.each(PROVIDERS)(
    "a turn runs through $path with its key and settings",
    async ({ model, path, headers, sent }) => {
      const file = `${model.split("/")[0]}.txt`;
      // OpenCode gives GPT models no write tool.
      box.play((call) => ({ calls: [call.bash(`printf hello > ${file}`)] }), FINISHED);
      const { last, stderr } = await box.run("--model", model);
      expect(last, stderr).toMatchObject({
        outcome: "done",
        text: FINISHED.text,
        usage: { inputTokens: 200, outputTokens: 20 },
      });
      expect(box.read(file)).toBe("hello");
      expect((await box.json(["usage", "--session", last.sessionId])).last.groups).toMatchObject([
        { key: model, requests: 2, inputTokens: 200, outputTokens: 20 },
      ]);
      expect(box.server.requests).toMatchObject([
        { path, headers, body: sent },
        { path, headers, body: sent },
      ]);
      expect(JSON.stringify(box.server.requests[0].body)).toMatch(/tokens":3000/i);
    },
  );

  test("the history stays whole across a change of protocol", async () => {
    box.play((call) => ({ calls: [call.bash("echo marker-$((6 * 7))")] }), { text: "It printed the marker." });
    const { last } = await box.run("--model", "groq/chat");
    for (const { model } of PROVIDERS.toReversed()) {
      box.play(FINISHED);
      expect((await box.run("--session", last.sessionId, "--model", model)).last.outcome).toBe("done");
      expect(box.sent()).toMatch(/marker-42.*It printed the marker/);
    }
  });
});

test("aos models test makes one call in each protocol", async () => {
  await using box = await createSandbox({
    configured: false,
    script: () => ({ calls: [{ name: "read_file", arguments: { path: "README.md" } }] }),
  });
  for (const [index, { model }] of PROVIDERS.entries()) {
    await box.aos([
      "providers",
      "add",
      model.split("/")[0],
      "--base-url",
      box.server.baseUrl,
      "--model",
      model.split("/")[1],
    ]);
    expect((await box.json(["models", "test", model])).last).toMatchObject({
      result: "structured_call",
      message: expect.stringContaining("README.md"),
    });
    expect(box.server.requests).toHaveLength(index + 1);
  }
});
