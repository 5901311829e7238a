import { expect, test } from "vitest";
import { block, smallModelAssistant } from "../../test/small-model.ts";

const INI = "port = 1\nhost = a\n";

/** Runs each call that the shortcuts give, as the agent would. Once the replies run out, the model refuses. */
function setUp(task, texts, replies, more = {}) {
  const [asked, filesEdited] = [[], []];
  const assistant = smallModelAssistant(task, texts, { filesEdited, editsFailed: [] }, more);
  const ask = async ({ prompt }) => (asked.push(prompt), replies.shift() ?? "No.");
  function carryOut({ arguments: { path, content, command } }) {
    const [program, from, to] = command?.split(" ") ?? [];
    if (path) texts[path] = content;
    if (program === "mv") texts[to] = texts[from];
    if (program) delete texts[from];
    filesEdited.push(...[path, from, to].filter((name) => name && !filesEdited.includes(name)));
  }
  async function run(objection, { denies = false } = {}) {
    const runAssistant = assistant.forRun(objection);
    for (;;) {
      const reply = await runAssistant.shortcut(ask);
      if (!reply?.calls.length) return reply?.text;
      if (!denies) reply.calls.forEach(carryOut);
    }
  }
  return { run, asked, texts, undone: () => assistant.undoneParts().map(({ text }) => text) };
}

test("each part is asked for alone, on the text that the last one left", async () => {
  const replies = [block("port = 2\nhost = a\n"), block("port = 2\n"), block("rm old.txt\n")];
  const { run, asked, texts, undone } = setUp(
    "Set the port to 2 in a.ini and remove the host. Then delete old.txt",
    { "a.ini": INI, "old.txt": "x\n" },
    replies,
  );
  expect(await run()).toBe("[aos] The model changed a.ini, old.txt.");
  expect([texts, undone(), asked.length]).toEqual([{ "a.ini": "port = 2\n" }, [], 3]);
  expect(asked[0]).not.toContain("remove");
  expect(asked[1]).toContain("port = 2");
});

test("a part that left no change stays undone, though a later one changed its file, and is asked for again", async () => {
  const replies = [...Array(5).fill("No."), block("port = 1\n")];
  const { run, texts, undone } = setUp("In a.ini, set the port to 2 and remove the host", { "a.ini": INI }, replies);
  await run();
  expect([texts["a.ini"], undone()]).toEqual(["port = 1\n", ["In a.ini, set the port to 2"]]);
  replies.push(block("port = 2\n"));
  await run({ kind: "parts_undone", parts: undone() });
  expect([texts["a.ini"], undone()]).toEqual(["port = 2\n", []]);
});

test("a change that the model makes with its tools counts for the part", async () => {
  const { run, texts, undone } = setUp(
    "Set the port to 2 in a.ini and add two to b.txt",
    { "a.ini": INI, "b.txt": "one\n" },
    [block("port = 2\nhost = a\n")],
  );
  await run();
  expect(undone()).toEqual(["add two to b.txt"]);
  texts["b.txt"] = "one\n\n";
  expect(undone()).toEqual(["add two to b.txt"]);
  texts["b.txt"] = "one\ntwo\n";
  expect(undone()).toEqual([]);
});

test("a setting that has its value already is not asked for", async () => {
  const { run, asked, undone } = setUp("In a.ini, set the port to 1 and remove the host", { "a.ini": INI }, [
    block("port = 1\n"),
  ]);
  await run();
  expect([asked.length, undone()]).toEqual([1, []]);
});

test("after a call that had no effect, the model goes on with its tools", async () => {
  const replies = [block("port = 2\nhost = a\n"), block("port = 1\n")];
  const { run, asked, undone } = setUp("In a.ini, set the port to 2 and remove the host", { "a.ini": INI }, replies);
  expect(await run(undefined, { denies: true })).toBeUndefined();
  expect([asked.length, undone().length]).toEqual([1, 2]);
  await run({ kind: "parts_undone", parts: undone() });
  expect(asked.slice(1).join()).not.toContain("set the port");
});

