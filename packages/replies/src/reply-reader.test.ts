import { describe, expect, test } from "vitest";
import { PI_TOOLS, read, split } from "../test/support.ts";
import { describeTools, judgeText, renderCall, ReplyReader } from "./index.ts";

const CALL = { name: "read", arguments: { path: "a.ts" } };
const MARKUP = renderCall(CALL);

test("prose streams at once, and only a possible call is held", () => {
  const reader = new ReplyReader(PI_TOOLS);
  const shown = ["If a ", "<", " b, see [", "1]. ", "<tool", "tip> ", "\n<tool_call>", "{"].map(
    (piece) => reader.text(piece).text,
  );
  expect(shown).toEqual(["If a ", "", "< b, see ", "[1]. ", "", "<tooltip> ", "\n", ""]);
});

test("an example is let go before the reply ends", () => {
  const reader = new ReplyReader(PI_TOOLS);
  const content = `${MARKUP}\nThat is how a call is written, and nothing needs to run.`;
  expect(split(content, [3]).reduce((text, piece) => text + reader.text(piece).text, "")).toBe(content);
});

test("a leading think block moves to the reasoning", () => {
  expect(read({ content: "\n<think>a < b</think>\n\nYes." })).toMatchObject({
    shown: { text: "Yes.", reasoning: "a < b" },
    repairs: [{ kind: "think_tags" }],
  });
});

test.each([
  [{}, "empty"],
  [{ content: " \n" }, "empty"],
  [{ content: "<|im_end|>\n" }, "empty"],
  [{ content: "..." }, "empty"],
  [{ reasoning: "Hm." }, "empty"],
  [{ content: "<think>Hm." }, "empty"],
  [{ content: "One write will do.</think>\n" }, "empty"],
  [{ content: "One write will do.\n</mm:think>" }, "empty"],
  [{ content: "The first thing to", finish: "length" }, "length"],
  [{ reasoning: "Hm", finish: "length" }, "length"],
  [{ content: MARKUP, finish: "repeating" }, "loop"],
])("%j is the fault %s", (sample, kind) => expect(read(sample)).toMatchObject({ calls: [], fault: { kind } }));

test.each([JSON.stringify(CALL), '[read(path="a.ts")]', MARKUP])(
  "%s runs after reasoning that the template opened",
  (call) => expect(read({ content: `A read comes first.\n</think>\n\n${call}` }).calls).toEqual([CALL]),
);

describe("a continued reply", () => {
  test.each(["So:\n```xml\n", "It said\n> ", "It said `"])("is still quoted after %j", (continues) => {
    expect(read({ continues, content: MARKUP.replaceAll("\n", "") }).calls).toEqual([]);
  });

  test("may end in a call", () => {
    expect(read({ continues: "I will read", content: MARKUP }).calls).toEqual([CALL]);
    expect(read({ continues: "I will read it.", content: JSON.stringify(CALL) }).calls).toEqual([CALL]);
    expect(read({ continues: "The body is:\n", content: JSON.stringify(CALL) }).fault.kind).toBe("parse_failure");
  });

  test("is judged with its start", () => {
    expect(read({ continues: "Now let me", content: " read the file." }).fault.kind).toBe("no_tool_call");
  });

  test("is also judged alone if it begins anew", () => {
    expect(read({ continues: "You could try the", content: "Running the build now." }).fault.kind).toBe("no_tool_call");
    expect(read({ continues: "It went wrong while", content: " running the build." }).fault).toBeUndefined();
  });
});

