import { asHermesText } from "@aos/scripted";
import { describe, expect, test } from "vitest";
import { httpError, rig, WRITE } from "../../test/rig.ts";

const DONE = { text: "That is all." };
const call = (id, input = '{"path":"a.txt"}') => ({
  id,
  type: "function",
  function: { name: "read", arguments: input },
});
const HISTORY = [
  { role: "developer", content: "Be brief." },
  { role: "user", content: "Read a.txt." },
  { role: "user", content: [{ type: "text", text: "Please." }] },
  { role: "assistant", content: null, tool_calls: [call("call_0123456789")] },
  { role: "tool", tool_call_id: "call_0123456789", content: "Hello" },
  { role: "system", content: "It is late." },
  { role: "user", content: "Go on." },
];

/** Plays the checks of the strictest chat templates. */
function strictTemplate({ body: { messages } }) {
  const spoken = messages.filter(({ role, tool_calls }) => role === "user" || (role === "assistant" && !tool_calls));
  const ids = messages.flatMap(({ tool_calls = [], tool_call_id = [] }) =>
    [tool_call_id, tool_calls.map(({ id }) => id)].flat(),
  );
  const refusal =
    (messages.some(({ role }) => role === "developer") && "Unexpected message role.") ||
    (messages.slice(1).some(({ role }) => role === "system") && "System message must be at the beginning.") ||
    (spoken.some(({ role }, index) => (role === "user") !== (index % 2 === 0)) &&
      "Conversation roles must alternate user/assistant") ||
    (ids.some((id) => !/^[a-z\d]{9}$/i.test(id)) && "Tool call IDs should be alphanumeric strings with length 9!");
  return refusal ? httpError(500, `Jinja Exception: ${refusal}`) : DONE;
}

describe("chat templates", () => {
  test("a strict one gets a request that it accepts, with nothing lost", async () => {
    const { chat, sent, reported } = await rig(strictTemplate);
    expect(await chat({ messages: HISTORY })).toMatchObject(DONE);
    const [system, user, assistant, tool] = sent(-1).messages;
    expect([system.content, user.content]).toEqual(["Be brief.\n\nIt is late.", "Read a.txt.\n\nPlease."]);
    expect(tool).toEqual({ role: "tool", tool_call_id: assistant.tool_calls[0].id, content: "Hello" });
    expect(reported("repair").map(({ kind }) => kind)).toEqual(Array(4).fill("request"));
    expect(reported("retrying")).toEqual([]);
  });

  test("later requests go right the first time, and start the same", async () => {
    const { chat, sent, requests } = await rig(strictTemplate);
    await chat({ messages: HISTORY });
    const before = requests.length;
    await chat({ messages: [...HISTORY, { role: "assistant", content: "Yes." }, { role: "user", content: "More." }] });
    expect(requests).toHaveLength(before + 1);
    expect(sent(-1).messages.slice(0, -2)).toEqual(sent(-2).messages);
  });

  test("a refusal that no repair helps ends at once, and teaches nothing", async () => {
    const { chat, sent, requests, reported } = await rig([httpError(400, "Jinja Exception: Unexpected message role.")]);
    await chat({ messages: HISTORY });
    expect(requests).toHaveLength(2);
    expect(reported("gave_up")[0].message).toContain("--chat-template-file");
    await chat({ messages: HISTORY });
    expect(sent(2).messages).toEqual(HISTORY);
  });
});

test.each([
  [
    "System role not supported",
    { messages: HISTORY.slice(0, 2) },
    { messages: [{ role: "user", content: "Be brief.\n\nRead a.txt." }] },
  ],
  [
    "An assistant message with 'tool_calls' must be followed by tool messages",
    { messages: [HISTORY[3], HISTORY[6]] },
    { messages: [{ role: "assistant" }, { role: "tool", tool_call_id: "call_0123456789" }, { role: "user" }] },
  ],
  [
    "image input is not supported",
    { messages: [{ role: "user", content: [{ type: "image_url", image_url: { url: "data:," } }] }] },
    { messages: [{ content: expect.stringContaining("left out") }] },
  ],
  [
    "Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens' instead.",
    { max_tokens: 9 },
    { max_completion_tokens: 9 },
  ],
  [
    '"m" does not support thinking',
    { reasoning_effort: "low" },
    expect.not.objectContaining({ reasoning_effort: "low" }),
  ],
  ["Unknown field: stream_options", {}, expect.not.objectContaining({ stream_options: expect.anything() })],
  [
    "This model's maximum context length is 8192 tokens. However, you requested 8000 output tokens and your prompt contains 900 input tokens",
    { max_tokens: 8000 },
    expect.not.objectContaining({ max_tokens: 8000 }),
  ],
  [
    "Pattern must start with '^' and end with '$'",
    {
      tools: [
        {
          type: "function",
          function: { name: "grep", parameters: { properties: { pattern: { type: "string", pattern: "a" } } } },
        },
      ],
    },
    { tools: [{ function: { parameters: expect.objectContaining({ properties: { pattern: { type: "string" } } }) } }] },
  ],
])("after %j the request is changed", async (words, fields, changed) => {
  const { chat, sent } = await rig([httpError(400, words), DONE]);
  expect(await chat(fields)).toMatchObject(DONE);
  expect({ request: sent(1) }).toMatchObject({ request: changed });
});

