import { describe, expect, test } from "vitest";
import { ASK, delta, httpError, rawRig, replayRig, rig, sse, WRITE } from "../test/rig.ts";
import { REQUESTS } from "../test/samples.ts";

// Servers that behave as their vendors describe.

const DONE = { text: "That is all." };
const DONE_STREAM = sse(delta({ content: DONE.text }, "stop"), "[DONE]");
const replied = (fields) => [...ASK.messages, { role: "assistant", content: "So.", ...fields }, ...ASK.messages];
const replies = ({ messages }) => messages.filter(({ role }) => role === "assistant");

describe("reasoning in the history", () => {
  test.each([
    [
      422,
      { message: { detail: [{ loc: ["messages", 1, "reasoning_content"], msg: "Extra inputs are not permitted" }] } },
    ],
    [400, { error: { message: "'messages.1' : property 'reasoning_content' is unsupported" } }],
  ])("is left out for good after %i %j", async (status, body) => {
    const strict = (request) => ("reasoning_content" in replies(request.body)[0] ? { error: { status, body } } : DONE);
    const { chat, requests } = await rig(strict);
    const messages = replied({ reasoning_content: "Hm." });
    expect([await chat({ messages }), await chat({ messages }), requests.length]).toMatchObject([DONE, DONE, 3]);
  });

  test.each([
    "The `reasoning_content` in the thinking mode must be passed back to the API.",
    "thinking is enabled but reasoning_content is missing in assistant tool call message at index 1",
  ])("is filled in after %j", async (words) => {
    const strict = ({ body }) =>
      replies(body).every((reply) => reply.reasoning_content) ? DONE : httpError(400, words);
    expect(await (await rig(strict)).chat({ messages: replied() })).toMatchObject(DONE);
  });

  test.each([
    ["a nudge", { reasoning: "Hm.", text: "Let me write it:" }, ASK.messages],
    ["a retry", { reasoning: "Hm.", text: "It is", cut: "close" }, ASK.messages],
    ["a nudge after an empty reply", {}, replied({ reasoning_content: "Hm." })],
  ])("is on the reply that %s adds", async (_, fault, messages) => {
    const { chat, sent } = await rig([fault, DONE]);
    await chat({ messages });
    expect(sent(1).messages.at(-2)).toMatchObject({ role: "assistant", reasoning_content: " " });
  });

  test("goes back to OpenRouter with only the last request's signed details", async () => {
    const details = (text) => [{ type: "reasoning.text", index: 0, text, signature: `signed ${text}` }];
    const thought = (text) => delta({ reasoning: text, reasoning_details: details(text) });
    const streams = [sse(thought("One"), delta({}, "stop")), sse(thought("Two")) + DONE_STREAM];
    const { openai, chat, requests } = await replayRig(streams);
    const chunks = await Array.fromAsync(await openai.chat.completions.create({ ...ASK, stream: true }));
    const received = chunks.flatMap(({ choices }) => choices[0].delta.reasoning_details ?? []);
    expect(received.map(({ type }) => type)).toEqual(["reasoning.text", "reasoning.encrypted", "reasoning.text"]);
    await chat({ messages: replied({ reasoning_details: received }) });
    expect(replies(requests[2].body)[0].reasoning_details).toEqual(details("Two"));
  });

  test("loses only its unsigned blocks where Anthropic refuses a signature", async () => {
    const refusal = httpError(400, "messages.1.content.0: Invalid `signature` in `thinking` block");
    const { post, requests } = await replayRig([[400, refusal.error.body]], { route: { protocol: "anthropic" } });
    const content = ["", "c2ln"].map((signature) => ({ type: "thinking", thinking: "Hm.", signature }));
    await post("/v1/messages", { model: ASK.model, messages: replied({ content }) });
    expect(requests.slice(0, 2).map(({ body }) => body.messages[1].content)).toEqual([content, [content[1]]]);
  });

  test("gets Gemini's mark on a call that it did not sign", async () => {
    const refusal = [
      400,
      { error: { message: "Function call is missing a thought_signature in functionCall parts." } },
    ];
    const { post, requests } = await replayRig([refusal], { route: { protocol: "google" } });
    await post("/p/local/messages", REQUESTS.anthropic);
    expect(requests[1].body.contents[1].parts[0].thoughtSignature).toBe("skip_thought_signature_validator");
  });
});

describe("an output limit with no room", () => {
  const counted = "This model's maximum context length is 32000 tokens. However, you requested 8000 output tokens";

  test("is left out, however small a share of the window it is", async () => {
    const { chat } = await rig(({ body }) => (body.max_tokens ? httpError(400, counted) : DONE));
    expect(await chat({ max_tokens: 8000 })).toMatchObject(DONE);
  });

  test("is halved where the protocol needs one, and then the conversation must shrink", async () => {
    const { chat, requests } = await rig([httpError(400, counted)], { route: { protocol: "anthropic" } });
    expect((await chat({ max_tokens: 8000 })).error.code).toBe("context_length_exceeded");
    expect(requests.map(({ body }) => body.max_tokens)).toEqual([8000, 4000, 2000, 1024]);
  });
});

