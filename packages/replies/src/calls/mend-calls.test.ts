import { expect, test } from "vitest";
import { OPENCODE_TOOLS, PI_TOOLS } from "../../test/support.ts";
import { mendCalls } from "./mend-calls.ts";

const mend = (tools, name, given) => mendCalls([{ name, arguments: given }], tools);
const piEdit = { path: "a", edits: [{ oldText: "x", newText: "" }] };
const openCodeEdit = { filePath: "a", oldString: "x", newString: "" };

test.each(["Read", " read\n", "functions.read", "functions.read:3", "read<|channel|>commentary", "[TOOL_CALLS]read"])(
  "reads the name %j",
  (name) => {
    expect(mend(PI_TOOLS, name, { path: "a" })).toMatchObject({
      calls: [{ name: "read" }],
      repairs: [{ kind: "tool_name", callIndex: 0 }],
    });
  },
);

test("an unknown or ambiguous name gets the list of tools", () => {
  expect(mend(PI_TOOLS, "reader", {}).fault.nudge).toContain("read, bash, write, edit");
  expect(mend([{ name: "a_b" }, { name: "a-b" }], "AB", {}).fault.kind).toBe("parse_failure");
});

test.each([
  [PI_TOOLS, "edit", { file_path: "a", old_string: "x", new_string: "" }, piEdit],
  [PI_TOOLS, "edit", openCodeEdit, piEdit],
  [PI_TOOLS, "edit", { path: "a", edits: '[{"old_str":"x","new_str":""},]' }, piEdit],
  [PI_TOOLS, "edit", { path: "a", edits: piEdit.edits[0] }, piEdit],
  [PI_TOOLS, "edit", JSON.stringify(JSON.stringify(piEdit)), piEdit],
  [PI_TOOLS, "edit", { arguments: piEdit }, piEdit],
  [PI_TOOLS, "read", { path: "a", offset: "3", limit: null }, { path: "a", offset: 3 }],
  [PI_TOOLS, "write", { path: "a", content: 42 }, { path: "a", content: "42" }],
  [OPENCODE_TOOLS, "edit", piEdit, openCodeEdit],
  [OPENCODE_TOOLS, "edit", { ...openCodeEdit, replace_all: "True" }, { ...openCodeEdit, replaceAll: true }],
  [OPENCODE_TOOLS, "write", { path: "a", contents: '"\\n"' }, { filePath: "a", content: '"\\n"' }],
  [OPENCODE_TOOLS, "bash", { cmd: "ls", cwd: "src" }, { command: "ls", workdir: "src" }],
  [OPENCODE_TOOLS, "TodoWrite", { todos: '[{"content":"a"}]' }, { todos: [{ content: "a" }] }],
])("mends arguments %#", (tools, name, given, expected) => {
  const { calls, repairs } = mend(tools, name, given);
  expect(calls[0].arguments).toEqual(expected);
  expect(repairs.at(-1).kind).toBe("arguments");
});

test.each([
  [PI_TOOLS, "write", { path: "a" }, '"content" is missing'],
  [PI_TOOLS, "write", { path: "a", content: { a: 1 } }, '"content" must be of type string'],
  [PI_TOOLS, "write", { path: "a", content: null }, '"content" must be of type string'],
  [PI_TOOLS, "read", { file: "a", file_path: "b" }, '"path" is given twice'],
  [PI_TOOLS, "edit", { path: "a", old_string: "x" }, '"newText" is missing'],
  [PI_TOOLS, "edit", { path: "a", edits: '[{"oldText":"x","newText":"y"},' }, '"edits" must be of type array'],
  [PI_TOOLS, "write", { path: "src", filename: "a", content: "" }, '"path" is given twice'],
  [PI_TOOLS, "write", { path: "a", content: "x", append: true }, '"append" is not supported'],
  [OPENCODE_TOOLS, "write", { path: "a", content: "x", mode: "append" }, '"mode" is not supported'],
  [PI_TOOLS, "bash", { command: "rm *", cwd: "build" }, '"cwd" is not supported'],
  [PI_TOOLS, "write", { path: "a.py", content: ["x = 1"] }, '"content" must be of type string'],
  [PI_TOOLS, "write", { path: "a.json", content: ["{", "}"] }, '"content" must be of type string'],
  [PI_TOOLS, "bash", { command: "ls\n<parameter=timeout>\n5" }, '"command" runs on into the markup'],
  [PI_TOOLS, "bash", { command: "ls<arg_key>timeout</arg_key><arg_value>5" }, '"command" runs on into the markup'],
  [PI_TOOLS, "bash", { command: "ls\n</parameter>\n</function>" }, '"command" runs on into the markup'],
  [PI_TOOLS, "read", { path: 'a.txt", "limit": "5' }, '"path" runs on into the markup'],
  [PI_TOOLS, "bash", "ls", "not a JSON object"],
  [OPENCODE_TOOLS, "edit", { path: "a", edits: [...piEdit.edits, ...piEdit.edits] }, '"oldString" is missing'],
])("says what is wrong and does not guess %#", (tools, name, given, problem) => {
  const { calls, fault } = mend(tools, name, given);
  expect(calls).toEqual([]);
  expect(fault.nudge).toContain(problem);
});

