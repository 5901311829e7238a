import { readRequest } from "@aos/turn";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { forAll } from "../../../test/support/fuzz.ts";
import { projectOf } from "../test/files.ts";
import { createAssistant } from "./assistant.ts";
import { callThatSaves } from "./plain-tools.ts";

const OFFERED = ["read", "write", "edit", "bash", "grep", "todowrite", "mcp_tickets"];
const LIMITS = "# Limits\nRETRIES = 3\nSIZE = 100\n";
const DOUBLE = "export function double(n) {\n  return n * 2;\n}\n";
const HALF = "export function half(n) {\n  return n / 2;\n}\n";
const block = (text) => `\`\`\`\n${text}\`\`\``;

/** The model gives the replies in order, and repeats the last. */
function setUp(task, texts, replies, more = {}) {
  const asked = [];
  const progress = { filesEdited: [], editsFailed: [] };
  const assistantOf = createAssistant({
    task,
    request: () => readRequest(task),
    isSmallModel: true,
    takesShortcuts: true,
    uses: () => true,
    instructions: () => ["Use tabs."],
    files: projectOf(texts),
    progress: () => progress,
    memory: { variants: new Map(), saved: new Map() },
    ...more,
  });
  const ask = async (request) => replies[Math.min(asked.push(request), replies.length) - 1];
  return { assistantOf, assistant: assistantOf(undefined), ask, asked, progress };
}

async function saved(task, name, before, replies) {
  const { assistant, ask, asked } = setUp(task, before === undefined ? {} : { [name]: before }, replies);
  return { text: (await assistant.shortcut(ask))?.calls[0].arguments.content, requests: asked.length };
}

const SET = ["Set RETRIES to 5 in a.py", "a.py", LIMITS];
const RIGHT = LIMITS.replace("3", "5");

test.each([
  ["a right text", ...SET, [block(RIGHT)], RIGHT, 1],
  ["dropped lines", ...SET, [block("RETRIES = 5\n")], RIGHT, 1],
  ["a changed bystander", ...SET, [block(RIGHT.replace("100", "50"))], RIGHT, 1],
  [
    "a refusal, the old text and a wrong value",
    ...SET,
    ["I can't.", block(LIMITS), block(LIMITS.replace("3", "4")), block(RIGHT)],
    RIGHT,
    4,
  ],
  ["only refusals", ...SET, ["I can't."], undefined, undefined],
  ["a block that never closes", ...SET, ["```\n# Limits\nRETRIES = 5"], RIGHT, 1],
  ["a block that closes in mid-line", ...SET, [`\`\`\`\n${RIGHT.trimEnd()}\`\`\``], RIGHT, 1],
  [
    "a line at the wrong end",
    "Add two at the bottom of l.txt",
    "l.txt",
    "one\n",
    [block("two\none\n")],
    "one\ntwo\n",
    1,
  ],
  ["only the part to add", "Add a function half to a.js", "a.js", DOUBLE, [block(HALF)], `${DOUBLE}\n${HALF}`, 1],
  ["a lost brace", "Fix a.js", "a.js", DOUBLE, [block(DOUBLE.replace("}\n", ""))], undefined, undefined],
  [
    "a lost function",
    "Fix half in a.js",
    "a.js",
    DOUBLE + HALF,
    [block(HALF.replace("/ 2", "* 0.5"))],
    DOUBLE + HALF.replace("/ 2", "* 0.5"),
    1,
  ],
  [
    "a forgotten neighbour",
    "Make the link red in a.css",
    "a.css",
    "link {\n  color: blue;\n  top: 0;\n}\n",
    [block("link {\n  color: red;\n}\n")],
    "link {\n  color: red;\n  top: 0;\n}\n",
    1,
  ],
  ["too much removed", "Remove SIZE from a.py", "a.py", LIMITS, [block("# Limits\n")], "# Limits\nRETRIES = 3\n", 1],
  [
    "an invented line",
    "Sort the lines of a.txt",
    "a.txt",
    "b\na\n",
    [block("a\nb\nc\n"), block("a\nb\n")],
    "a\nb\n",
    2,
  ],
])("a narrow request that gets %s", async (_name, task, name, before, replies, text, requests) => {
  expect(await saved(task, name, before, replies)).toMatchObject({ text, ...(requests && { requests }) });
});

test("of a long file the model sees only the passage, and the rest stays as it is", async () => {
  const long = Array.from({ length: 400 }, (_, index) => `[part${index}]\nport = ${index}\n`).join("\n");
  const { assistant, ask, asked } = setUp("In a.ini, set the port of part77 to 9", { "a.ini": long }, [
    block("[part77]\nport = 9\n"),
  ]);
  const { old_string: old, new_string: text } = (await assistant.shortcut(ask)).calls[0].arguments;
  expect(asked[0].prompt.length).toBeLessThan(300);
  expect(long.replace(old, text)).toBe(long.replace("port = 77\n", "port = 9\n"));
});

test("the edit that saves a long file always gives exactly its new text", () => {
  const lines = fc.array(fc.constantFrom("a", "b", "", "}"), { maxLength: 8 });
  return forAll(fc.tuple(lines, lines, lines, fc.boolean()), ([head, was, is, padsTop]) => {
    const padded = (middle) =>
      (padsTop ? ["x".repeat(4001), ...head, ...middle] : [...middle, ...head, "x".repeat(4001)]).join("\n");
    const { old_string: old, new_string: text } = callThatSaves("a", padded(was), padded(is)).arguments;
    expect(padded(was).split(old).join(text)).toBe(padded(is));
  });
});

