import { expect, test } from "vitest";
import { PI_TOOLS, read } from "../../test/support.ts";

const tools = [...PI_TOOLS, { name: "ls" }];
const [A, B] = ['{"path":"a"}', '{"path":"b"}'];
const readOf = (path, id) => ({ ...(id && { id }), name: "read", arguments: { path } });
const head = (index, id, text = "") => ({ index, id, name: "read", arguments: text });
const tail = (index, text) => ({ index, arguments: text });
const none = undefined;

test.each([
  ["interleaved calls", [head(0, "x"), head(1, "y"), tail(1, B), tail(0, A)], [readOf("a", "x"), readOf("b", "y")]],
  ["no id or index", [head(none, none, A), head(none, none, B)], [readOf("a"), readOf("b")]],
  ["no id or index, in pieces", [head(), tail(none, A), head(), tail(none, B)], [readOf("a"), readOf("b")]],
  ["whole calls at one index", [head(0, "x", A), head(0, "y", B)], [readOf("a", "x"), readOf("b", "y")]],
  ["one id for two calls", [head(0, "x", A), head(1, "x", B)], [readOf("a", "x"), readOf("b")]],
  ["one id and one index for two calls", [head(0, "x", A), head(0, "x", B)], [readOf("a", "x"), readOf("b")]],
  ["the name in every delta", [head(0, "x", '{"path":'), head(0, "x", '"a"}'), head(0, "x")], [readOf("a", "x")]],
  ["a new id in every delta", [head(0, "x", '{"path":'), head(0, "y", '"a"}')], [readOf("a", "x")]],
  ["a new index in every delta", [head(0, "x"), tail(1, '{"path":'), tail(2, '"a"}')], [readOf("a", "x")]],
  ["the name in pieces", [{ name: "re" }, { name: "ad" }, tail(none, A)], [readOf("a")]],
  ["the name last", [tail(0, A), head(0, "x")], [readOf("a", "x")]],
  ["the arguments once more", [head(0, "x", A), head(0, "x", A)], [readOf("a", "x")]],
  ["empty arguments first", [head(0, "x", "{}"), tail(0, A)], [readOf("a", "x")]],
  ["arguments as an object", [head(0, "x", { path: "a" })], [readOf("a", "x")]],
  ["a leaked token after the arguments", [head(0, "x", `${A}<|call|>`)], [readOf("a", "x")]],
  [
    "a call with no arguments first",
    [{ name: "ls" }, head(none, none, A)],
    [{ name: "ls", arguments: {} }, readOf("a")],
  ],
])("joins %s", (_name, deltas, calls) => {
  expect(read({ deltas, tools }).calls).toEqual(calls);
});

test("reports a repair only for irregular deltas", () => {
  expect(read({ deltas: [head(0, "x"), tail(0, A), head(1, "y", B)] }).repairs).toEqual([]);
  expect(read({ deltas: [head(none, none, A)] }).repairs).toMatchObject([{ kind: "call_deltas" }]);
});

test.each([
  ["unfinished arguments", [head(0, "x", A), head(1, "y", '{"path":"b')]],
  ["two objects under one name", [head(0, "x", A + B)]],
  ["no name", [tail(0, A)]],
])("runs nothing after %s", (_name, deltas) => {
  expect(read({ deltas })).toMatchObject({ calls: [], fault: { kind: "parse_failure" } });
});

test("a call cut at the output limit asks for smaller pieces", () => {
  const { calls, fault } = read({ deltas: [head(0, "x", '{"path":"a')], finish: "length" });
  expect(calls).toEqual([]);
  expect(fault).toMatchObject({ kind: "length", nudge: expect.stringContaining("smaller pieces") });
});

test("a call that also leaked into the text runs once", () => {
  const content = `<tool_call>{"name":"read","arguments":${A}}</tool_call>`;
  expect(read({ content, deltas: [head(0, "x", A)] })).toMatchObject({ calls: [readOf("a", "x")], text: "" });
});
