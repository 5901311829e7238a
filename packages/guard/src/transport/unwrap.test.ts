import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { floodsOf, forAll, textOf } from "../../../../test/support/fuzz.ts";
import { findEntitiesInCommand, unwrapContent, unwrapEdit } from "../index.ts";

const PY = 'def total(prices):\n    """Add the prices."""\n\n    return sum(p for p in prices if p > 0)\n';
const GO = 'package main\n\nfunc main() {\n\tif a && b {\n\t\tgo run("x")\n\t}\n}\n';
const YAML = "name: shop\nports:\n  - 80\n";

const numbered = (text, gutter) =>
  text.replace(/.*\n/g, (line, at) => gutter(text.slice(0, at).split("\n").length) + line);
const escaped = (text) => JSON.stringify(text).slice(1, -1);
const entities = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

const SPOILERS = Object.entries({
  "a fence": (text) => `\`\`\`python\n${text}\`\`\`\n`,
  "a fence of tildes": (text) => `\n~~~\n${text}~~~`,
  "a fence that is never closed": (text) => `\`\`\`go title="a"\n${text}`,
  "the end of a fence": (text) => `${text}\`\`\`\n`,
  "OpenCode's numbers": (text) => numbered(text, (n) => `${n}: `),
  "the numbers of cat -n": (text) => numbered(text, (n) => `${String(n).padStart(6)}\t`),
  "numbers and arrows": (text) => numbered(text, (n) => `${String(n).padStart(6)}→`),
  "numbers and bars": (text) => numbered(text, (n) => `${String(n).padStart(5, "0")}| `),
  "the read tool's frame": (text) =>
    `<path>/p/a</path>\n<type>file</type>\n<content>\n${numbered(text, (n) => `${n}: `)}\n(End of file - total 4 lines)\n</content>`,
  "JSON's escapes": escaped,
  "escaped line breaks alone": (text) => text.replaceAll("\n", "\\n"),
  "a JSON string": (text) => JSON.stringify(text),
  entities,
  "numeric entities": (text) => entities(text).replaceAll('"', "&#34;"),
  "content tags": (text) => `<content>\n${text}</content>`,
  CDATA: (text) => `<![CDATA[${text}]]>`,
  "the call's closing tags": (text) => `${text}</parameter>\n</function>\n`,
  "a template's token": (text) => `${text}<|im_end|>`,
  "numbers in a fence": (text) => `\`\`\`\n${numbered(text, (n) => `${n}: `)}\`\`\``,
  "an escaped fence": (text) => escaped(`\`\`\`\n${text}\`\`\``),
});

describe.each([
  ["a.py", PY],
  ["a.go", GO],
])("%s", (name, text) => {
  test.each(SPOILERS)("is mended of %s", (_, spoil) => {
    const { value, doubt } = unwrapContent(spoil(text), { name, before: "" });
    expect({ value, doubt }).toEqual({ value: text });
  });
});

test.each([
  ["a.yaml", numbered(YAML, (n) => `${n}: `), YAML],
  ["a.py", numbered(PY, (n) => `${n}. `), PY],
  ["a.md", "# Title\\n\\nText.\\n", "# Title\n\nText.\n"],
])("what %s holds settles how %j is read", (name, sent, text) => {
  expect(unwrapContent(sent, { name, before: text }).value).toBe(text);
});

test.each([
  ["a.js", "Here is the file:\n\n```js\nrun();\n```\n"],
  ["a.js", "```js\nrun();\n```\nThis runs it."],
  ["a.md", "```markdown\n# Title\n```\n"],
  ["a.txt", "```\nHello\n```\n"],
  ["a.txt", "Hello</parameter>"],
  ["a.txt", "1: one\n2: two\n"],
  ["a.txt", "Hello\\n"],
  ["a.yaml", numbered(YAML, (n) => `${n}: `)],
  ["a.py", 'import sys\\nprint("a\\nb")\\n'],
  ["a.js", "if (a &amp;&amp; b > 1) run();\n"],
  ["a.py", 'PAGE = """\nTom &amp; Jerry\n"""\n'],
  ["a.js", "export const page = `\nTom &amp; Jerry\n`;\n"],
  ["a.html", "&lt;p&gt;Hi&lt;/p&gt;\n"],
])("in %s, %j is doubted and left as it is", (name, sent) => {
  expect(unwrapContent(sent, { name, before: "" })).toEqual({ value: sent, removed: [], doubt: expect.any(String) });
});

test.each([
  ["a.md", "```sh\nnpm start\n```\n"],
  ["a.py", 'HELP = """\n```\nrun\n```\n"""\n'],
  ["a.py", '"""Only a docstring."""\n'],
  ["a.sh", "printf 'one\\ntwo\\n'\n"],
  ["a.js", 'export const lines = (text) => text.split(/\\n/).join("\\n\\n");\n'],
  ["a.json", '{"text":"it\'s\\none\\ntwo\\n"}'],
  ["a.ini", "folder=C:\\new\\notes\n"],
  ["a.tex", "\\newcommand{\\name}{Ada}\n"],
  ["a.js", 'const ESCAPES = { "&": "&amp;", "<": "&lt;" };\n'],
  ["A.java", "/** Takes a List&lt;T&gt;. */\nclass A {}\n"],
  ["a.jsx", "export const Tip = () => <p>a &lt; b</p>;\n"],
  ["a.html", "<p>a &amp;&amp; b</p>\n"],
  ["a.xml", "<content>\n<a/>\n</content>\n"],
  ["a.yaml", "special_tokens:\n  eos_token: <|im_end|>\n"],
  ["a.yaml", "stop:\n  - <|im_end|>\n"],
  ["a.env", "STOP=<|im_end|>\n"],
  ["404.html", "404: Not found\n"],
  ["a.yaml", "1: low\n2: middle\n3: high\n"],
  ["a.tsv", "1\tAda\n2\tBo\n"],
  ["a.md", "1. Wash\n2. Dry\n"],
  ["a.txt", "1\n2\n3\n"],
  ["a.json", "42\n"],
  ["a.sh", "2>/dev/null run\n"],
])("in %s, %j is meant", (name, sent) => {
  expect(unwrapContent(sent, { name, before: "" })).toEqual({ value: sent, removed: [] });
});

