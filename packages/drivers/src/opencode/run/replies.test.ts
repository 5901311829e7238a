import { expect, it } from "vitest";
import { Replies } from "./replies.ts";

const message = (more = {}) => ({
  type: "message.updated",
  properties: { info: { id: "m", role: "assistant", time: {}, ...more } },
});
const done = (more = {}) => message({ time: { completed: 1 }, ...more });
const part = (type) => ({ type: "message.part.updated", properties: { part: { id: type, messageID: "m", type } } });
const delta = (partID) => ({ type: "message.part.delta", properties: { partID, delta: "Hi" } });
const overflow = { name: "ContextOverflowError", data: { message: "Too long" } };

function translate(...events) {
  const replies = new Replies();
  return events.flatMap((event) => replies.translate(event) ?? []);
}

it("tells text from reasoning, and ends a reply once", () => {
  const tokens = { input: 1, output: 2, reasoning: 4, cache: { read: 8, write: 16 } };
  const end = done({ finish: "stop", tokens });
  expect(
    translate(message(), part("reasoning"), delta("reasoning"), part("text"), delta("text"), message(), end, end),
  ).toEqual([
    { type: "reply.started" },
    { type: "reasoning", text: "Hi" },
    { type: "text", text: "Hi" },
    { type: "reply.ended", stop: "stop", usage: { inputTokens: 25, outputTokens: 6 } },
  ]);
});

it.each([
  ["tool_calls", [part("tool"), done({ finish: "stop" })]],
  ["length", [done({ finish: "length" })]],
  ["error", [done({ finish: "content-filter" })]],
  ["error", [{ type: "session.error", properties: { error: overflow } }, done()]],
  ["aborted", [done({ error: { name: "MessageAbortedError" } })]],
  ["aborted", [done()]],
])("never takes another end for a plain stop: %s", (stop, events) => {
  expect(translate(message(), ...events).at(-1)).toMatchObject({ type: "reply.ended", stop });
});

it("shows nothing of a summary", () => {
  expect(translate(message({ summary: true }), part("text"), delta("text"), done({ error: overflow }))).toEqual([
    { type: "compaction.started" },
    { type: "alive" },
    { type: "compaction.finished", error: "Too long" },
  ]);
});
