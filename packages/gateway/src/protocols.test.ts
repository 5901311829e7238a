import { gatewayUrl } from "@aos/protocol";
import { isContextOverflow, isRetryableAssistantError, normalizeContext } from "@earendil-works/pi-ai";
import { describe, expect, test } from "vitest";
import { ASK, httpError, KEY, rig, TOKEN, TOOLS, WRITE } from "../test/rig.ts";

// Every protocol keeps one contract. The client is Pi's own adapter for it, so what counts is what an agent sees.
const PROTOCOLS = [
  { protocol: "openai", api: "openai-completions", keyHeader: "authorization" },
  { protocol: "ollama", api: "openai-completions", keyHeader: "authorization" },
  { protocol: "anthropic", api: "anthropic-messages", keyHeader: "x-api-key" },
  { protocol: "google", api: "google-generative-ai", keyHeader: "x-goog-api-key" },
  { protocol: "openai-responses", api: "openai-responses", keyHeader: "authorization" },
];

const OVERRIDES = {
  openai: { temperature: 0.2, max_completion_tokens: 777, reasoning_effort: "low" },
  ollama: { think: "low", options: { temperature: 0.2, num_predict: 777 } },
  anthropic: { temperature: 0.2, max_tokens: 777, output_config: { effort: "low" } },
  google: { generationConfig: { temperature: 0.2, maxOutputTokens: 777, thinkingConfig: { thinkingLevel: "low" } } },
  "openai-responses": { temperature: 0.2, max_output_tokens: 777, reasoning: { effort: "low" } },
};

const DONE = { text: "The file is there." };
const OVERFLOW = httpError(400, "prompt is too long: 213462 tokens > 200000 maximum");

