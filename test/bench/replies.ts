// Speed of the reply reader: deltas a second on prose, and time on 1 MB and 10 MB of its worst inputs.
// Ten times the input should take about ten times as long. Usage: node test/bench/replies.ts
import { ReplyReader } from "../../packages/replies/src/index.ts";
import { PI_TOOLS } from "../../packages/replies/test/support.ts";

const MEGABYTE = 1_000_000;
const DELTA = 16;

/** Name, start, repeated part, end. */
const INPUTS = [
  ["prose", "", "The loop ends early, so `total` is wrong.\n", ""],
  ["one long line", "", "I'll say \"a ", ""],
  ["spaces", "", " ", ""],
  ["brackets", "", "<[", ""],
  ["unclosed Hermes openers", "", "<tool_call>", ""],
  ["openers in prose", "", "a <tool_call> b ", ""],
  ["unclosed JSON", "", '<tool_call>{"name":"write","arguments":{"content":"', ""],
  ["unclosed Qwen openers", "", "<function=write>\n<parameter=content>\n", ""],
  ["unclosed Mistral openers", "", "[TOOL_CALLS]", ""],
  ["unclosed think tags", "", "<think>", ""],
  ["empty think blocks", "", "<think></think>", ""],
  ["deep nesting", "<tool_call>", '{"a":', ""],
  ["broken calls", "", '<tool_call>{"a"}</tool_call>', ""],
  ["examples", "", '<tool_call>{"name":"read","arguments":{"path":"a"}}</tool_call> and\n', ""],
  ["unknown markup", "", '<acme>read(path: string)</acme> "write"\n', ""],
  [
    "dropped closing tags",
    "",
    '<invoke name="bash"><parameter name="command">a\n<parameter name="timeout">1</parameter></invoke>',
    "",
  ],
  ["nested tags", ']<]minimax[>[<invoke name="read">', "]<]minimax[>[<item>", ""],
  ["unclosed CDATA", "", '<function name="write"><param name="content"><![CDATA[]]>', ""],
  ["ends of think blocks", "a", "b</think>", ""],
  ["one JSON write", '<tool_call>{"name":"write","arguments":{"path":"a","content":"', "let a = 1;\\n", '"}}'],
  [
    "one XML write",
    "<function=write><parameter=path>a</parameter><parameter=content>",
    "<p>a</p>\n",
    "</parameter></function>",
  ],
];

function milliseconds(text, size) {
  const start = performance.now();
  const reader = new ReplyReader(PI_TOOLS);
  for (let at = 0; at < text.length; at += size) reader.text(text.slice(at, at + size));
  reader.finish("stop");
  return performance.now() - start;
}

const rows = INPUTS.map(([input, start, unit, end]) => {
  const time = (size) => Math.round(milliseconds(start + unit.repeat(size / unit.length) + end, DELTA));
  return { input, "1 MB (ms)": time(MEGABYTE), "10 MB (ms)": time(10 * MEGABYTE) };
});
console.table(rows);

const prose = Array.from({ length: 40_000 }, (_, line) => `Line ${line} of the answer.\n`).join("");
console.log(`${Math.round(prose.length / 4 / milliseconds(prose, 4)) * 1000} deltas of 4 characters a second`);
