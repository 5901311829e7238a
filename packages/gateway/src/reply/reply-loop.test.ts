import { HIDDEN } from "@aos/models";
import { asHermesText } from "@aos/scripted";
import { describe, expect, test, vi } from "vitest";
import { ASK, delta, httpError, KEY, rawRig, rig, sse, WRITE } from "../../test/rig.ts";

const GOOD = { calls: [WRITE] };
const PROMISE = { text: "Let me create the file now:" };
const CUT = { text: "I will create", cut: "close" };

describe("a good reply", () => {
  test("passes with its text, reasoning, calls and usage", async () => {
    const { chat, reports, sent } = await rig([{ text: "Here.", reasoning: "Hm.", ...GOOD }]);
    expect(await chat()).toMatchObject({
      text: "Here.",
      reasoning: "Hm.",
      calls: [WRITE],
      finish: "tool_calls",
      usage: { prompt_tokens: 100 },
    });
    expect(sent(0)).toMatchObject({ ...ASK, model: "scripted" });
    expect(reports.filter(({ type }) => type !== "alive")).toEqual([
      { type: "waiting" },
      { type: "usage", usage: { inputTokens: 100, outputTokens: 10 } },
      { type: "replied", finishReason: "tool_calls", aside: false },
    ]);
  });

  test("a call written as text becomes a call, and its repair names it", async () => {
    const { chat, reported } = await rig([{ text: `I will create it.\n${asHermesText(WRITE)}` }]);
    const { text, calls, rawCalls } = await chat();
    expect([text.trim(), calls]).toEqual(["I will create it.", [WRITE]]);
    expect(reported("repair")).toMatchObject([{ kind: "salvaged_call", callId: rawCalls[0].id }]);
    expect(rawCalls[0].id).toMatch(/^[a-z\d]{9}$/);
  });

  test("a client that asked for no stream gets the same repairs", async () => {
    const { openai } = await rig([CUT, PROMISE, { text: asHermesText(WRITE) }]);
    const { choices, usage } = await openai.chat.completions.create(ASK);
    expect(choices).toMatchObject([
      { finish_reason: "tool_calls", message: { tool_calls: [{ function: { name: "write" } }] } },
    ]);
    expect(usage.total_tokens).toBe(110);
  });

  test("tool_choice none turns salvage and nudges off", async () => {
    const text = asHermesText(WRITE);
    const { chat, requests } = await rig([{ text }]);
    expect(await chat({ tool_choice: "none" })).toMatchObject({ text, calls: [], finish: "stop" });
    expect(requests).toHaveLength(1);
  });
});

test("a call that the server announces and does not send is asked for again", async () => {
  const { chat, sent } = await rig([{ text: "The file is missing.", finish: "tool_calls" }, GOOD]);
  expect((await chat()).calls).toEqual([WRITE]);
  expect(sent(1).messages.at(-1).content).toContain("could not be parsed");
});

