import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RENDERERS } from "../test/render.ts";
import { loadFixture, read } from "../test/support.ts";
import { leaksMarkup } from "./calls/leaked-markup.ts";
import { CLOSERS, WRAPPERS } from "./dialects/tokens.ts";
import { DIALECTS } from "./dialects/table.ts";

const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 20_270_102, numRuns });

const PUNCTUATION = [
  ..."{}[]()<>\"'`\\,:;= \n\t".split(""),
  "\r\n",
  "\n\n",
  "```",
  "~~~",
  "> ",
  "...",
  "é",
  "🌱",
  "1",
  "null",
  "a",
];
const TOKENS = [
  ...DIALECTS.flatMap((dialect) => dialect.openers),
  ...WRAPPERS,
  ...CLOSERS,
  "<parameter=path>",
  "</parameter>",
  "<arg_key>",
  "</arg_value>",
  "[ARGS]",
  '<|"|>',
  "<|message|>",
  "call:",
  '{"name":',
  '"arguments":',
  '"path"',
  "to=",
  "<think>",
  "</think>",
];
const soup = (...lists) =>
  fc
    .array(fc.oneof(...lists.map((list) => fc.constantFrom(...list))), { maxLength: 24, size: "max" })
    .map((parts) => parts.join(""));

const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 6 });
const value = fc.oneof(soup(PUNCTUATION, TOKENS), soup(PUNCTUATION), fc.string({ unit: "binary" }));
const path = fc.stringMatching(/^[\w./ -]{1,20}$/);
const record = (fields) => fc.record(fields, { noNullPrototype: true });
const callOf = (name, fields) => record({ name: fc.constant(name), arguments: record(fields) });
const call = fc.oneof(
  callOf("write", { path, content: value }),
  callOf("bash", { command: value.filter((text) => !leaksMarkup("command", text)), timeout: fc.nat() }),
  callOf("edit", { path, edits: fc.array(record({ oldText: value, newText: value }), { maxLength: 2 }) }),
);

const samples = [...loadFixture("replies.jsonl"), ...loadFixture("more-replies.jsonl")].map(({ content }) => content);
const mutated = fc
  .tuple(fc.constantFrom(...samples), fc.nat(300), fc.nat(12), fc.constantFrom("", ...PUNCTUATION, ...TOKENS))
  .map(([text, at, removed, added]) => {
    const start = at % (text.length + 1);
    return text.slice(0, start) + added + text.slice(start + removed);
  });
const noise = fc.oneof(mutated, soup(PUNCTUATION, TOKENS, ["read", "bash"]), soup(PUNCTUATION, samples));

describe.each(RENDERERS)("$name", ({ render, reserved, bare }) => {
  const calls = fc.array(call, { minLength: 1, maxLength: 3 }).filter((list) => !reserved?.test(JSON.stringify(list)));
  const lead = bare ? "" : "The next step.\n\n";

  test("any arguments survive, and no markup is shown", () =>
    check(150, calls, sizes, (list, split) => {
      const reply = read({ content: lead + render(list) }, split);
      expect(reply.calls).toEqual(list);
      expect(reply.shown.text).toBe(lead);
    }));

  test("a call that prose follows never runs, and is shown unchanged", () =>
    check(50, calls, sizes, (list, split) => {
      const content = `${render(list)}\nThat is the form.`;
      const reply = read({ content }, split);
      expect([reply.calls, reply.fault, reply.shown.text]).toEqual([[], undefined, content]);
    }));

  test("a call that a neutral sentence follows gets a follow-up, also before another call", () =>
    check(30, calls, sizes, (list, split) => {
      for (const next of ["", '<tool_call>{"name": "read", "arguments": {"path": "a"}}</tool_call>']) {
        const reply = read({ content: `${render(list)}\nThe notes come next.\n${next}` }, split);
        expect([reply.calls, reply.fault?.kind]).toEqual([[], "parse_failure"]);
      }
    }));

  test("a call in an open fence or a quote never runs", () =>
    check(50, calls, (list) => {
      const text = render(list);
      expect(read({ content: `So:\n${"`".repeat(99)}\n${text}` }).calls).toEqual([]);
      expect(read({ content: `So:\n\n> ${text.replaceAll("\n", "\n> ")}` }).calls).toEqual([]);
    }));

  test("cut anywhere, a call runs whole or not at all", () => {
    const whole = { name: "write", arguments: { path: "a.ts", content: 'if (a) {\n  b("}");\n}\n' } };
    const text = render([whole]);
    for (let end = 0; end < text.length; end++) {
      expect([[], [whole]]).toContainEqual(read({ content: text.slice(0, end) }).calls);
      expect(read({ content: text.slice(0, end), finish: "length" })).toMatchObject({
        calls: [],
        fault: { kind: "length" },
      });
    }
  });
});

test("the result does not depend on how the stream is split", () =>
  check(4000, noise, sizes, fc.boolean(), (text, split, asReasoning) => {
    const sample = asReasoning ? { reasoning: text } : { content: text };
    expect(read(sample, split)).toEqual(read(sample, [Infinity]));
  }));

test("a reply with no call and no fault comes through unchanged", () =>
  check(3000, noise, sizes, (content, split) => {
    const { calls, fault, repairs, shown, text, raw } = read({ content }, split);
    expect([text, raw]).toEqual([shown.text, content]);
    if (fault) expect(calls).toEqual([]);
    else if (calls.length === 0 && repairs.length === 0) expect(text).toBe(content);
  }));

test("with no tools on offer, any text comes through unchanged", () =>
  check(500, noise, sizes, (content, split) => {
    const { calls, fault, shown } = read({ content, tools: [] }, split);
    expect([calls, shown.text, fault?.kind]).toEqual([[], content, content.trim() ? undefined : "empty"]);
  }));

test("markup that names no tool never becomes a call", () =>
  check(2000, noise, (text) => {
    expect(
      read({ content: text.replace(/r\W*e\W*a\W*d|b\W*a\W*s\W*h|w\W*r\W*i\W*t\W*e|e\W*d\W*i\W*t/gi, "zzz") }).calls,
    ).toEqual([]);
  }));

test("any deltas give a fault or calls to known tools with distinct ids", () => {
  const delta = fc.record(
    {
      index: fc.nat(2),
      id: fc.constantFrom("", "a", "b"),
      name: fc.constantFrom("", "read", "re", "ad", "bash"),
      arguments: fc.oneof(
        fc.constantFrom('{"path":', '"a"}', '{"path":"b"}', '{"command":"c"}', "{}"),
        fc.json(),
        fc.object(),
      ),
    },
    { requiredKeys: [] },
  );
  return check(2000, fc.array(delta, { maxLength: 5 }), (deltas) => {
    const { calls, fault } = read({ deltas });
    expect(calls.length === 0).toBe(fault !== undefined);
    for (const { name } of calls) expect(["read", "bash"]).toContain(name);
    const ids = calls.flatMap(({ id }) => id ?? []);
    expect(new Set(ids).size).toBe(ids.length);
  });
});