describe.each(PROTOCOLS)("$protocol", ({ protocol, api, keyHeader }) => {
  async function agent(script, route, settings) {
    const parts = await rig(script, { supervised: true, route: { protocol, ...route }, settings });
    const { stream } = await import(`@earendil-works/pi-ai/api/${api}`);
    const model = {
      id: "scripted",
      provider: "local",
      api,
      baseUrl: gatewayUrl(parts.gateway.origin, "local"),
      input: ["text"],
      cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
      contextWindow: 100_000,
      maxTokens: 1000,
    };
    const messages = [{ role: "user", content: "Write the file.", timestamp: 0 }];
    const context = normalizeContext({ messages, tools: TOOLS.map((tool) => tool.function) });
    return { ...parts, ask: () => stream(model, context, { apiKey: TOKEN, maxTokens: 1000 }).result() };
  }

  function expectFinal(message) {
    expect(message).toMatchObject({ stopReason: "error", errorMessage: expect.stringContaining("aos gave up") });
    expect([isRetryableAssistantError(message), isContextOverflow(message)]).toEqual([false, false]);
  }

  test("a tool call, with the key and without the token", async () => {
    const { ask, requests, reported } = await agent([{ calls: [WRITE] }]);
    const { stopReason, content } = await ask();
    expect([stopReason, content[0]]).toMatchObject(["toolUse", { type: "toolCall", ...WRITE }]);
    expect(requests[0].headers[keyHeader]).toContain(KEY);
    expect(JSON.stringify(requests[0])).not.toContain(TOKEN);
    expect(requests[0].body.tools.map((tool) => tool.function.name)).toEqual(["read", "write"]);
    expect(reported("replied")).toMatchObject([{ aside: false }]);
  });

  test("a stream, with its reasoning and usage", async () => {
    const { ask, reported } = await agent([{ ...DONE, reasoning: "Let me see.", usage: { input: 12, output: 3 } }]);
    expect(await ask()).toMatchObject({
      stopReason: "stop",
      content: [{ thinking: "Let me see." }, DONE],
      usage: { input: 12, output: 3 },
    });
    expect(reported("usage")).toEqual([{ type: "usage", usage: { inputTokens: 12, outputTokens: 3 } }]);
  });

  test("a 401 is final, and the key that it echoes is hidden", async () => {
    const { ask, requests, reported } = await agent([httpError(401, `Incorrect API key: ${KEY}`)]);
    expectFinal(await ask());
    expect(requests).toHaveLength(1);
    expect(reported("gave_up")).toMatchObject([
      { reason: "error", message: expect.stringContaining("rejected the key") },
    ]);
    expect(JSON.stringify(reported("gave_up"))).not.toContain(KEY);
  });

  test("a 429 is retried after its wait", async () => {
    const { ask, reported } = await agent([httpError(429, "Slow down", { "retry-after-ms": "30" }), DONE]);
    expect(await ask()).toMatchObject({ stopReason: "stop", content: [DONE] });
    expect(reported("retrying")).toEqual([{ type: "retrying", delayMs: 30 }]);
  });

  test("a 503 that outlasts the retries is not retried by the agent", async () => {
    const { ask, requests } = await agent([httpError(503, "Service unavailable: timeout")]);
    expectFinal(await ask());
    expect(requests).toHaveLength(4);
  });

  test.each(["close", "reset"])("a stream that breaks by %s before any content is retried", async (cut) => {
    const { ask } = await agent([{ cut }, DONE]);
    expect(await ask()).toMatchObject({ stopReason: "stop", content: [DONE] });
  });

  test("a cut stream is never a reply", async () => {
    const { ask, requests, reported } = await agent([{ text: "I will create", cut: "close" }]);
    expectFinal(await ask());
    expect(requests).toHaveLength(4);
    expect(reported("gave_up")).toMatchObject([{ reason: "cut_off" }]);
  });

  test("silence ends it", async () => {
    const settings = { timeouts: { silenceMs: 50 }, retry: { delaysMs: [] } };
    const { ask, reported } = await agent([{ text: "I will create", cut: "silence" }], {}, settings);
    expectFinal(await ask());
    expect(reported("gave_up")).toMatchObject([{ reason: "stalled" }]);
  });

  test.each([
    [{ text: "The file needs", finish: "length" }, "length"],
    [{ text: "Let me create the file now:" }, "no_tool_call"],
    [{}, "empty"],
    [{ text: "The file", finish: "content_filter" }, "error"],
  ])("%j is reported as %s", async (reply, reason) => {
    const { ask, reported } = await agent([reply]);
    await ask();
    expect([reported("gave_up"), reported("replied")]).toMatchObject([[{ reason }], []]);
  });

  test.each([
    ["an overflow error", OVERFLOW],
    [
      "a window that fills while writing",
      { text: "The file", finish: "length", usage: { input: 199_990, output: 10 } },
    ],
  ])("%s leads to one compaction", async (_, reply) => {
    const { ask, reported } = await agent([reply], { contextWindow: 200_000 });
    expect(isContextOverflow(await ask())).toBe(true);
    expectFinal(await ask());
    expect(reported("gave_up").at(-1)).toMatchObject({ reason: "context" });
  });

  test("the catalog's settings reach the model", async () => {
    const { ask, sent } = await agent([DONE], { temperature: 0.2, maxTokens: 777, reasoningEffort: "low" });
    await ask();
    expect(sent(0)).toMatchObject(OVERRIDES[protocol]);
  });
});

test.each([
  ["anthropic", "/messages", { model: "scripted", messages: ASK.messages }, { stop_reason: "end_turn" }],
  [
    "google",
    "/models/scripted:generateContent",
    { contents: [{ parts: [{ text: "Hi" }] }] },
    { candidates: [{ finishReason: "STOP" }] },
  ],
  ["openai-responses", "/responses", { model: "scripted", input: "Hi" }, { status: "completed" }],
])("%s is answered without a stream too", async (protocol, path, body, reply) => {
  const { post, reported } = await rig([httpError(500, "Oops"), DONE], { route: { protocol } });
  expect(await (await post(`/p/local${path}`, body)).json()).toMatchObject(reply);
  expect(reported("usage")).toMatchObject([{ usage: { inputTokens: 100, outputTokens: 10 } }]);
  expect(reported("replied")).toHaveLength(1);
});