describe("retries", () => {
  test.each([
    ["a 500", httpError(500, "Internal server error")],
    ["a 429", httpError(429, "Too many requests")],
    ["a reset", { ...CUT, cut: "reset" }],
    ["a closed stream", CUT],
    ["a finish reason that names a failure", { text: "I will", finish: "network_error" }],
  ])("%s is tried again", async (_, fault) => {
    const { chat, requests, reported } = await rig([fault, fault, fault, GOOD]);
    expect(await chat()).toMatchObject({ calls: [WRITE] });
    expect(requests).toHaveLength(4);
    expect(reported("retrying").map(({ delayMs }) => delayMs)).toEqual([1, 2, 3]);
  });

  test.each([
    [httpError(500, "Internal server error"), "error", 4],
    [httpError(429, "Slow down", { "retry-after": "3600" }), "error", 1],
    [httpError(401, "Invalid API key"), "error", 1],
    [httpError(500, "tools param requires --jinja flag"), "error", 1],
    [{ text: "No", finish: "content_filter" }, "error", 1],
    [CUT, "cut_off", 4],
  ])("%j ends as %s after %i requests, the client's own retries included", async (fault, reason, count) => {
    const { chat, requests, reported } = await rig([fault]);
    expect((await chat()).error).toMatchObject({ code: reason, message: expect.stringContaining("http://127.0.0.1:") });
    expect(requests).toHaveLength(count);
    expect(reported("gave_up")).toMatchObject([{ reason, aside: false }]);
  });

  test("Retry-After lengthens the wait", async () => {
    const { chat, reported } = await rig([httpError(429, "Slow down", { "retry-after-ms": "40" }), GOOD]);
    await chat();
    expect(reported("retrying")).toEqual([{ type: "retrying", delayMs: 40 }]);
  });

  test.each([
    ["goes on", " the file. It is there.", "I will create the file. It is there."],
    ["starts over", "I will create the file. It is there.", "I will create the file. It is there."],
  ])("after a cut, a model that %s is shown once", async (_, text, whole) => {
    const { chat, sent } = await rig([CUT, { text, ...GOOD }]);
    expect((await chat()).text).toBe(whole);
    expect(sent(1).messages).toEqual([
      ...ASK.messages,
      { role: "assistant", content: CUT.text },
      { role: "user", content: expect.stringMatching(/Carry on.*do not redo/) },
    ]);
  });

  test("a key that a cut split in two is still hidden", async () => {
    const { chat } = await rig([
      { text: `It is ${KEY.slice(0, 8)}`, cut: "close" },
      { text: `${KEY.slice(8)}, then.` },
    ]);
    expect((await chat()).text).toBe(`It is ${HIDDEN}, then.`);
  });

  test("a call that came before a cut is never released", async () => {
    const { chat } = await rig([
      { ...GOOD, cut: "close" },
      { text: `<tool_call>\n{"name":"write","argu`, cut: "close" },
      { text: "Nothing to do." },
    ]);
    expect(await chat()).toMatchObject({ calls: [], text: "Nothing to do." });
  });

  test("a fence that was open at the cut still holds", async () => {
    const { chat } = await rig([
      { text: "For example:\n```\n", cut: "close" },
      { text: asHermesText(WRITE) },
      { text: "That is all." },
    ]);
    expect((await chat()).calls).toEqual([]);
  });

  test("a call that such a fence hides is asked for again", async () => {
    const { chat, reported } = await rig([{ text: "```js\nlet a", finish: "length" }, { text: asHermesText(WRITE) }]);
    expect((await chat()).calls).toEqual([WRITE]);
    expect(reported("waiting")).toHaveLength(3);
  });

  test.each([
    ["never answers", () => new Promise(() => {}), { firstResponseMs: 100 }],
    ["goes silent", () => ({ text: "I will", cut: "silence" }), { silenceMs: 100 }],
  ])("a server that %s is closed, asked again, and then has stalled", async (_, script, timeouts) => {
    const { chat, requests, reported } = await rig(script, { settings: { timeouts, retry: { delaysMs: [1] } } });
    await chat();
    expect(reported("gave_up")).toMatchObject([
      { reason: "stalled", message: expect.stringContaining(Object.keys(timeouts)[0]) },
    ]);
    expect(reported("waiting")).toHaveLength(2);
    await Promise.all(requests.map(({ closed }) => closed));
  });

  test("headers and pings before a slow prompt do not start the limit on silence", async () => {
    const { chat } = await rawRig(
      (response) => {
        response.write(`${sse(delta({ role: "assistant", content: "" }))}: ping\n\n`);
        setTimeout(() => response.end(sse(delta({ content: "Done." }, "stop"), "[DONE]")), 200);
      },
      { settings: { timeouts: { silenceMs: 20 }, retry: { delaysMs: [] } } },
    );
    expect(await chat()).toMatchObject({ text: "Done.", finish: "stop" });
  });
});

