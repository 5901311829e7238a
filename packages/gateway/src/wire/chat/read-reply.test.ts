import { setImmediate as tick } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { delta, rawRig, sse, WRITE } from "../../../test/rig.ts";

const DONE = sse(delta({ content: "That is all." }, "stop"), "[DONE]");
const json = JSON.stringify(WRITE.arguments);
const bodies =
  (...list) =>
  (response, index) =>
    response.end(list[index] ?? list.at(-1));

test.each([
  [
    "ignores stream",
    JSON.stringify({
      choices: [
        { message: { tool_calls: [{ function: { name: "write", arguments: json } }] }, finish_reason: "tool_calls" },
      ],
    }),
  ],
  [
    "sends no id, index or [DONE]",
    sse(delta({ tool_calls: [{ function: { name: "write", arguments: json } }] }, "stop")),
  ],
  ["sends arguments as an object", sse(delta({ tool_calls: [{ index: 0, function: WRITE }] }, "tool_calls"))],
  ["uses function_call", sse(delta({ function_call: { name: "write", arguments: json } }, "function_call"))],
  [
    "uses CRLF and comments",
    `: hello\r\n\r\n${sse(delta({ tool_calls: [{ function: WRITE }] }, "eos")).replaceAll("\n", "\r\n")}`,
  ],
  ["pings in data lines", sse("ping", delta({ tool_calls: [{ function: WRITE }] }, "stop"))],
  ["ends on a single line break", sse(delta({ tool_calls: [{ function: WRITE }] }, "stop")).slice(0, -1)],
])("a server that %s is understood", async (_, body) => {
  const { chat, reported } = await rawRig(bodies(body));
  expect(await chat()).toMatchObject({ calls: [WRITE], finish: "tool_calls" });
  expect(reported("waiting")).toHaveLength(1);
});

test.each([
  ["an error", '{"error":{"message":"Something broke"}}'],
  ["a page", "<html>Bad gateway</html>"],
  ["nothing", ""],
  ["a bare [DONE]", sse("[DONE]")],
  ["an error event", sse({ error: { code: 500, message: "Something broke" } }, "[DONE]")],
  [
    "an error after its finish reason",
    sse(delta({ tool_calls: [{ function: WRITE }] }, "stop"), { error: "Something broke" }),
  ],
  ["a garbled piece", sse(delta({ tool_calls: [{ function: WRITE }] }), '{"choi', delta({}, "stop"))],
  ["llama.cpp's old error line", 'error: {"code":500,"message":"Something broke"}\n\n'],
])("a 200 with %s is tried again", async (_, body) => {
  const { chat } = await rawRig(bodies(body, DONE));
  expect(await chat()).toMatchObject({ text: "That is all.", calls: [] });
});

test("a permanent error in a 200 is not", async () => {
  const { chat, reported } = await rawRig(
    bodies('{"error":"Unexpected endpoint or method. (POST /chat/completions)"}'),
  );
  expect((await chat()).error.message).toContain("base URL");
  expect(reported("waiting")).toHaveLength(1);
});

test.each([
  ["stays open after [DONE]", (response) => response.write(DONE)],
  ["stays open with no [DONE]", (response) => response.write(sse(delta({ content: "That is all." }, "stop")))],
  [
    "is reset",
    (response) =>
      response.write(sse(delta({ content: "That is all." }, "stop")), () => setTimeout(() => response.destroy(), 200)),
  ],
])("a whole reply counts although its connection %s", async (_, handler) => {
  const { chat, reported } = await rawRig(handler);
  expect(await chat()).toMatchObject({ text: "That is all.", finish: "stop" });
  expect(reported("usage")).toEqual([{ type: "usage", usage: null }]);
});

test("what a vendor wants back is passed on", async () => {
  const signed = { index: 0, id: "call_1", function: WRITE, extra_content: { google: { thought_signature: "abc" } } };
  const details = [{ type: "reasoning.encrypted", data: "xyz" }];
  const { post } = await rawRig(
    bodies(sse(delta({ reasoning: "Hm.", reasoning_details: details }), delta({ tool_calls: [signed] }, "stop"))),
  );
  const request = { model: "local/m", messages: [{ role: "user" }], tools: [{ function: { name: "write" } }] };
  const { choices } = await (await post("/v1/chat/completions", request)).json();
  expect(choices[0].message).toMatchObject({
    reasoning: "Hm.",
    reasoning_details: details,
    tool_calls: [{ id: "call_1", extra_content: signed.extra_content }],
  });
});

test("an id that the history already has is replaced", async () => {
  const used = { id: "call_0", function: { name: "write", arguments: json } };
  const { chat } = await rawRig(bodies(sse(delta({ tool_calls: [used] }, "stop"))));
  const { rawCalls } = await chat({ messages: [{ role: "assistant", tool_calls: [used] }] });
  expect(rawCalls[0].id).toMatch(/^[a-z\d]{9}$/);
});

test("the reply does not depend on where the network splits its bytes", async () => {
  const text = "Grüße 🌍, I will write it.";
  const markup = `\n<tool_call>\n${JSON.stringify(WRITE)}\n</tool_call>`;
  const bytes = Buffer.from(sse(delta({ content: text }), delta({ content: markup }), delta({}, "stop"), "[DONE]"));
  let cuts;
  const { chat } = await rawRig(async (response) => {
    for (const [index, start] of [0, ...cuts].entries()) {
      await new Promise((resolve) => response.write(bytes.subarray(start, cuts[index]), resolve));
      await tick();
    }
    response.end();
  });
  const property = fc.asyncProperty(
    fc.uniqueArray(fc.integer({ min: 1, max: bytes.length - 1 }), { maxLength: 60, size: "max" }),
    async (at) => {
      cuts = at.toSorted((one, other) => one - other);
      const reply = await chat();
      expect([reply.text.trimEnd(), reply.calls]).toEqual([text, [WRITE]]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 30 });
});
