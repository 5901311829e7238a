import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { OPENCODE_TOOLS, PI_TOOLS, read } from "../../test/support.ts";
import { renderCall } from "../index.ts";

const WRITE = { name: "write", arguments: { path: "a.txt", content: "hi" } };
const READ = { name: "read", arguments: { path: "b.txt" } };
const [write, look] = [renderCall(WRITE), renderCall(READ)];
const ARGUMENTS = JSON.stringify(WRITE.arguments);
const LOST = { calls: [], fault: { kind: "parse_failure", lostCall: true } };

function passes(content, tools = PI_TOOLS) {
  const { calls, fault, shown } = read({ content, tools });
  expect([calls, fault, shown.text]).toEqual([[], undefined, content]);
}

describe("a call that prose follows", () => {
  test.each([
    "That should do it.",
    "a.txt now holds the greeting.",
    "Let me know if you need anything else.",
    "Waiting for the result.",
    "Now I'll check it.",
    "The tests have not been run yet.",
    "Die Datei ist angelegt.",
    "文件已创建。",
    '{"ok": true, "bytes": 2}',
    "<result>2 bytes written</result>\n\nIt is there.",
    "Output: the format is fine",
    "I have created the example.",
    "See example.txt for the rest.",
  ])("is no answer before %j", (after) => {
    for (const lead of ["", "One file is wanted.\n", "One file is wanted."]) {
      expect(read({ content: `${lead}${write}\n${after}` })).toMatchObject(LOST);
    }
  });

  test.each([
    ["", "That block is how a call is written. Nothing needs to run."],
    ["", "This is only an example."],
    ["", "I haven't run it."],
    ["", "It was not meant to be run."],
    ["", "Shall I run it?"],
    ["", "Das ist nur ein Beispiel."],
    ["The log shows:\n", "The server dropped it."],
    ["A call looks like this:\n", "Done."],
    [`Hermes:\n${look}\nAnd again:\n`, "Those are the two formats."],
  ])("passes between %j and %j", (before, after) => passes(`${before}${write}\n${after}`));
});

describe("prose between two calls", () => {
  test.each(["The notes come next.", "Then:", "<tool_response>ok</tool_response>", "Actually, one more.", "然后"])(
    "such as %j runs neither",
    (between) => {
      const text = `${write}\n${between}\n${look}`;
      expect(read({ content: text })).toMatchObject(LOST);
      expect(read({ reasoning: text })).toMatchObject(LOST);
    },
  );

  test.each([
    ["an example", `For example:\n${write}\nNow the real one.\n`],
    ["taken back", `${write}\nOops, wrong tool.\n`],
    ["a draft of the second", `${look}\nYes, that is the one.\n`],
    ["in reasoning that the template opened", `${write}\nOr else a read.\n</think>\n`],
  ])("lets the second run if the first is %s", (_name, before) => {
    expect(read({ content: before + look }).calls).toEqual([READ]);
  });
});

describe("text beside a structured call", () => {
  const deltas = [{ index: 0, name: "read", arguments: JSON.stringify(READ.arguments) }];

  test.each([write, `${write}\nAnd a look.`, "[Tool call: write]"])(
    "is not lost if it is another call: %j",
    (content) => {
      expect(read({ content, deltas })).toMatchObject(LOST);
    },
  );

  test.each([look, "<tool_call>", '<tool_call>{"name": "re', "[Tool call: read]", "Reading it."])(
    "does not hold it up if it is what the server left over: %j",
    (content) => expect(read({ content, deltas }).calls).toEqual([READ]),
  );
});

const UNKNOWN = [
  "[Tool call: write]",
  "Tool call: write",
  'bash("ls -la")',
  "⏺ Write(a.txt)",
  '<writeFile path="a.txt">hi</writeFile>',
  '[write]\npath = "a.txt"',
  `{"arguments": ${ARGUMENTS}, "tool_id": "write"}`,
  `[Calling tool write with ${ARGUMENTS}]`,
  `[Tool Use: Write(${ARGUMENTS})]`,
  "<write_file>\na.txt\nhi\n</write_file>",
  "<write_to_file>\n<path>a.txt</path>\n<content>hi there</content>\n</write_to_file>",
  '<write path="a.txt">hi there</write>',
  "<bash>ls -la</bash>",
  "<execute_command>\n<command>ls -la</command>\n</execute_command>",
  '<tool name="write"><arg name="path">a.txt</arg></tool>',
  "<use_tool>\n<name>write</name>\n<path>a.txt</path>\n</use_tool>",
  `<|acme_begin|>write<|acme_sep|>${ARGUMENTS}<|acme_end|>`,
  `<acme:call fn="write">${ARGUMENTS}</acme:call>`,
  `⟦write⟧${ARGUMENTS}`,
  `>>>write\n${ARGUMENTS}`,
  `@@CALL write ${ARGUMENTS}`,
  `TOOL_CALL: write\nARGS: ${ARGUMENTS}`,
  `✿FUNCTION✿: write\n✿ARGS✿: ${ARGUMENTS}`,
  "Action: bash\nAction Input: ls -la",
  `**Tool:** write\n**Arguments:** ${ARGUMENTS}`,
  "tool: write\nargs:\n  path: a.txt\n  content: hi",
  'write(path="a.txt", content="hi")',
  `functions.write(${ARGUMENTS})`,
  'print(default_api.write(path="a.txt", content="hi"))',
  `write ${ARGUMENTS}`,
  'write path="a.txt" content="hi"',
  "call:write{path:a.txt,content:hi}",
  `{"tool": "write", "params": ${ARGUMENTS}}`,
  `{"action": "write", "path": "a.txt", "content": "hi"}`,
  `{"write": ${ARGUMENTS}}`,
  JSON.stringify({ tool_calls: [{ function: WRITE }] }, null, 2),
  JSON.stringify({ thought: "One file is wanted here.", tool: "write", tool_input: WRITE.arguments }),
  `{"jsonrpc": "2.0", "method": "tools/call", "params": ${JSON.stringify(WRITE)}}`,
  `assistant to=functions.write json${ARGUMENTS}`,
  `assistantcommentary to=functions.write json${ARGUMENTS}`,
];