describe("nudges", () => {
  test.each([
    ["a promise", PROMISE, /called no tool/],
    ["an empty reply", {}, /empty/],
    ["a cut-off", { text: "The file needs", finish: "length" }, /cut off/],
    [
      "a write cut at the limit",
      { calls: [{ name: "write", arguments: '{"path":"a","content":"ha' }], finish: "length" },
      /smaller pieces/,
    ],
    ["an unknown tool", { text: asHermesText({ name: "deploy", arguments: {} }) }, /no tool named "deploy"/],
    [
      "a call that the server could not parse",
      httpError(500, "error parsing tool call: raw='{'"),
      /could not be parsed/,
    ],
    ["endless repetition", { text: "I must check the file once more. ".repeat(2000) }, /repeating/],
  ])("%s is followed up at the end of the same request", async (_, fault, words) => {
    const { chat, sent } = await rig([fault, GOOD]);
    expect((await chat()).calls).toEqual([WRITE]);
    expect(sent(1)).toEqual({
      ...sent(0),
      messages: [
        ...ASK.messages,
        expect.objectContaining({ role: "assistant" }),
        { role: "user", content: expect.stringMatching(words) },
      ],
    });
  });

  test("the client gets the last request's usage, and each is reported", async () => {
    const { chat, reported } = await rig([PROMISE, { usage: null }, { ...GOOD, usage: { input: 150, output: 5 } }]);
    expect((await chat()).usage).toMatchObject({ prompt_tokens: 150, completion_tokens: 5 });
    expect(reported("usage").map(({ usage }) => usage?.inputTokens)).toEqual([100, undefined, 150]);
  });

  test.each([
    [PROMISE, "no_tool_call", /also after 2 nudges/],
    [{}, "empty", /empty/],
    [{ text: "The file needs", finish: "length" }, "length", /finish reason: length.*maxTokens/],
  ])("an agent's reply that stays %j is a plain stop, reported as %s", async (fault, reason, words) => {
    const { chat, requests, reported } = await rig([fault], { supervised: true });
    expect(await chat()).toMatchObject({ finish: "stop", text: fault.text ?? "" });
    expect(requests).toHaveLength(3);
    expect(reported("gave_up")).toMatchObject([
      { reason, message: expect.stringMatching(words), reply: fault.text ?? "" },
    ]);
    expect(reported("replied")).toEqual([]);
  });

  test("any other client gets an error, or the finish reason length", async () => {
    expect((await (await rig([PROMISE])).chat()).error).toMatchObject({ code: "no_tool_call" });
    expect(await (await rig([{ text: "The file", finish: "length" }])).chat()).toMatchObject({ finish: "length" });
  });

  test("a client with no tools gets no more than its own limit", async () => {
    const { chat, requests } = await rig([{ text: "The file", finish: "length" }]);
    expect(await chat({ tools: undefined, max_tokens: 2 })).toMatchObject({ text: "The file", finish: "length" });
    expect(requests).toHaveLength(1);
  });

  test("nudges: 0 only reports", async () => {
    const { chat, requests, reported } = await rig([PROMISE], {
      supervised: true,
      settings: { recovery: { nudges: 0 } },
    });
    await chat();
    expect([requests.length, reported("gave_up")[0].reason]).toEqual([1, "no_tool_call"]);
  });

  test("a follow-up says that it comes from aos", async () => {
    const { chat, sent } = await rig([CUT, PROMISE, GOOD]);
    await chat();
    const followUps = sent(2).messages.filter(({ role }) => role === "user");
    expect(followUps.slice(1).map(({ content }) => content.slice(0, 6))).toEqual(["[aos] ", "[aos] "]);
  });

  test.each([
    [PROMISE, 1],
    [{}, 2],
    [{ text: asHermesText({ name: "deploy", arguments: {} }) }, 2],
  ])("where an answer is expected, %j takes %i requests", async (reply, count) => {
    const { chat, client, requests } = await rig([reply, { text: "It is 42." }]);
    client.isAnswer = () => true;
    expect(await chat()).toMatchObject({ finish: "stop" });
    expect(requests).toHaveLength(count);
  });

  const DRAFT = "Yesterday I fixed the login bug. Now I'll update the docs.";
  test.each([
    [DRAFT, { text: "That was only a draft." }, DRAFT],
    [DRAFT, { text: "The docs are up to date." }, `${DRAFT}\n\nThe docs are up to date.`],
    [DRAFT, { text: "Okay.", ...GOOD }, `${DRAFT}\n\nOkay.`],
    [PROMISE.text, { text: "Nothing is left to do." }, `${PROMISE.text}\n\nNothing is left to do.`],
  ])("after %j, the answer %j leaves the reply as %j", async (text, answer, whole) => {
    const { chat, requests } = await rig([{ text }, answer]);
    expect([(await chat()).text, requests.length]).toEqual([whole, 2]);
  });

  test("a promise that a cut split in two is still a promise", async () => {
    const { chat } = await rig([{ text: "Now let me", cut: "close" }, { text: " create the file:" }, GOOD]);
    expect((await chat()).calls).toEqual([WRITE]);
  });
});

