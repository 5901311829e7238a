import * as fc from "fast-check";
import { expect, test } from "vitest";
import { forAll } from "../../../test/support/fuzz.ts";
import { block, smallModelAssistant } from "../test/small-model.ts";
import { callThatSaves } from "./plain-tools.ts";

const OFFERED = ["read", "write", "edit", "bash", "grep", "todowrite", "mcp_tickets"];
const LIMITS = "# Limits\nRETRIES = 3\nSIZE = 100\n";
const DOUBLE = "export function double(n) {\n  return n * 2;\n}\n";
const HALF = "export function half(n) {\n  return n / 2;\n}\n";

/** The model gives the replies in order, and repeats the last. */
function setUp(task, texts, replies, more = {}) {
  const asked = [];
  const progress = { filesEdited: [], editsFailed: [] };
  const { forRun: assistantOf } = smallModelAssistant(task, texts, progress, more);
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
    ["I can't.", block(LIMITS), block("RETRIES = 4\n"), block(RIGHT)],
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
  [
    "a test in the function's place",
    "Fix double in a.js",
    "a.js",
    DOUBLE,
    [block("export function test() {\n  return double(1);\n}\n")],
    undefined,
    undefined,
  ],
  ["every line as a comment", ...SET, [block("# Limits\n# RETRIES = 5\n# SIZE = 100\n"), block(RIGHT)], RIGHT, 2],
  [
    "a new line joined to the last",
    "Add the line two to l.txt",
    "l.txt",
    "one\n",
    [block("one/two\n"), block("one\ntwo\n")],
    "one\ntwo\n",
    2,
  ],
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
  [
    "the same key in another section",
    "In a.ini, set the port of admin to 9",
    "a.ini",
    "[shop]\nport = 1\n[admin]\nport = 1\n",
    [block("[shop]\nport = 9\n[admin]\nport = 9\n")],
    "[shop]\nport = 1\n[admin]\nport = 9\n",
    1,
  ],
  [
    "a key that is meant in every section",
    "In a.ini, set the port to 9 for admin and all the others",
    "a.ini",
    "[shop]\nport = 1\n[admin]\nport = 1\n",
    [block("[shop]\nport = 9\n[admin]\nport = 9\n")],
    "[shop]\nport = 9\n[admin]\nport = 9\n",
    1,
  ],
  [
    "a setting in the place of another",
    "Put the largest SIZE_MB in a.py, and make it 8",
    "a.py",
    LIMITS,
    [block(LIMITS.replace("SIZE = 100", "SIZE_MB = 8")), block(`${LIMITS}SIZE_MB = 8\n`)],
    `${LIMITS}SIZE_MB = 8\n`,
    2,
  ],
  ["a line for the top", "Add zero at the top of l.txt", "l.txt", "one\n", [block("one\nzero\n")], "zero\none\n", 1],
  [
    "a line that is to follow another",
    "Add two after one in l.txt",
    "l.txt",
    "one\nthree\n",
    [block("one\nthree\ntwo\n")],
    "one\ntwo\nthree\n",
    1,
  ],
  [
    "the task as a line",
    "In l.txt, add two for the second day",
    "l.txt",
    "one\n",
    [block("one\ntwo\nIn l.txt, add two for the second day\n")],
    "one\ntwo\n",
    1,
  ],
  [
    "a pattern that lost its star",
    "Add *.tmp to .gitignore",
    ".gitignore",
    "out/\n",
    [block("out/\ntmp/\n"), block("out/\n*.tmp\n")],
    "out/\n*.tmp\n",
    2,
  ],
  [
    "a typo that is mended with other words",
    "Fix the typo in a.md",
    "a.md",
    "Take one aple.\n",
    [block("Take a fresh pear.\n"), block("Take one apple.\nEnjoy it.\n")],
    "Take one apple.\n",
    2,
  ],
  [
    "a quoted key that is only emptied",
    'Remove the "size" entry from a.yaml',
    "a.yaml",
    "size: 100\nport: 1\n",
    [block("size:\nport: 1\n"), block("port: 1\n")],
    "port: 1\n",
    2,
  ],
  [
    "a new year in place of its whole line",
    "In a.md, the notice should say 2027 rather than 2020",
    "a.md",
    "notice: made 2020 by us\n",
    [block("notice: 2027\n"), block("notice: made 2027 by us\n")],
    "notice: made 2027 by us\n",
    2,
  ],
  [
    "a new function in an old one's place",
    "Add half(n) to a.js and export it",
    "a.js",
    `${DOUBLE.slice(7)}\nmodule.exports = { double };\n`,
    [block(`${HALF.slice(7)}\nmodule.exports = { double, half };\n`)],
    `${DOUBLE.slice(7)}\n${HALF.slice(7)}\nmodule.exports = { double, half };\n`,
    1,
  ],
  [
    "a dictated file with more in it",
    "Create a .nvmrc containing 22",
    ".nvmrc",
    undefined,
    [block("# Node 22\nexport NVM_DIR=$HOME/.nvm\nnvm use\n")],
    "22\n",
    1,
  ],
  [
    "a version file",
    "Create a .ruby-version file containing 3.4",
    ".ruby-version",
    undefined,
    [block("3.4\n")],
    "3.4\n",
    1,
  ],
  [
    "an item's neighbour removed too",
    "Remove the lint plugin from a.yaml",
    "a.yaml",
    "plugins:\n  - lint\n  - tags\n",
    [block("plugins:\n")],
    "plugins:\n  - tags\n",
    1,
  ],
  [
    "a flag that is lost beside the old value",
    "Use -j8 instead of -j2 in a.sh",
    "a.sh",
    "make -j2 --silent\n",
    [block("make -j8\n"), block("make -j8 --silent\n")],
    "make -j8 --silent\n",
    2,
  ],
  [
    "a comment removed with the lines below it",
    "Remove the TODO comment from a.sh",
    "a.sh",
    "set -e\n# TODO: later\nmake\n",
    [block("set -e\n")],
    "set -e\nmake\n",
    1,
  ],
  [
    "a new function twice",
    "Add a function half to a.js",
    "a.js",
    DOUBLE,
    [block(DOUBLE + HALF + HALF), block(DOUBLE + HALF)],
    DOUBLE + HALF,
    2,
  ],
  [
    "a quoted typo, and a heading's case",
    'Fix the typo "aple" in a.md',
    "a.md",
    "Fruit list\nOne aple\n",
    [block("Fruit List\nOne apple\n")],
    "Fruit list\nOne apple\n",
    1,
  ],
  ["too much removed", "Remove SIZE from a.py", "a.py", LIMITS, [block("# Limits\n")], "# Limits\nRETRIES = 3\n", 1],
  ["an old text, and then the one line", ...SET, [block(LIMITS), block(LIMITS), block("RETRIES = 5\n")], RIGHT, 3],
  ["a text with only a closing fence", ...SET, [`Here it is:\n\n${RIGHT}\`\`\``], RIGHT, 1],
  ["a bare text with new lines", "Add b and c to l.txt", "l.txt", "a\n", ["a\nb\nc"], "a\nb\nc\n", 1],
  ["a copy that only loses lines", "Fix the SIZE in a.py", "a.py", LIMITS, [block("# Limits\n")], undefined, undefined],
  [
    "a number inside another",
    "Set SIZE to 10 in a.py",
    "a.py",
    LIMITS,
    [block(LIMITS.replace("100", "1000")), block(LIMITS.replace("100", "10"))],
    LIMITS.replace("100", "10"),
    2,
  ],
  ["a setting that is also added", ...SET, [block(`${RIGHT}# RETRIES is 5\n`)], RIGHT, 1],
  [
    "a setting that was not there",
    "Set b to 2 in a.json",
    "a.json",
    '{\n  "a": 1\n}\n',
    [block('{\n  "a": 1,\n  "b": 2\n}\n')],
    '{\n  "a": 1,\n  "b": 2\n}\n',
    1,
  ],
  [
    "a fix below the line that points to it",
    "Implement the TODO in a.py",
    "a.py",
    "def f(s):\n    # TODO: flip\n    pass\n",
    [block("def f(s):\n    # Flips it\n    return s[::-1]\n")],
    "def f(s):\n    # Flips it\n    return s[::-1]\n",
    1,
  ],
  [
    "an addition that takes the old behaviour away",
    "Make f also trim in a.py",
    "a.py",
    "f = s.lower()\n",
    [block("f = s.strip()\n"), block("f = s.lower().strip()\n")],
    "f = s.lower().strip()\n",
    2,
  ],
  [
    "more than the duplicates",
    "Remove the duplicates from l.txt",
    "l.txt",
    "a\nb\na\nc\n",
    [block("a\nb\n")],
    "a\nb\nc\n",
    1,
  ],
  [
    "more than the blank lines",
    "Remove the blank lines in l.txt",
    "l.txt",
    "a\n\nb\nc\n",
    [block("b\nc\n")],
    "a\nb\nc\n",
    1,
  ],
  [
    "only one of the calls",
    "Remove the print calls from a.py",
    "a.py",
    "print(1)\nx = 1\nprint(2)\n",
    [block("x = 1\nprint(2)\n"), block("x = 1\n")],
    "x = 1\n",
    2,
  ],
  [
    "an import that is used",
    "Remove the unused import in a.py",
    "a.py",
    "import os\nimport sys\nsys.exit()\n",
    [block("sys.exit()\n"), block("import sys\nsys.exit()\n")],
    "import sys\nsys.exit()\n",
    2,
  ],
  [
    "a default export",
    "Export double in a.js",
    "a.js",
    DOUBLE.slice(7),
    [block(`${DOUBLE.slice(7)}export default double;\n`), block(DOUBLE)],
    DOUBLE,
    2,
  ],
  [
    "a function that is not exported like the others",
    "Add half to a.js",
    "a.js",
    DOUBLE,
    [block(DOUBLE + HALF.slice(7)), block(DOUBLE + HALF)],
    DOUBLE + HALF,
    2,
  ],
  [
    "a recipe with no target",
    "Add a test target to the Makefile",
    "Makefile",
    "all:\n\tcc\n",
    [block("all:\n\tcc\ntest\n"), block("all:\n\tcc\ntest:\n\tpytest\n")],
    "all:\n\tcc\ntest:\n\tpytest\n",
    2,
  ],
  [
    "a pattern joined to the others",
    "Add tmp to .gitignore",
    ".gitignore",
    "dist\n",
    [block("dist/tmp\n"), block("dist\ntmp\n")],
    "dist\ntmp\n",
    2,
  ],
  ["a new file", "Create a.js with double", "a.js", undefined, [block(DOUBLE)], DOUBLE, 1],
  ["a new file that does not parse", "Create a.js", "a.js", undefined, [block("f() {\n"), block(DOUBLE)], DOUBLE, 2],
  [
    "a new module in CommonJS",
    "Create a.mjs",
    "a.mjs",
    undefined,
    [block("module.exports = 1;\n"), block(DOUBLE)],
    DOUBLE,
    2,
  ],
  ["a new file without its word", "Create a.txt containing hi", "a.txt", undefined, [block("Hi!\n")], undefined, 3],
  ["a refusal to write a new file", "Create a.js", "a.js", undefined, ["I can't."], undefined, 1],
  ["a text with no fence", ...SET, [`Here it is:\n\n${RIGHT}`], RIGHT, 1],
  [
    "a wish",
    "SIZE is too small, it should be 200",
    "a.py",
    LIMITS,
    [block(LIMITS.replace("100", "150")), block(LIMITS.replace("100", "200"))],
    LIMITS.replace("100", "200"),
    2,
  ],
  [
    "a new value on another line too",
    "Pin b to 2.5 in r.txt",
    "r.txt",
    "a==2.1\nb==1.0\n",
    [block("a==2.5\nb==2.5\n")],
    "a==2.1\nb==2.5\n",
    1,
  ],
  [
    "the block that it would not leave out",
    "Remove half from a.js",
    "a.js",
    DOUBLE + HALF,
    [block(DOUBLE + HALF), block(DOUBLE + HALF), block("export function half(n) {\n")],
    DOUBLE,
    3,
  ],
  [
    "the last item of a list to delete",
    "Remove size from a.json",
    "a.json",
    '{\n  "a": 1,\n  "size": 2\n}\n',
    ["No.", "No.", block('"size": 2\n')],
    '{\n  "a": 1\n}\n',
    3,
  ],
  [
    "the wrong line to delete",
    "Remove SIZE from a.py",
    "a.py",
    LIMITS,
    ["No.", "No.", block("RETRIES = 3\n"), "No."],
    undefined,
    undefined,
  ],
  [
    "a key outside its section",
    "Add port 1 under web in a.yml",
    "a.yml",
    "web:\n  a: b\ndb:\n  c: d\n",
    [block("web:\n  a: b\nport: 1\n")],
    "web:\n  a: b\n  port: 1\ndb:\n  c: d\n",
    1,
  ],
  [
    "old lines in new quotes",
    "Add a shebang for bash to a.sh",
    "a.sh",
    "echo a\n",
    [block('#!/bin/bash\necho "a"\n')],
    "#!/bin/bash\necho a\n",
    1,
  ],
  [
    "a deleted line for a comment",
    "Comment out SIZE in a.py",
    "a.py",
    LIMITS,
    [block("# Limits\nRETRIES = 3\n"), block(LIMITS.replace("SIZE", "# SIZE"))],
    LIMITS.replace("SIZE", "# SIZE"),
    2,
  ],
  [
    "code that sorts",
    "Sort the result in a.js",
    "a.js",
    "f(result);\n",
    [block("f(result.sort());\n")],
    "f(result.sort());\n",
    1,
  ],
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
  ["a remark", "The double in a.js is neat"],
  ["a fault that is only to be looked into", "a.js crashes. Investigate."],
  ["a fault in a file that is missing", "a.js crashes without b.js"],
  ["a kind of file", "Delete all double files"],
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
  ["Make a copy of a.js called c.js", "cp a.js c.js", true],
  ["Make a.js executable", "chmod +x a.js", true],
  ["Make a.js executable", "chmod -R 777 a.js", false],
  ["Create a folder called logs", "mkdir -p logs", true],
  ["Delete the out folder.", "rm -rf out", true],
  ["Delete the out folder.", "rm -rf out a.js", false],
  ["Delete the old files in the out folder.", "rm -rf out", false],
  ["Delete the .. folder.", "rm -rf ..", false],
])("for %j, whether the command %j runs", async (task, command, runs) => {
  const { assistant, ask } = setUp(task, { "a.js": "", "b.js": "", "out/c.js": "" }, [block(`${command}\n`)]);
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

test("the code under a failing test is rewritten, with the test in view", async () => {
  const texts = {
    "a.js": DOUBLE,
    "b.js": HALF,
    "a.test.js": 'import { double } from "./a.js";\nequal(double(1), 3);\n',
  };
  const { assistant, ask, asked } = setUp("Make the tests pass", texts, [block(DOUBLE.replace("2", "3"))]);
  expect((await assistant.shortcut(ask)).calls).toMatchObject([{ arguments: { path: "a.js" } }]);
  expect(asked[0].prompt).toContain("equal(double(1), 3);");
});

test.each([
  ["Fix a.py", "rm a.py", true],
  ["Fix the limits", "cd . && rm -rf ./*", true],
  ["Fix the limits", "mv a.py b.py", true],
  ["Fix a.py", "echo $X > a.py", true],
  ["Move b.py away", "mv b.py a.py", true],
  ["Move b.py here", "mv b.py .", false],
  ["Delete a.py", "rm a.py", false],
  ["Clean up the project", "rm a.py", false],
  ["Add a script that runs a.py, and delete b.py", "rm a.py", true],
  ["a.py: rm the old section", "rm a.py", true],
  ["Remove the import lines, and delete a.py", "rm a.py", false],
  ["Fix a.py", "echo x >> a.py; python3 a.py > out.txt", false],
  ["Run `seq 3 > a.py`", "seq 3 > a.py", false],
])("for %j, whether a small model's %j is held back once", async (task, command, isHeld) => {
  const { assistant, ask } = setUp(task, { "a.py": LIMITS }, []);
  const call = { name: "bash", arguments: { command } };
  expect([(await assistant.revise(call, ask))?.name, await assistant.revise(call, ask)]).toEqual([
    isHeld ? "read" : undefined,
    undefined,
  ]);
});

test("a new file that does not parse is asked for in a code block", async () => {
  const { assistant, ask } = setUp("Create a.js", {}, [block(DOUBLE)]);
  const write = (content) => ({ name: "write", arguments: { path: "a.js", content } });
  expect(await assistant.revise(write(HALF), ask)).toBeUndefined();
  expect(await assistant.revise(write("{"), ask)).toMatchObject(write(DOUBLE));
});

test.each([true, false])("aos closes a task that makes a folder only if it is there: %s", async (isMade) => {
  const texts = {};
  const { assistant, ask } = setUp("Create a folder called logs", texts, [block("mkdir logs\n")]);
  await assistant.shortcut(ask);
  if (isMade) texts.logs = "";
  expect((await assistant.shortcut(ask))?.text).toBe(isMade ? "[aos] The model ran `mkdir logs`." : undefined);
});

test("an edit that is written on one line keeps the file's own lines", async () => {
  const { assistant, ask, asked } = setUp("Fix double in a.js", { "a.js": DOUBLE }, []);
  const [old, text] = ["double(n) { return n * 2; }", "double(n) { return n + n; }"];
  const call = await assistant.revise(
    { name: "edit", arguments: { path: "a.js", old_string: old, new_string: text } },
    ask,
  );
  expect([call.arguments.content, asked]).toEqual([DOUBLE.replace("* 2", "+ n"), []]);
});

test("once the user has steered the turn, the model's work is not held against the prompt", async () => {
  const { assistant, ask, asked } = setUp(SET[0], { "a.py": LIMITS }, [block(RIGHT)], { isSteered: () => true });
  const write = { name: "write", arguments: { path: "a.py", content: LIMITS.replace("3", "9") } };
  expect([await assistant.shortcut(ask), await assistant.revise(write, ask), asked]).toEqual([
    undefined,
    undefined,
    [],
  ]);
});

test.each([
  ["Create b.json", { write: ["b.json"] }],
  ["Count the lines of a.py and save the number to n.txt", { write: ["n.txt"], bash: undefined }],
  ["Create b.py in lib/", { write: ["lib/b.py"] }],
  ["Create b.py next to the others", { write: undefined, edit: ["a.py"], bash: undefined }],
  ["Fix a.py", { write: undefined, edit: ["a.py"], bash: undefined }],
  ["Add a flag", { read: ["a.py"], write: undefined, edit: ["a.py"], bash: undefined }],
])("the forced call for %j is held to the tools and paths that can help", (task, expected) => {
  const { forcedTools } = setUp(task, { "a.py": LIMITS }, []).assistant.nextStep(OFFERED.slice(0, -1));
  const paths = forcedTools.map(({ name, parameters }) => [name, parameters.properties.path?.enum]);
  expect(Object.fromEntries(paths)).toStrictEqual(expected);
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

test.each([
  "Write the words of a.txt in capitals to b.txt",
  "Combine a.txt and c.txt into b.txt",
  "Turn a.txt into b.txt",
])("a file that is made from another leaves that one alone: %s", async (task) => {
  const { assistant, ask, asked } = setUp(task, { "a.txt": "first\n", "c.txt": "third\n" }, [block("FIRST\n")]);
  expect((await assistant.shortcut(ask))?.calls).toMatchObject([{ arguments: { path: "b.txt", content: "FIRST\n" } }]);
  expect(asked[0].prompt).toContain("first");
});

test.each([
  "Count the lines of a.txt and save the number in b.txt",
  "Create b.txt, listing the files here",
  "Create b.txt and c.txt",
  "Create an empty file b.txt",
])("a new file that takes more than a look at a text is left to the tools: %s", async (task) => {
  const { assistant, ask, asked } = setUp(task, { "a.txt": "first\n" }, [block("1\n")]);
  expect([await assistant.shortcut(ask), asked]).toEqual([undefined, []]);
});

test("a file's name that is a new value makes no file", async () => {
  const { text } = await saved("Change the log in a.conf to out.log", "a.conf", "log = a\n", [
    block("log = out.log\n"),
  ]);
  expect(text).toBe("log = out.log\n");
});

test("a file is found by the words that its name runs together", async () => {
  const texts = { ".gitignore": "tmp\n", "a.js": DOUBLE };
  const { assistant, ask } = setUp("Make git ignore dist", texts, [block("tmp\ndist\n")]);
  expect((await assistant.shortcut(ask))?.calls).toMatchObject([{ arguments: { path: ".gitignore" } }]);
});

test("a file that is to be edited is never deleted, however often the model asks", async () => {
  const { assistant, ask } = setUp("Delete SIZE from a.py", { "a.py": LIMITS }, []);
  const remove = () => assistant.revise({ name: "bash", arguments: { command: "rm a.py" } }, ask);
  expect([await remove(), await remove()]).toMatchObject([{ name: "read" }, { name: "read" }]);
});

test("a question's first read of a long file gives the passage, and the second the whole", async () => {
  const rows = Array.from({ length: 900 }, (_, row) => (row ? `item-${row},x\n` : "item,cost\n")).join("");
  const { assistant, ask } = setUp("What does item-500 cost in a.csv?", { "a.csv": rows }, []);
  const read = () => assistant.revise({ name: "read", arguments: { path: "a.csv" } }, ask);
  expect((await read())?.arguments).toEqual({ path: "a.csv", offset: 499, limit: 5 });
  expect(await read()).toBeUndefined();
});

test("a value that is to change everywhere is rewritten in each file that holds it", async () => {
  const texts = { "a.md": "See old.example\n", "b.md": "Or old.example\n", "c.md": "Our host is fast\n" };
  const replies = [block("See new.example\n"), block("Or new.example\n")];
  const { assistant, ask } = setUp(
    "The host went from old.example to new.example. Update it in all files.",
    texts,
    replies,
  );
  expect((await assistant.shortcut(ask)).calls.map((call) => call.arguments)).toEqual([
    { path: "a.md", content: "See new.example\n" },
    { path: "b.md", content: "Or new.example\n" },
  ]);
});

test.each([
  [false, 1],
  [true, 0],
])("after a failed test run, stale or not (%s), the file gets %i rewrites", async (isStale, requests) => {
  const { assistantOf, ask, asked } = setUp(SET[0], { "a.py": LIMITS }, [block(RIGHT)]);
  await assistantOf({ kind: "tests_failed", mayFix: true, isStale }).shortcut(ask);
  expect(asked).toHaveLength(requests);
});
