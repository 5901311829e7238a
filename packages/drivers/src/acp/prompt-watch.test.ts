import { afterEach, expect, test, vi } from "vitest";
import { PromptWatch } from "./prompt-watch.ts";

afterEach(() => void vi.useRealTimers());

const options = ["allow_always", "allow_once", "reject_once"].map((kind) => ({ kind, optionId: kind, name: kind }));
const command = { toolCallId: "1", title: "ls", kind: "execute", rawInput: { command: "ls" } };
const says = (text) => ({ sessionUpdate: "agent_message_chunk", content: { type: "text", text } });
const begins = (status, call = command) => ({ sessionUpdate: "tool_call", status, ...call });
const becomes = (status) => ({ sessionUpdate: "tool_call_update", toolCallId: "1", status });

function start(verdict = () => ({ kind: "run" })) {
  const heard = [];
  const aborted = new AbortController();
  const host = {
    report: ({ type, stop, text }) => type === "alive" || heard.push(stop ?? text ?? type),
    beforeTool: async ({ control }) => (heard.push(`before, control ${control}`), verdict()),
    afterTool: async (_, { ok }) => void heard.push(`after, ok ${ok}`),
  };
  const watch = new PromptWatch("/p", host, aborted.signal);
  return {
    watch,
    aborted,
    send: (...updates) => updates.forEach((update) => watch.update(update)),
    ask: (offered = options) => watch.ask({ sessionId: "s", toolCall: command, options: offered }),
    steps: async () => (await watch.settle(), heard.filter((line) => /^(before|after|tool\.)/.test(line))),
    heard,
  };
}

test.each([
  [[says("Hi.")], "end_turn", ["reply.started", "Hi.", "stop"]],
  [[says("Hi")], "max_tokens", ["reply.started", "Hi", "length"]],
  [[says("")], "end_turn", []],
  [[says("Look."), begins("pending")], "end_turn", ["reply.started", "Look.", "tool_calls", "reply.started", "stop"]],
])("%j and then %s are the replies %j", (updates, stop, expected) => {
  const { send, watch, heard } = start();
  send(...updates);
  watch.endReply(stop);
  expect(heard).toEqual(expected);
});

test("a call that is asked about is allowed only once, also if it was in progress a moment before", async () => {
  const { send, ask, steps } = start();
  send(begins("in_progress"));
  expect(await ask()).toEqual({ outcome: "selected", optionId: "allow_once" });
  send(becomes("completed"), becomes("completed"));
  expect(await steps()).toEqual(["before, control refuse", "after, ok true"]);
  expect(await ask(options.slice(0, 1))).toEqual({ outcome: "cancelled" });
});

test("a call that runs unasked is shown while it runs, and a late question is still put", async () => {
  vi.useFakeTimers();
  const { send, ask, steps, heard } = start();
  send(begins("in_progress"));
  await vi.advanceTimersByTimeAsync(1000);
  expect(heard.at(-1)).toBe("before, control none");
  await ask();
  expect((await steps()).at(-1)).toBe("before, control refuse");
});

test("an id that is used again is another call, and is told of after the first", async () => {
  const { send, steps } = start();
  send(begins("completed"), begins("failed"));
  expect(await steps()).toEqual(["before, control none", "after, ok true", "before, control none", "after, ok false"]);
});

test("an edit that fails before it is asked about has not run", async () => {
  const { send, steps } = start();
  send(begins("pending", { ...command, kind: "edit" }), becomes("failed"));
  expect(await steps()).toEqual(["tool.rejected"]);
});

test.each([
  [{ kind: "refused", reason: "Use make." }, "Use make."],
  [{ kind: "mended", action: { kind: "shell", command: "confined ls" } }, "would have to be changed"],
])("the verdict %j is a rejection, whose reason is kept for the model", async (verdict, reason) => {
  const { send, ask, steps, watch } = start(() => verdict);
  expect(await ask()).toEqual({ outcome: "selected", optionId: "reject_once" });
  send(becomes("failed"));
  expect(await steps()).toEqual(["before, control refuse"]);
  expect(watch.refusals).toEqual([expect.stringContaining(reason)]);
});

test("an approval that comes after a stop lets nothing run", async () => {
  const verdict = Promise.withResolvers();
  const { ask, aborted } = start(() => verdict.promise);
  const outcome = ask();
  aborted.abort();
  verdict.resolve({ kind: "run" });
  expect(await outcome).toEqual({ outcome: "cancelled" });
});
