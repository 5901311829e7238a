import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { AGENTS, createSandbox, KEY } from "../support/sandbox.ts";
import { FINISHED, httpError, withTurns } from "../support/turns.ts";

// Each agent has an adapter for each protocol, and each adapter has retries of its own that must never start.
const MODELS = ["openai/gpt-5-codex", "anthropic/claude", "google/gemini"];

describe.each(AGENTS)("on %s", (agent) => {
  let box;
  beforeAll(async () => {
    box = withTurns(await createSandbox({ configured: false, models: [] }), agent);
    for (const model of MODELS) {
      const provider = model.split("/")[0];
      await box.aos(["providers", "add", provider, "--base-url", box.server.baseUrl, "--key-stdin"], { input: KEY });
      await box.aos(["models", "add", model, "--context-window", "65536"]);
    }
  });
  afterAll(() => box[Symbol.asyncDispose]());

  describe.each(MODELS)("%s", (model) => {
    test.each([
      ["a cut stream", { text: "I will create", cut: "close" }, "cut_off", 4],
      ["a lasting 503", httpError(503, "Service unavailable"), "error", 4],
      ["the output limit", { text: "The file needs", finish: "length" }, "length", 3],
    ])("%s ends the turn, and the agent adds no request", async (_, reply, reason, requests) => {
      box.play(reply);
      const { last, stderr } = await box.run("--model", model);
      expect(last, stderr).toMatchObject({ outcome: "ended_early", reason });
      expect(box.server.requests).toHaveLength(requests);
    });

    test.each([
      ["an overflow error", httpError(400, "prompt is too long: 70000 tokens > 65536 maximum")],
      ["a window that fills", { text: "The file needs", finish: "length", usage: { input: 65_500, output: 36 } }],
    ])("%s ends the turn after one compaction at most", async (_, reply) => {
      box.server.play(({ body }) => (body.tools?.length ? reply : { text: "A summary." }));
      const { last, stderr } = await box.run("--model", model);
      expect(last, stderr).toMatchObject({ outcome: "ended_early", reason: "context" });
      expect(box.server.requests.filter(({ body }) => body.tools?.length).length).toBeLessThanOrEqual(2);
    });
  });
});

test("OpenCode compacts and goes on when the window fills in the middle of a stream", async () => {
  await using sandbox = await createSandbox();
  const box = withTurns(sandbox, "opencode");
  box.play(
    { text: "The file needs", finish: "length", usage: { input: 65_500, output: 36 } },
    { text: "A summary." },
    FINISHED,
  );
  expect((await box.run()).last).toMatchObject({ outcome: "done", text: FINISHED.text });
  expect([0, 1, 2].map((request) => box.offered(request).length > 0)).toEqual([true, false, true]);
});