test("a part goes to the file that holds its words, and not to that of the part before", async () => {
  const replies = [block("port = 2\nhost = a\n"), block("MAX_USERS = 9\n")];
  const { run, texts } = setUp(
    "Set the port to 2 in a.ini, and change MAX_USERS to 9",
    { "a.ini": INI, "b.py": "MAX_USERS = 5\n" },
    replies,
  );
  await run();
  expect(texts).toEqual({ "a.ini": "port = 2\nhost = a\n", "b.py": "MAX_USERS = 9\n" });
});

test("a file's new name is followed through in the file that links to it", async () => {
  const replies = [block("mv a.md b.md\n"), block("See [it](b.md).\n")];
  const { run, texts } = setUp(
    "Rename a.md to b.md and update the link in README.md to match",
    { "a.md": "A\n", "README.md": "See [it](a.md).\n" },
    replies,
  );
  await run();
  expect(texts).toEqual({ "b.md": "A\n", "README.md": "See [it](b.md).\n" });
});

test("a constant's new name is followed through in the file that uses it", async () => {
  const task = "Rename the TAX constant to VAT in a.py and update b.py to use the new name";
  const { run, asked } = setUp(task, { "a.py": "TAX = 1\n", "b.py": "print(TAX)\n" }, [block("VAT = 1\n")]);
  await run();
  expect(asked[1]).toContain("replace `TAX` with `VAT`");
});

test("a failed check does not bring a rewrite for the whole task", async () => {
  const replies = [block("one\ntwo\n"), block("port = 2\nhost = a\n"), block("one\ntwo\ntwo\n")];
  const { run, texts } = setUp(
    "Add two to b.txt and set the port to 2 in a.ini",
    { "a.ini": INI, "b.txt": "one\n" },
    replies,
  );
  await run();
  await run({ kind: "check_failed" });
  expect(texts["b.txt"]).toBe("one\ntwo\n");
});

test.each([
  "Merge old.txt into b.txt, then delete old.txt and set the port to 2 in a.ini",
  "Add the lines of old.txt to b.txt, then delete old.txt",
  "In b.txt, add dist and remove old.txt",
  "Edit b.txt:\n- add dist\n- remove old.txt",
  "Update b.txt to remove build.log and delete old.txt",
  "Add a step to b.txt telling people to stop the server and delete old.txt",
  "Add a target to b.txt that will stop the server and delete old.txt",
  "1. Set the port to 2 in a.ini\n2. Delete old.txt\n3. Remove the host from a.ini\nSkip 2 for now.",
  "Set the port to 2 in a.ini and delete old.txt. Actually no, keep old.txt.",
  "Set the port to 2 in a.ini. After the release, delete old.txt.",
  "Set the port to 2 in a.ini. Delete old.txt if nothing imports it.",
  "Todo for next week:\n- delete old.txt\n- remove the host from a.ini",
])("no command is asked for on %j", async (task) => {
  const { run, asked } = setUp(task, { "a.ini": INI, "b.txt": "one\n", "old.txt": "x\n" }, []);
  await run();
  expect(asked.join()).not.toContain("shell command");
});

test.each([
  ["the lever is off", "In a.ini, set the port to 2 and remove the host", { uses: (lever) => lever !== "parts" }],
  ["the model is capable", "In a.ini, set the port to 2 and remove the host", { isSmallModel: false }],
  ["the user has steered", "In a.ini, set the port to 2 and remove the host", { isSteered: () => true }],
  ["only the first is wanted", "Just do the first for now.\n- set the port to 2 in a.ini\n- remove the host", {}],
  ["a deletion is what a script is to do", "Update a.ini to stop the server and delete data.db", {}],
  ["a deletion has a condition", "Set the port to 2 in a.ini. Delete old.txt if nothing uses it.", {}],
  ["it is a question", "What breaks in a.ini? Set the port to 2, remove the host. Don't change anything.", {}],
])("no part is held against the model where %s", async (_why, task, more) => {
  const { run, undone } = setUp(task, { "a.ini": INI }, [], more);
  await run();
  expect(undone()).toEqual([]);
});