describe("asides", () => {
  test("a summary gets no promise nudge", async () => {
    const { chat, reported } = await rig([PROMISE], { supervised: true });
    expect(await chat({ tools: undefined })).toMatchObject({ text: PROMISE.text, finish: "stop" });
    expect(reported("replied")).toMatchObject([{ aside: true }]);
  });

  test.each([{}, { reasoning: "Hm." }])("an empty summary is asked for again, and no work is: %j", async (empty) => {
    const { chat, requests } = await rig([empty, { text: "A summary." }], { supervised: true });
    expect((await chat({ tools: undefined })).text).toBe("A summary.");
    expect(requests[1].body.messages.at(-1).content).toMatch(/^\[aos\] .*Write the text that was asked for/);
  });

  test.each([
    ["summary", { tools: undefined }, {}],
    ["subagent's reply", {}, { "x-aos-subagent": "ses_2" }],
  ])("a %s that stays empty is an error", async (_, fields, headers) => {
    const { chat, reported } = await rig([{}], { supervised: true });
    expect((await chat(fields, { headers })).error).toMatchObject({ status: 400 });
    expect(reported("gave_up")).toMatchObject([{ reason: "empty", aside: true }]);
  });

  test.each([
    ["replied", GOOD],
    ["gave_up", {}],
  ])("a request that turns out to be one while it is under way is reported so: %s", async (type, reply) => {
    const { chat, client, requests, reported } = await rig([reply], { supervised: true });
    client.classifier = { admits: () => true, isAside: () => requests.length > 0 };
    await chat();
    expect(reported(type)).toMatchObject([{ aside: true }]);
  });
});

describe("stopping", () => {
  test("a stopped turn closes the request upstream, and is no failure", async () => {
    const { chat, requests, turn, reported } = await rig([{ text: "I will", cut: "silence" }], { supervised: true });
    const reply = chat();
    await vi.waitFor(() => expect(reported("alive")).not.toEqual([]), 10_000);
    turn.abort();
    await requests[0].closed;
    expect((await reply).error).toBeDefined();
    expect([requests.length, reported("gave_up")]).toEqual([1, []]);
  });

  test("a stopped turn cancels a waiting retry", async () => {
    const { chat, requests, turn, reported } = await rig([httpError(500, "Oops")], {
      settings: { retry: { delaysMs: [600_000] } },
    });
    const reply = chat();
    await vi.waitFor(() => expect(reported("retrying")).not.toEqual([]), 10_000);
    turn.abort();
    expect((await reply).error.message).toContain("stopped");
    expect(requests).toHaveLength(1);
  });

  test("a client that hangs up closes the request upstream", async () => {
    const { chat, requests } = await rig(() => new Promise(() => {}));
    const hangUp = new AbortController();
    void chat({}, { signal: hangUp.signal });
    await vi.waitFor(() => expect(requests).toHaveLength(1), 10_000);
    hangUp.abort();
    await requests[0].closed;
  });
});
