import * as fc from "fast-check";
import { expect, test } from "vitest";
import { actionOf, resultOf } from "./actions.ts";

const action = (call) => actionOf({ toolCallId: "1", ...call }, "/p");
const diff = (oldText, newText, path = "/p/a") => ({ type: "diff", path, oldText, newText });
const edit = (...changes) => ({ kind: "edit", changes });
const OTHER = { kind: "other" };

test.each([
  [
    { kind: "execute", rawInput: { command: "ls", directory: "src" } },
    { kind: "shell", command: "ls", cwd: "/p/src" },
  ],
  [{ kind: "execute", title: "ls", rawInput: { command: ["rm", "a"] } }, OTHER],
  [
    { kind: "read", locations: [{ path: "../.env" }] },
    { kind: "read", path: "/.env" },
  ],
  [{ kind: "read", locations: [{ path: "a" }, { path: ".env" }] }, OTHER],
  [
    { kind: "search", rawInput: { pattern: "key", glob: "*.ts" } },
    { kind: "search", path: "/p", pattern: "key" },
  ],
  [{ kind: "search", rawInput: { pattern: "key", glob: "../*" } }, OTHER],
  [{ kind: "search", rawInput: { pattern: "key", where: "/etc" } }, OTHER],
  [{ kind: "move", locations: [{ path: "a" }] }, OTHER],
  [{ kind: "edit", content: [diff(null, "x")] }, edit({ path: "/p/a", content: "x" })],
  [{ kind: "edit", content: [diff("w", "x")], rawInput: { content: "x" } }, edit({ path: "/p/a", content: "x" })],
  [
    { kind: "edit", content: [diff("a b c", "a $& c")], rawInput: { old_string: "b", new_string: "$&" } },
    edit({ path: "/p/a", edits: [{ oldText: "b", newText: "$&", replaceAll: false }] }),
  ],
  // The diff is what will be written, so it wins over an input that says otherwise.
  [
    { kind: "edit", content: [diff("a b", "z")], rawInput: { old_string: "b", new_string: "c" } },
    edit({ path: "/p/a", edits: [{ oldText: "a b", newText: "z" }] }),
  ],
  [
    { kind: "edit", content: [diff("w", "x")], locations: [{ path: ".git/config" }] },
    { ...edit({ path: "/p/.git/config" }, { path: "/p/a" }), patch: "{}" },
  ],
  [{ kind: "delete" }, { ...edit(), patch: "{}" }],
])("%j is %j", (call, expected) => expect(action(call)).toEqual(expected));

test.each([
  ["execute", "Output: no\nExit Code: 1\nSignal: (none)", false],
  ["execute", "Output: yes\nExit Code: 0", true],
  ["read", "Exit Code: 1", true],
])("a completed %s that says %j is ok: %s", (kind, text, ok) => {
  const content = [{ type: "content", content: { type: "text", text } }];
  expect(resultOf({ toolCallId: "1", kind, status: "completed", content })).toEqual({ ok, output: text });
});

test("whatever the input, a path is absolute and a command is text", async () => {
  const names = fc.constantFrom("command", "cwd", "path", "file_path", "content", "old_string", "pattern");
  const input = fc.oneof(fc.jsonValue(), fc.dictionary(names, fc.oneof(fc.string(), fc.jsonValue())));
  const property = fc.property(fc.constantFrom("execute", "edit", "read", "search"), input, (kind, rawInput) => {
    const { path = "/", cwd = "/", command = "", changes = [] } = action({ kind, rawInput });
    for (const each of [path, cwd, ...changes.map((change) => change.path)]) expect(each).toMatch(/^\//);
    expect(command).toBeTypeOf("string");
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