test.each([
  [undefined, { a: "1", b: null }],
  [PI_TOOLS[0].parameters, { path: "a", why: "to see it" }],
  [PI_TOOLS[1].parameters, { command: "ls", cwd: "." }],
  [PI_TOOLS[2].parameters, { path: "a", file_path: "a", content: "", append: false }],
  [{ properties: { id: { anyOf: [{ type: "string" }, { type: "number" }] } } }, { id: "1" }],
  [{ properties: { id: { type: ["number", "null"] } } }, { id: null }],
  [{ properties: { page: { type: "number", default: 1 } }, required: ["page"] }, {}],
  [{ properties: { path: { type: "string" } }, additionalProperties: true }, { file: "a" }],
  [{ type: "object", properties: { next: { $ref: "#" } } }, { next: { next: {} } }],
  [{ properties: { a: { anyOf: [{ $ref: "#/properties/a" }] } } }, JSON.parse('{"a":1,"__proto__":{"b":1}}')],
])("leaves alone what a loose schema allows %#", (parameters, given) => {
  expect(mend([{ name: "t", parameters }], "t", given)).toEqual({
    calls: [{ name: "t", arguments: given }],
    repairs: [],
  });
});

test.each(["1.50", "1e3", "-0", "12345678901234567890"])("the number %s keeps its digits", (digits) => {
  const given = `{"path":"a","content":${digits},"id":${digits}}`;
  const [call] = mend(PI_TOOLS, "write", given).calls;
  expect(JSON.stringify(call.arguments)).toBe(`{"path":"a","content":"${digits}","id":${digits}}`);
});

test.each([{ anyOf: [{ type: "number" }, { type: "null" }] }, { type: ["number", "null"] }, { enum: [1, null] }])(
  "an argument that a strict schema requires as %j may be left out",
  (limit) => {
    const parameters = { properties: { path: { type: "string" }, limit }, required: ["path", "limit"] };
    const tools = [{ name: "read", parameters }];
    for (const given of [{ path: "a" }, { path: "a", limit: null }]) {
      expect(mend(tools, "read", given)).toEqual({ calls: [{ name: "read", arguments: given }], repairs: [] });
    }
    expect(mend(tools, "read", {}).fault.detail).toBe('the read call was not valid ("path" is missing)');
    const asText = { name: "read", arguments: { path: "null", limit: "null" }, untyped: true };
    expect(mendCalls([asText], tools).calls[0].arguments).toEqual({ path: "null", limit: null });
  },
);

test.each([
  ["package.json", { name: "shop", files: [] }, '{\n  "name": "shop",\n  "files": []\n}\n'],
  ["a/.prettierrc", {}, "{}\n"],
  ["words.json", ["a"], '[\n  "a"\n]\n'],
  ["empty.json", [], "[]\n"],
])("a value as the content of %s is saved as JSON", (path, content, text) => {
  expect(mend(PI_TOOLS, "write", { path, content }).calls[0].arguments).toEqual({ path, content: text });
  expect(mend(OPENCODE_TOOLS, "write", { path, content }).calls[0].arguments.content).toBe(text);
});

test.each([
  "cat > a.xml <<'EOF'\n<parameter=timeout>\n5\n</parameter>\nEOF",
  `curl -d '{"a": "b", "timeout": 5}' localhost`,
])("the command %j keeps its own markup", (command) =>
  expect(mend(PI_TOOLS, "bash", { command }).calls[0].arguments).toEqual({ command }),
);

test("follows references and unions to a type", () => {
  const parameters = {
    properties: { n: { anyOf: [{ $ref: "#/$defs/n" }, { type: "null" }] } },
    $defs: { n: { type: "integer" } },
  };
  expect(mend([{ name: "t", parameters }], "t", { n: "4" }).calls[0].arguments).toEqual({ n: 4 });
});