describe.each(UNKNOWN)("the unknown markup %j", (markup) => {
  test("gets a follow-up, wherever it stands", () => {
    const places = [markup, `One file is wanted.\n\n${markup}`, `${markup}\n\nThe work is finished.`];
    for (const tools of [PI_TOOLS, OPENCODE_TOOLS]) {
      for (const content of places) expect(read({ content, tools }), content).toMatchObject(LOST);
    }
    expect(read({ content: `${markup}\n\n${look}` })).toMatchObject(LOST);
    expect(read({ content: `\`\`\`\n${markup}\n\`\`\`` }).fault?.kind).toBe("parse_failure");
  });

  test("passes when it is quoted", () => {
    passes(`One model writes it so:\n\`\`\`\n${markup}\n\`\`\``);
    passes(`From the issue.\n\n> ${markup.replaceAll("\n", "\n> ")}`);
    passes(`From the issue.\n\n    ${markup.replaceAll("\n", "\n    ")}`);
    passes(`It was \`${markup.replaceAll("\n", " ")}\`.`);
    passes(`For example:\n${markup}`);
    passes(`${markup}\n\nThat is how a call is written there.`);
  });

  test("passes when it names no tool on offer", () => passes(markup, [{ name: "deploy" }]));
});

test.each([
  'The file is wanted. write(path="a.txt", content="hi")',
  'The file is wanted. <function=write{path="a.txt",content="hi"}}<tool_call|>',
  "The file is wanted. [Tool call: write]",
  `The file is wanted.<|acme|>write${ARGUMENTS}`,
  `The file is wanted.\n${JSON.stringify(WRITE)}`,
  `The file is wanted.\nfunctools[${JSON.stringify(WRITE)}]`,
])("markup after a sentence gets a follow-up: %j", (content) => expect(read({ content })).toMatchObject(LOST));

test.each([
  "I have four tools: read, write, edit and bash.",
  "read(path)\nwrite(path, content)",
  "Tools: read, write, edit, bash",
  "- read: takes path, offset and limit\n- write: path=…, content=…",
  "read(path: string, limit?: number)\nwrite(path: string, content: string)",
  "| Tool | Arguments |\n|---|---|\n| read | path: a file |",
  "## write\n\npath: where the file goes",
  "**read**\npath: the file to open",
  "Use write(path=a) for that, or fs.read(fd).",
  "Permissions: read/write\npath: /srv/data",
  "Shell: bash\nCommand: npm test",
  "Read: docs/setup.md\nFile: src/main.ts",
  "Edit: the path is src/a.ts.",
  "[read](https://example.com/tool) has the details.",
  "[Tool docs](docs/write.md)",
  "src/tools/read.ts:12: path = join(root, name)",
  "./tools/bash.ts",
  "(tools used: read, edit)",
  "#!/bin/bash\ncommand=ls",
  '{"scripts": {"write": "node w.js"}, "path": "a"}',
  '{"name": "read", "version": "1.0.0", "files": ["dist"]}',
  "The <read> element is new.",
  "Run it in <code>bash</code>.",
])("%j is prose", (content) => passes(content));

test("unknown markup never runs, however it is damaged", () => {
  const damaged = fc
    .tuple(fc.constantFrom(...UNKNOWN), fc.nat(80), fc.nat(3))
    .map(([text, at, removed]) => `So.\n${text.slice(0, at)}${text.slice(at + removed)}`);
  const neverRuns = fc.property(damaged, (content) => read({ content }).calls.length === 0);
  return fc.assert(neverRuns, { seed: 20_270_102, numRuns: 500 });
});