test("a broken call in the history never reaches the server", async () => {
  const { chat, sent } = await rig([DONE]);
  await chat({
    messages: [
      { role: "assistant", tool_calls: [call("a", '{"path":"a'), call("b", ""), call("c", '{ "path": "c" }')] },
    ],
  });
  expect(sent(0).messages[0].tool_calls).toEqual([call("a", "{}"), call("b", "{}"), call("c", '{ "path": "c" }')]);
});

describe("a model whose template drops tools", () => {
  test("is never run as if it could act", async () => {
    const { chat, requests } = await rig([DONE], { route: { tools: false } });
    expect((await chat()).error.message).toContain("aos models set local/scripted --tools-in-prompt");
    expect(requests).toEqual([]);
    expect(await chat({ tools: undefined })).toMatchObject(DONE);
  });

  test("acts when the tools and the history are put in the prompt", async () => {
    const { chat, sent } = await rig([{ text: asHermesText(WRITE) }], { route: { tools: false, toolsInPrompt: true } });
    expect((await chat({ messages: HISTORY, tool_choice: "auto" })).calls).toEqual([WRITE]);
    expect(Object.keys(sent(0))).toEqual(["model", "messages", "stream", "stream_options"]);
    expect(sent(0).messages).toEqual([
      { role: "system", content: expect.stringMatching(/^Be brief.*"name":"write"/s) },
      { role: "user", content: "Read a.txt.\n\nPlease." },
      { role: "assistant", content: asHermesText({ name: "read", arguments: { path: "a.txt" } }) },
      { role: "user", content: expect.stringMatching(/^<tool_response>\s+Hello\s+<\/tool_response>\s+Go on\.$/) },
    ]);
  });
});

describe("Ollama", () => {
  const route = { protocol: "ollama", contextWindow: 32_768 };
  const NO_MEMORY = httpError(500, "model requires more system memory (9 GiB) than is available (4 GiB)");

  test("gets a fixed window, is forbidden to truncate, and gets the history in its own form", async () => {
    const { chat, requests, sent } = await rig([DONE], { route });
    const image = { role: "user", content: [{ type: "image_url", image_url: { url: "data:image/png;base64,AAAA" } }] };
    await chat({ messages: [...HISTORY, image] });
    expect(requests[0].path).toBe("/api/chat");
    expect(sent(0)).toMatchObject({ truncate: false, shift: false, options: { num_ctx: 32_768 } });
    expect(sent(0).messages).toMatchObject([
      { role: "system" },
      {},
      { content: "Please." },
      { tool_calls: [{ function: call().function }] },
      { tool_name: "read" },
      {},
      {},
      { images: ["AAAA"] },
    ]);
  });

  test("steps down until the memory suffices, and stays there", async () => {
    const { chat, requests, reported } = await rig(({ body }) => (body.options.num_ctx > 8192 ? NO_MEMORY : DONE), {
      route,
    });
    await chat();
    await chat();
    expect(requests.map(({ body }) => body.options.num_ctx)).toEqual([32_768, 16_384, 8192, 8192]);
    expect(reported("window")).toEqual([{ type: "window", contextWindow: 8192 }]);
  });

  test("a model that fits at no window is named as too large", async () => {
    const { chat, requests, reported } = await rig([NO_MEMORY], { route });
    expect((await chat()).error.message).toContain("smaller model");
    expect([requests.length, reported("window")]).toEqual([4, []]);
  });
});