describe("keep-alives", () => {
  const options = { settings: { timeouts: { firstResponseMs: 600, silenceMs: 600 }, retry: { delaysMs: [] } } };
  const pinging = (start, count) => (response) => {
    response.write(start);
    const timer = setInterval(() => (count-- > 0 ? response.write(": ping\n\n") : response.end(DONE_STREAM)), 50);
    response.on("close", () => clearInterval(timer));
  };

  test.each([": ping\n\n", sse(delta({ content: "So. " }))])("after %j outlast the time limits", async (start) => {
    expect(await (await rawRig(pinging(start, 15), options)).chat()).toMatchObject({ finish: "stop" });
  });

  test("do not hide a dead server for ever", async () => {
    expect((await (await rawRig(pinging(": ping\n\n", Infinity), options)).chat()).error.code).toBe("stalled");
  });
});

test.each([
  [false, { calls: [WRITE], finish: "tool_calls" }],
  [undefined, { calls: [], error: { code: "cut_off" } }],
])("with sendsFinishReason %s, a stream that has none gives %j", async (sendsFinishReason, reply) => {
  const stream = sse(delta({ tool_calls: [{ function: WRITE }] }), "[DONE]");
  expect(await (await replayRig([stream], { route: { sendsFinishReason } })).chat()).toMatchObject(reply);
});

test("Groq's usage is counted, and stays where OpenCode's adapter looks for it", async () => {
  const x_groq = { id: "req_1", usage: { prompt_tokens: 9, completion_tokens: 5 } };
  const { post, reported, requests } = await replayRig([sse({ ...delta({ content: "So." }, "stop"), x_groq })], {
    supervised: true,
  });
  const text = await (await post("/v1/chat/completions", { ...ASK, stream: true })).text();
  expect(JSON.parse(text.match(/\{.*"finish_reason":"stop".*/)[0]).x_groq).toEqual(x_groq);
  expect(reported("usage")[0].usage).toEqual({ inputTokens: 9, outputTokens: 5 });
  expect(requests[0].body).not.toHaveProperty("stream_options");
});

test.each([
  ["is known to take none", { takesTemperature: false }, 1],
  ["refuses it", {}, 2],
])("a model that %s gets no temperature", async (_, route, count) => {
  const refusal = httpError(400, "Unsupported value: 'temperature' does not support 0.2 with this model.");
  const { chat, requests } = await rig(({ body }) => ("temperature" in body ? refusal : DONE), {
    route: { ...route, temperature: 0.2 },
  });
  expect([await chat(), requests.length]).toMatchObject([DONE, count]);
});

test("a temperature out of range is left out of that request alone", async () => {
  const { chat, requests } = await rig(({ body }) =>
    body.temperature > 1 ? httpError(400, "temperature: range: 0..1") : DONE,
  );
  for (const temperature of [2, 0.5]) await chat({ temperature });
  expect(requests.map(({ body }) => body.temperature)).toEqual([2, undefined, 0.5]);
});

test("a refused image is left out from then on, and others are still sent", async () => {
  const shown = (...types) =>
    types.map((type) => ({
      role: "user",
      content: [{ type: "image_url", image_url: { url: `data:image/${type};base64,AA` } }],
    }));
  const typesIn = (body) => JSON.stringify(body).match(/(?<=image\/)\w+/g);
  const refusal = httpError(400, "'url' field must be a base64 encoded image.");
  const { chat, requests } = await rig(({ body }) => (typesIn(body).includes("webp") ? refusal : DONE));
  await chat({ messages: shown("png", "webp") });
  await chat({ messages: shown("png", "webp", "jpeg") });
  expect(requests.map(({ body }) => typesIn(body))).toEqual([["png", "webp"], ["png"], ["png", "jpeg"]]);
});

test("a 500 in unknown words that keeps coming gets a changed request for the last retry", async () => {
  const { chat, requests } = await rig(({ body }) =>
    body.messages.length === 1 ? httpError(500, "KeyError: 'name'") : DONE,
  );
  expect([await chat(), requests.length]).toMatchObject([DONE, 4]);
});

test("a call that Gemini reports as malformed is asked for again", async () => {
  const { chat, reported } = await rig([{ finish: "MALFORMED_FUNCTION_CALL" }, { calls: [WRITE] }], {
    route: { protocol: "google" },
  });
  expect([(await chat()).calls, reported("lost_call").length]).toEqual([[WRITE], 1]);
});
