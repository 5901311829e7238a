import { describe, expect, test } from "vitest";
import { anthropicClient, openAiClient } from "../../test/clients.ts";
import { httpError, replayRig, rig } from "../../test/rig.ts";
import { REQUESTS } from "../../test/samples.ts";
import { translate } from "../neutral/translate.ts";
import { CODECS } from "./codecs.ts";

const model = "local/scripted";
const translated = (from, to, changes) => {
  const request = translate({ ...CODECS[from].readRequest(REQUESTS[from], "m"), ...changes }, to);
  return JSON.parse(JSON.stringify(CODECS[to].writeRequest(request)));
};
const PAIRS = Object.keys(REQUESTS).flatMap((from) => Object.keys(CODECS).map((to) => [from, to]));

test.each(PAIRS.filter(([from, to]) => from !== to))(
  "from %s to %s the content stays, and nothing foreign",
  (from, to) => {
    const body = JSON.stringify(translated(from, to));
    for (const kept of ["Be brief.", "Read a.txt.", "Hello", "iVBORw0KGgo=", "attachment was left out", ":2000"])
      expect(body).toContain(kept);
    expect(body).not.toMatch(
      /cache_control|c2ln|xyz|billing|web_search|googleSearch|"developer"|chat_template|context_man/,
    );
  },
);

describe.each([
  ["openai", { tool_choice: { type: "function", function: { name: "read" } } }],
  ["anthropic", { tool_choice: { type: "tool", name: "read" } }],
  ["openai-responses", { tool_choice: { type: "function", name: "read" } }],
  ["google", { toolConfig: { functionCallingConfig: { mode: "ANY", allowedFunctionNames: ["read"] } } }],
])("a changed request in %s", (protocol, forced) => {
  test("can force a call", () => {
    const body = translated(protocol, protocol, { toolChoice: { name: "read" } });
    expect(body).toMatchObject(forced);
    expect(body).not.toHaveProperty("thinking");
  });

  test("can offer no tools", () => {
    expect(translated(protocol, protocol, { tools: [] })).not.toHaveProperty("tools");
  });
});

test("Claude Code's request suits a strict chat template", () => {
  const { messages } = translated("anthropic", "openai");
  expect(messages.map(({ role }) => role).join(" ")).toBe("system user user assistant tool user user user");
  expect([messages[0].content, messages[4].content, messages[5].content[1].type]).toEqual([
    "Be brief.",
    "Hello",
    "image_url",
  ]);
});

test("Anthropic gets all results of a reply in one message, and no blank text", () => {
  const { messages } = translated("openai", "anthropic");
  const types = messages.map(({ content }) => content.map(({ type }) => type).join(" "));
  expect(types).toEqual(["text image text", "tool_use tool_use", "tool_result tool_result"]);
});

test("Codex's namespaces and freeform tools work on any model", async () => {
  const calls = [
    { name: "agents__spawn", arguments: {} },
    { name: "patch", arguments: { input: "*** Begin" } },
  ];
  const { gateway, sent } = await rig([{ calls }]);
  const request = { ...REQUESTS["openai-responses"], model };
  const { output } = await openAiClient(gateway.origin).responses.stream(request).finalResponse();
  expect(sent(0).tools.map((tool) => tool.function.name)).toEqual(["read", "patch", "agents__spawn"]);
  expect(sent(0).messages.filter(({ role }) => role === "assistant")).toMatchObject([{ tool_calls: { length: 3 } }]);
  expect(output).toMatchObject([
    { type: "function_call", namespace: "agents", name: "spawn" },
    { type: "custom_tool_call", name: "patch", input: "*** Begin" },
  ]);
});

describe("Anthropic's client", () => {
  const ask = (content) => ({ model, messages: [{ role: "user", content }] });

  test("gets an estimate of tokens for another protocol's model, also with /v1 in its base URL", async () => {
    const { gateway, requests } = await rig([]);
    const { messages } = anthropicClient(`${gateway.origin}/v1`).beta;
    expect(await messages.countTokens(ask("word ".repeat(800)))).toEqual({ input_tokens: 1001 });
    expect(requests).toEqual([]);
  });

  test.each([
    [[200, { input_tokens: 42 }], 42],
    [[404, {}], 2],
  ])("gets the count of a server that answers %j", async (reply, input_tokens) => {
    const { gateway, requests, reports } = await replayRig([reply], { route: { protocol: "anthropic" } });
    expect(await anthropicClient(gateway.origin).messages.countTokens(ask("Hi"))).toEqual({ input_tokens });
    expect([requests, reports]).toMatchObject([[{ url: "/messages/count_tokens", body: { model: "scripted" } }], []]);
  });

  test("hears of an overflow in the words on which Claude Code compacts", async () => {
    const { gateway } = await rig([httpError(400, "the request exceeds the available context size")]);
    const reply = anthropicClient(gateway.origin).messages.create({ ...ask("Hi"), max_tokens: 9 });
    await expect(reply).rejects.toMatchObject({ status: 400, message: expect.stringContaining("prompt is too long") });
  });
});