test.each([
  ["a question", "What does a.js do?"],
  ["a file that is only an example", "Add a helper like the one in a.js"],
  ["the test that is to pass", "Fix the failing test in a.test.js"],
])("%s is rewritten by no shortcut", async (_name, task) => {
  const { assistant, ask, asked } = setUp(task, { "a.js": DOUBLE, "a.test.js": DOUBLE }, [block(HALF)]);
  expect([await assistant.shortcut(ask), asked]).toEqual([undefined, []]);
});

test.each([
  ["Delete a.js", "rm a.js", true],
  ["Rename a.js to c.js", "mv a.js c.js", true],
  ["a.js belongs in lib, can you move it there?", "mv a.js lib/", true],
  ["Delete a.js", "rm -rf .", false],
  ["Delete a.js", "rm a.js b.js", false],
  ["Delete a.js", "rm a.js; ls", false],
  ["Rename a.js to b.js", "mv a.js b.js", false],
  ["Rename a.js to c.js", "cp a.js c.js", false],
])("for %j, whether the command %j runs", async (task, command, runs) => {
  const { assistant, ask } = setUp(task, { "a.js": "", "b.js": "" }, [block(`${command}\n`)]);
  expect((await assistant.shortcut(ask))?.calls[0].arguments.command).toBe(runs ? command : undefined);
});

test("aos closes a task that one write has done, and leaves one with a command to the model", async () => {
  for (const [task, closes] of [
    [SET[0], true],
    [`${SET[0]}, then run it`, false],
  ]) {
    const { assistant, ask, progress } = setUp(task, { "a.py": LIMITS }, [block(RIGHT)]);
    await assistant.shortcut(ask);
    progress.filesEdited.push("a.py");
    expect((await assistant.shortcut(ask))?.text?.startsWith("[aos]") ?? false).toBe(closes);
  }
});

test("after a failed check, the file is made anew from what it was, and never as before", async () => {
  const texts = { "a.js": DOUBLE };
  const [first, second] = [DOUBLE.replace("* 2", "* 3"), DOUBLE.replace("* 2", "+ n")];
  const { assistant, assistantOf, ask, asked } = setUp("Fix a.js", texts, [first, first, second].map(block));
  texts["a.js"] = (await assistant.shortcut(ask)).calls[0].arguments.content;
  expect((await assistantOf({ kind: "check_failed" }).shortcut(ask)).calls[0].arguments.content).toBe(second);
  expect(asked.at(-1).prompt).toContain("n * 2");
  expect(new Set(asked.map((request) => JSON.stringify(request))).size).toBe(3);
});

test("a small model's own edit stands if it is sound, and is asked for again if it misses", async () => {
  const { assistant, ask } = setUp(SET[0], { "a.py": LIMITS }, [block(RIGHT)]);
  const edit = (old) => ({ name: "edit", arguments: { path: "a.py", old_string: old, new_string: "RETRIES = 5" } });
  expect(await assistant.revise(edit("RETRIES = 3"), ask)).toBeUndefined();
  expect(await assistant.revise(edit("RETRIES=3"), ask)).toMatchObject({
    name: "write",
    arguments: { content: RIGHT },
  });
});

test("a write that harms a file is held back once, where no narrow request does better", async () => {
  const { assistant, ask } = setUp(SET[0], { "a.py": LIMITS }, ["I can't."]);
  const write = { name: "write", arguments: { path: "a.py", content: "RETRIES = 5\n" } };
  expect(await assistant.revise(write, ask)).toMatchObject({ name: "read" });
  expect(await assistant.revise(write, ask)).toBeUndefined();
});

test("a small model gets a short prompt with the project's rules, plain tools and the user's own, and one forced call", () => {
  const { assistant } = setUp("Add a flag", {}, []);
  const { systemPrompt, tools, forcesCall } = assistant.nextStep(OFFERED);
  expect(tools.map((tool) => tool.name ?? tool)).toEqual(["read", "write", "edit", "bash", "mcp_tickets"]);
  expect([systemPrompt.endsWith("Use tabs."), forcesCall, assistant.nextStep(OFFERED).forcesCall]).toEqual([
    true,
    true,
    false,
  ]);
});

test("a capable model is left alone until it has failed", async () => {
  const { assistant, assistantOf, ask, asked, progress } = setUp(SET[0], { "a.py": LIMITS }, [block(RIGHT)], {
    isSmallModel: false,
  });
  const miss = { name: "edit", arguments: { path: "a.py", old_string: "RETRIES=3", new_string: "RETRIES = 5" } };
  expect([
    await assistant.shortcut(ask),
    assistant.nextStep(OFFERED),
    await assistant.revise(miss, ask),
    asked,
  ]).toEqual([undefined, { forcesCall: false }, undefined, []]);
  progress.editsFailed.push("a.py");
  expect((await assistant.revise(miss, ask)).arguments.content).toBe(RIGHT);
  const forces = (inaction) => assistantOf({ kind: "nothing_changed", inaction }).nextStep(OFFERED).forcesCall;
  expect([forces("only_claimed"), forces("asked_user")]).toEqual([true, false]);
});
