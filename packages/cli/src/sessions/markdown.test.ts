import { expect, test } from "vitest";
import { renderMarkdown } from "./markdown.ts";

test("what a model or a tool wrote cannot break out of its place", () => {
  const events = [
    { type: "turn.started", prompt: "Fix it", model: "local/a" },
    { type: "text", text: "Use <b> or " },
    { type: "text", text: "`<i>`.\n```js" },
    { type: "tool.started", title: "Read a_b.md" },
    { type: "tool.finished", ok: true, output: "```\n\x1b[31m# Done\n" },
  ];
  expect(renderMarkdown("A *task*", events).split("\n\n")).toEqual([
    "# A \\*task\\*",
    "## You",
    "> Fix it",
    "## local/a",
    "> Use &lt;b> or `<i>`.\n> ```js",
    "**Read a\\_b.md**",
    "````\n```\n# Done\n````",
  ]);
});

test.each([
  ["```js\nconst a = `<div>`;\n```\n<b>", "```js\nconst a = `<div>`;\n```\n&lt;b>"],
  ["~~~\nList<T>\n```\na < b\n~~~\n<b>", "~~~\nList<T>\n```\na < b\n~~~\n&lt;b>"],
  ["It`s so.\n\n<img src=x>\n\nIt`s so.", "It`s so.\n\n&lt;img src=x>\n\nIt`s so."],
  ["``a ` <i>`` and ```<u>``` <b>", "``a ` <i>`` and ```<u>``` &lt;b>"],
  ["\\`<b>\\`", "\\`&lt;b>\\`"],
])("in %j, code stays as it is and prose holds no HTML", (text, shown) => {
  expect(renderMarkdown("A", [{ type: "text", text }]).replaceAll(/^> /gm, "")).toBe(`# A\n\n${shown}`);
});