describe("endless repetition", () => {
  function repeats(text, send = (reader, piece) => reader.text(piece), size = 5) {
    const reader = new ReplyReader(PI_TOOLS);
    for (const piece of split(text, [size])) send(reader, piece);
    return reader.repeating;
  }
  const asArguments = (reader, piece) => reader.call({ index: 0, name: "write", arguments: piece });
  const numbered = (count) => Array.from({ length: count }, (_, n) => `Row ${n} is fine.\n`).join("");
  const write = (content) => renderCall({ name: "write", arguments: { path: "a", content } });

  test("is noticed in text, reasoning, arguments and calls", () => {
    expect(repeats("Wait, I should check again. ".repeat(250))).toBe(true);
    expect(repeats(numbered(150).repeat(6), (reader, piece) => reader.reasoning(piece))).toBe(true);
    expect(repeats(`{"content":"${"\\n".repeat(80_000)}`, asArguments)).toBe(true);
    expect(repeats("!".repeat(6000))).toBe(true);
    expect(repeats(MARKUP.repeat(50))).toBe(true);
    expect(repeats("x".repeat(200), (reader) => reader.call({ id: crypto.randomUUID(), ...CALL }))).toBe(true);
  });

  test.each([5, Infinity])("is not seen in long prose or a repetitive file, in pieces of %d", (size) => {
    const rows = "0,0,0,0\n".repeat(10_000);
    expect(repeats(numbered(5000), undefined, size)).toBe(false);
    expect(repeats(write(rows), undefined, size)).toBe(false);
    expect(repeats(`Here:\n\`\`\`\n${rows}\`\`\`\nThat is all.`, undefined, size)).toBe(false);
    expect(repeats(JSON.stringify({ content: rows }), asArguments, size)).toBe(false);
  });

  test("is noticed in sentences that differ only in a counter, but not in data or a file", () => {
    const lines = (line) => Array.from({ length: 1000 }, (_, n) => line(n)).join("\n");
    const stuck = lines((n) => `DialectMatch ${n}: that did not work, so I go on to attempt ${n + 1}.`);
    expect(repeats(stuck)).toBe(true);
    expect(repeats(stuck, (reader, piece) => reader.reasoning(piece), 700)).toBe(true);
    expect(repeats(lines((n) => `${n}. The square of this number is ${n * n}.`))).toBe(false);
    expect(repeats(lines((n) => `| ${n} | not yet started by anybody | none |`))).toBe(false);
    expect(repeats(write(stuck))).toBe(false);
    expect(repeats(`\`\`\`\n${stuck}`)).toBe(false);
  });

  test.each(["| todo | none |\n", "0, 0, 0, 0,\n", "#........#\n"])("is not seen in unfenced rows of %j", (row) => {
    expect(repeats(row.repeat(2000))).toBe(false);
  });

  test("is not seen when a repetitive block closes, wherever the pieces are cut", () => {
    for (let rows = 600; rows < 650; rows++) {
      expect(repeats(`Here:\n\`\`\`\n${"push(none);\n".repeat(rows)}\`\`\`\nThat is all.`, undefined, 300)).toBe(false);
    }
  });
});

test("judgeText reports what nobody mended", () => {
  const kinds = [MARKUP, "Let me read it.", "", "Done."].map((text) => judgeText(text, PI_TOOLS)?.kind);
  expect(kinds).toEqual(["parse_failure", "no_tool_call", "empty", undefined]);
  expect(judgeText("Let me read it.", [])).toBeUndefined();
});

test("describeTools gives each tool's name, purpose and schema", () => {
  const tool = { name: "read", description: "Reads a file", parameters: PI_TOOLS[0].parameters };
  expect(describeTools([tool]).split("\n")).toContain(JSON.stringify({ type: "function", function: tool }));
});

test.each([
  "<tool_response>\nok\n</tool_response>\nIt is empty.",
  "I have created a.ts.",
  "The file a.ts was updated.",
  "Done!",
])("a call that is followed by %j neither runs nor passes for an answer", (after) => {
  expect(read({ content: `${MARKUP}\n${after}` })).toMatchObject({ calls: [], fault: { kind: "parse_failure" } });
  expect(read({ content: `For example:\n${MARKUP}\n${after}` }).fault).toBeUndefined();
});