describe("an edit", () => {
  const unwrap = (oldText, newText) => unwrapEdit({ oldText, newText }, { name: "a.go", before: GO });
  const right = { oldText: "func main() {\n\tif a && b {", newText: "func main() {\n\tif a && c {" };

  test.each([
    ["3: func main() {\n4: \tif a && b {", right.newText],
    ["3: func main() {\n4: \tif a && b {", "3: func main() {\n4: \tif a && c {"],
    [entities(right.oldText), entities(right.newText)],
    [escaped(right.oldText), escaped(right.newText)],
    [`\`\`\`go\n${right.oldText}\n\`\`\``, `\`\`\`go\n${right.newText}\n\`\`\``],
  ])("is read as the file bears out: %j", (oldText, newText) => {
    expect(unwrap(oldText, newText)).toEqual({ value: right, removed: [expect.any(String)] });
  });

  test.each([
    ["func main() {", "3: func main() {\n4: \tstart()"],
    ["func main() {", "func main() {\\n\\tstart()"],
    ["a && b", "a &amp;&amp; c"],
    ["package main", "```go\npackage shop\n```"],
  ])("of %j to %j is doubted", (oldText, newText) => {
    expect(unwrap(oldText, newText).doubt).toBeDefined();
  });

  test.each([
    ["2: 1. Stir", "1. Stir well", "1. Stir well"],
    ["2: 1. Stir", "2: 1. Stir well", "1. Stir well"],
    ["2: 1. Stir\n3: 2. Bake", "1. Mix\n2. Stir\n3. Bake", "1. Mix\n2. Stir\n3. Bake"],
    ["2: 1. Stir\n3: 2. Bake", "3: 2. Bake", "2. Bake"],
    ["4: 404: gone", "410: gone", "410: gone"],
  ])("of %j to %j keeps the text's own numbers", (oldText, newText, wanted) => {
    const before = "# Cake\n1. Stir\n2. Bake\n404: gone\n";
    expect(unwrapEdit({ oldText, newText }, { name: "a.md", before }).value.newText).toBe(wanted);
  });

  test.each([
    ["package main", "package main // Ends in \\n or \\r\\n."],
    ["a && b", "!/[\\r\\n]/.test(a)"],
    ["a && b", "all((a) => /\\n$/.test(a))"],
    ["package main", "  /\\n\\s+at /,"],
    ["package main", "return /\\n/.test(a)"],
    ["package main", "LINE = compile(rb'\\r\\n|\\n')"],
  ])("of %j to %j means its escapes", (oldText, newText) => {
    expect(unwrap(oldText, newText).doubt).toBeUndefined();
  });

  test.each([
    ["x", "x\\ny"],
    ["x", "x &amp; y"],
    ["7: package main", "package shop"],
  ])("of %j to %j is left alone", (oldText, newText) => {
    expect(unwrap(oldText, newText)).toEqual({ value: { oldText, newText }, removed: [] });
  });
});

test.each([
  ["make &amp;&amp; ./run &gt; log 2&gt;&amp;1", { text: "make && ./run > log 2>&1" }],
  ["echo &quot;hi&quot; &gt; a", { text: 'echo "hi" > a' }],
  ["cd a &amp;&amp; grep '&lt;b' x", { kind: "doubtful" }],
  ["make &amp;&amp; ./run > log", { kind: "doubtful" }],
])("the command %s is caught", (command, finding) => {
  expect(findEntitiesInCommand(command)).toMatchObject(finding);
});

test.each([
  "sed 's/&amp;/\\&/g' a.html",
  'grep "&lt;" a && echo found',
  "cat > a.html <<EOF\n<p>a &amp;&amp; b</p>\nEOF",
])("the command %j is meant", (command) => expect(findEntitiesInCommand(command)).toBeUndefined());

const TOKENS = ["\n", " ", "```", "1: ", "\\n", "\\", '"', "'", "(/", "&amp;", "<content>", "</content>", "<|a|>", "#"];

test("a text changes only if something is named as removed, and then gets shorter", async () => {
  await forAll(fc.tuple(fc.constantFrom("a.js", "a.yaml", "a.md"), textOf(...TOKENS)), ([name, sent]) => {
    const { value, removed } = unwrapContent(sent, { name, before: "" });
    expect(removed.length === 0 ? value === sent : value.length < sent.length).toBe(true);
  });
});

test.each(TOKENS)("a flood of %j takes linear time", (token) => {
  const flood = `&amp;\\n${floodsOf(token)[0].slice(0, 300_000)}<a`;
  expect(unwrapContent(flood, { name: "a.js", before: flood }).value.length).toBeLessThanOrEqual(flood.length);
  expect(findEntitiesInCommand(flood)).toBeDefined();
});
