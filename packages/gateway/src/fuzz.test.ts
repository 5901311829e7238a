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
    { type: "content_block_start", content_block: { type: "tool_use", name: "write" } },
    { type: "content_block_delta", delta: { partial_json: json, text: "Here." } },
    { type: "message_delta", delta: { stop_reason: "tool_use" }, usage: { output_tokens: 1 } },
    { type: "message_stop" },
  ],
  google: [
    "/models/scripted:streamGenerateContent",
    sse,
    { candidates: [{ content: { parts: [{ text: "Here." }, { functionCall: { name: "write", args: {} } }] } }] },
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

/** Gives a function that has the server answer with a body, and gives what the client then gets. */
async function replaying(protocol) {
  let body;
  const rig = await rawRig((response) => response.end(body), { route: { protocol }, settings: ONE_TRY });
  return async (next) => {
    body = next;
    rig.reports.length = 0;
    const answer = await rig.post(`/p/local${STREAMS[protocol][0]}`, { ...ASK, model: "scripted", stream: true });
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

test("a corrupt request is answered or refused, and is no fault of the gateway's", async () => {
  const { post } = await rawRig((response) => response.end(sse(delta({ content: "Here." }, "stop"))), {
    route: { toolsInPrompt: true },
    settings: ONE_TRY,
  });
  const history = [
    { role: "assistant", content: [{ type: "text", text: "Here." }], tool_calls: [{ id: "a", function: WRITE }] },
    { role: "tool", tool_call_id: "a", content: "Written." },
  ];
  await forAll(
    corruptions({ ...ASK, messages: history, stream_options: {}, max_tokens: 9 }),
    async (request) => expect(await (await post("/v1/chat/completions", request)).text()).not.toMatch(FAULT),
    RUNS,
  );
});
