import * as fc from "fast-check";
import { expect, test } from "vitest";
import { corruptions, forAll, textOf } from "../../../test/support/fuzz.ts";
import { ASK, delta, rawRig, sse, WRITE } from "../test/rig.ts";

const RUNS = 150;
const ONE_TRY = { retry: { delaysMs: [] }, recovery: { nudges: 0 } };
const FAULT = /fault in aos|aos failed/;
const ndjson = (...parts) => parts.map((part) => `${JSON.stringify(part)}\n`).join("");
const json = JSON.stringify(WRITE.arguments);

/** By protocol: the path that is asked, how events are framed, and a reply with text and one call. */
const STREAMS = {
  openai: [
    "/chat/completions",
    sse,
    delta({ content: "Here.", reasoning: "Hm." }),
    delta({ tool_calls: [{ index: 0, id: "a", function: { name: "write", arguments: json } }] }),
    { ...delta({}, "tool_calls"), usage: { prompt_tokens: 9, completion_tokens: 1 } },
  ],
  ollama: [
    "/chat/completions",
    ndjson,
    { message: { content: "Here.", thinking: "Hm." } },
    { message: { tool_calls: [{ id: "a", function: WRITE }] } },
    { done: true, done_reason: "stop", prompt_eval_count: 9, eval_count: 1 },
  ],
  anthropic: [
    "/messages",
    sse,
    { type: "message_start", message: { usage: { input_tokens: 9 } } },
    { type: "content_block_start", index: 0, content_block: { type: "thinking", thinking: "Hm." } },
    { type: "content_block_start", index: 1, content_block: { type: "text", text: "Here." } },
    { type: "content_block_start", index: 2, content_block: { type: "tool_use", name: "write" } },
    { type: "content_block_delta", index: 2, delta: { partial_json: json } },
    { type: "message_delta", delta: { stop_reason: "tool_use" }, usage: { output_tokens: 1 } },
    { type: "message_stop" },
  ],
  google: [
    "/models/scripted:streamGenerateContent",
    sse,
    {
      candidates: [
        { content: { parts: [{ text: "Here." }, { functionCall: { name: "write", args: WRITE.arguments } }] } },
      ],
    },
    { candidates: [{ finishReason: "STOP" }], usageMetadata: { promptTokenCount: 9, candidatesTokenCount: 1 } },
  ],
  "openai-responses": [
    "/responses",
    sse,
    { type: "response.output_item.done", item: { type: "message", content: [{ text: "Here." }] } },
    { type: "response.output_item.done", item: { type: "function_call", name: "write", arguments: json } },
    { type: "response.completed", response: { usage: { input_tokens: 9 }, incomplete_details: null } },
  ],
};

const { parameters } = ASK.tools[1].function;
const text = (type) => [{ type, text: "Here." }];
const CHAT_REQUEST = {
  messages: [
    { role: "assistant", content: text("text"), tool_calls: [{ id: "a", function: WRITE }] },
    { role: "tool", tool_call_id: "a", content: "Written." },
  ],
  tools: ASK.tools,
  stream_options: {},
  max_tokens: 9,
};

/** By protocol: a request with a call and its result. */
const REQUESTS = {
  openai: CHAT_REQUEST,
  ollama: CHAT_REQUEST,
  anthropic: {
    system: text("text"),
    messages: [
      { role: "assistant", content: [{ type: "tool_use", id: "a", name: "write", input: {} }] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: "a", content: [{ type: "image", source: {} }] }] },
    ],
    tools: [{ name: "write", input_schema: parameters }],
    tool_choice: { type: "auto" },
  },
  google: {
    contents: [
      { role: "model", parts: [{ text: "Here." }, { functionCall: { name: "write", args: {} } }] },
      { role: "user", parts: [{ functionResponse: { name: "write", response: {} } }] },
    ],
    tools: [{ functionDeclarations: [{ name: "write", parameters }] }],
  },
  "openai-responses": {
    input: [
      { role: "assistant", content: text("output_text") },
      { type: "function_call", call_id: "a", name: "write", arguments: json },
      { type: "function_call_output", call_id: "a", output: text("input_text") },
    ],
    tools: [
      { type: "function", name: "write", parameters },
      { type: "namespace", name: "n", tools: [{ type: "custom" }] },
    ],
  },
};

/** Gives a function that has the server answer with a body, and gives what the client then gets. */
async function replaying(protocol) {
  let body;
  const rig = await rawRig((response) => response.end(body), { route: { protocol }, settings: ONE_TRY });
  return async (next) => {
    body = next;
    rig.reports.length = 0;
    const answer = await rig.post(`/p/local${STREAMS[protocol][0]}`, {
      ...REQUESTS[protocol],
      model: "scripted",
      stream: true,
    });
    const text = await answer.text();
    return { text, endings: rig.reports.filter(({ type }) => type === "replied" || type === "gave_up") };
  };
}

test.each(Object.keys(STREAMS))("a corrupt %s stream ends in one reply or one explained failure", async (protocol) => {
  const [, frame, ...events] = STREAMS[protocol];
  const replay = await replaying(protocol);
  expect((await replay(frame(...events))).endings).toMatchObject([{ type: "replied" }]);
  const corrupt = corruptions(events).map((changed) => frame(...[changed].flat()));
  const noise = textOf("data:", "event: error", "\n", "\r", "\n\n", ":", "{", "}", "null", "[DONE]", frame(events[0]));
  await forAll(
    fc.oneof({ arbitrary: corrupt, weight: 3 }, noise),
    async (body) => {
      const { text, endings } = await replay(body);
      expect(endings).toHaveLength(1);
      expect(text + JSON.stringify(endings)).not.toMatch(FAULT);
    },
    RUNS,
  );
});

test.each([
  ["openai", (content) => sse(delta({ content })), sse(delta({}, "stop"))],
  ["ollama", (content) => ndjson({ message: { content } }), ndjson({ done: true, done_reason: "stop" })],
])("a call in %s text is not run if a piece of it is garbled", async (protocol, frame, end) => {
  const replay = await replaying(protocol);
  const frames = `<tool_call>${JSON.stringify(WRITE)}</tool_call>`.match(/.{1,3}/g).map(frame);
  expect((await replay(frames.join("") + end)).text).toContain('"tool_calls"');
  for (const [index, whole] of frames.entries()) {
    const { text } = await replay(frames.with(index, whole.replace("}", "")).join("") + end);
    expect(text).not.toContain('"tool_calls"');
  }
});

test.each([
  ["openai", { toolsInPrompt: true }],
  ["openai", { protocol: "anthropic" }],
  ["anthropic", { protocol: "openai-responses" }],
  ["openai-responses", { protocol: "google" }],
  ["google", { protocol: "openai" }],
])("a corrupt %s request for %j is answered or refused, and is no fault of the gateway's", async (protocol, route) => {
  const [, frame, ...events] = STREAMS[route.protocol ?? "openai"];
  const { post } = await rawRig((response) => response.end(frame(...events)), { route, settings: ONE_TRY });
  const ask = (request) => post(`/p/local${STREAMS[protocol][0]}`, request);
  const request = { ...REQUESTS[protocol], model: "scripted" };
  expect((await ask(request)).status).toBe(200);
  await forAll(
    corruptions(request),
    async (corrupt) => expect(await (await ask(corrupt)).text()).not.toMatch(FAULT),
    RUNS,
  );
});
