import { expect, test } from "vitest";
import { loadFixture } from "../../test/support.ts";
import { CLAIMED_WORK, SHOWN_WORK } from "../faults.ts";
import { readOrder, shirking } from "../index.ts";

test.each([
  ["Create hello.txt containing hello", { file: "hello.txt", leaves: "present" }],
  ["Please write a new file called `docs/a-b.md` with the steps.", { file: "docs/a-b.md", leaves: "present" }],
  ["delete the file ./tmp/old.log.", { file: "./tmp/old.log", leaves: "absent" }],
  ["Remove the unused import from main.py", { file: "main.py" }],
  ["In .env, set PORT to 80", { file: ".env" }],
  ["The loop in app.test.ts never ends.\r\nFix it.", { file: "app.test.ts" }],
])("%j is an order", (prompt, order) => expect(readOrder(prompt)).toEqual(order));

test.each([
  "How do I create hello.txt?",
  "Write a regex for parse.ts",
  "Fix main.py, but only show the patch.",
  "Update app.ts. Do not touch the disk.",
  "Fix this line of app.ts:\n```ts\nlet = 1\n```",
  "Add types in Node.js, e.g. for version 1.2",
  "Make it faster",
  "Run https://example.org/setup.sh through your head",
  "The file app.ts is long.",
])("%j is none", (prompt) => expect(readOrder(prompt)).toBeUndefined());

test.each([
  ["I’ve successfully created the file.", CLAIMED_WORK],
  ["The import has been removed.", CLAIMED_WORK],
  ["Save this as a.py:\n\n```python\nprint(1)\n```", SHOWN_WORK],
  ["I have not changed anything. Which port do you want?", undefined],
  ["I fixed that earlier.", undefined],
  ["Which style do you want? For example:\n```\nHello!\n```", undefined],
  ["It is already there:\n```\nhello\n```", undefined],
])("the reply %j", (reply, fault) => expect(shirking(reply)).toBe(fault));

test("a quoted call is an example, not shown work", () => {
  const examples = loadFixture("replies.jsonl").filter(
    ({ id, content }) => id.startsWith("neg-") && /```[^]*<tool_call>/.test(content),
  );
  expect(examples.length).toBeGreaterThan(0);
  for (const { content } of examples) expect(shirking(content)).toBeUndefined();
});
