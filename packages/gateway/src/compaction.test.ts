import { expect, test } from "vitest";
import { ASK, httpError, rig, WRITE } from "../test/rig.ts";

const OVERFLOW = httpError(
  400,
  "request (9000 tokens) exceeds the available context size (8192 tokens), try increasing it",
);
const DONE = { text: "That is all." };
const SUMMARY = { tools: undefined };
const LARGE = { messages: [{ role: "user", content: "word ".repeat(30_000) }] };
const agent = (script, route) => rig(script, { supervised: true, route });
const withSummaries = (script) => (request) => (request.body.tools ? script(request) : { text: "A summary." });
const asksToCompact = ({ error }) => error?.code === "context_length_exceeded";

test("an overflow that outlasts one compaction ends with the flag to change", async () => {
  const { chat, reported } = await agent(
    withSummaries(() => OVERFLOW),
    { server: "llama.cpp", contextWindow: 32_768 },
  );
  expect(asksToCompact(await chat())).toBe(true);
  await chat(SUMMARY);
  expect((await chat()).error.code).toBe("aos_gave_up");
  expect(reported("gave_up").at(-1)).toMatchObject({
    reason: "context",
    message: expect.stringContaining("--ctx-size"),
  });
  expect(reported("window")[0].contextWindow).toBe(8192);
});

test("a later overflow gets a compaction of its own", async () => {
  const { chat } = await agent([OVERFLOW, { calls: [WRITE] }, OVERFLOW]);
  expect([await chat(), await chat(), await chat()].map(asksToCompact)).toEqual([true, false, true]);
});

test("a subagent's overflow is apart from its parent's", async () => {
  const { chat } = await agent([OVERFLOW]);
  const headers = { "x-aos-subagent": "ses_2" };
  expect([await chat({}, { headers }), await chat()].map(asksToCompact)).toEqual([true, true]);
});

test("a summary that overflows is not compacted", async () => {
  const { chat, reported } = await agent([OVERFLOW]);
  expect(asksToCompact(await chat(SUMMARY))).toBe(false);
  expect(reported("gave_up")).toMatchObject([{ reason: "context", aside: true }]);
});

test("in a stream, the overflow has the one form that OpenCode knows", async () => {
  const full = { text: "The file", finish: "length", usage: { input: 8000, output: 192 } };
  const { chat } = await agent([full], { contextWindow: 8192 });
  expect(JSON.parse((await chat()).error.message)).toEqual({
    type: "error",
    error: { code: "context_length_exceeded" },
  });
});

test("any other client gets OpenAI's overflow error every time, with the server's words", async () => {
  const { chat } = await rig([OVERFLOW]);
  await chat();
  expect((await chat()).error).toMatchObject({
    status: 400,
    code: "context_length_exceeded",
    message: expect.stringContaining("8192"),
  });
});

test("a large context is compacted before the last retry, and there are still four requests", async () => {
  const { chat, requests, reported } = await agent(withSummaries(() => ({ cut: "reset" })));
  expect(asksToCompact(await chat(LARGE))).toBe(true);
  expect(requests).toHaveLength(3);
  await chat(SUMMARY);
  expect(asksToCompact(await chat(LARGE))).toBe(false);
  expect(requests.filter(({ body }) => body.tools)).toHaveLength(4);
  expect(reported("gave_up").at(-1)).toMatchObject({ reason: "cut_off" });
});

test.each([
  ["a small context", { cut: "reset" }, ASK],
  [
    "a large image",
    { cut: "reset" },
    { messages: [{ role: "user", content: [{ type: "image_url", image_url: { url: "A".repeat(200_000) } }] }] },
  ],
  ["a server's error", httpError(500, "Oops"), LARGE],
])("%s is not compacted", async (_, fault, fields) => {
  const { chat, requests } = await agent([fault]);
  expect(asksToCompact(await chat(fields))).toBe(false);
  expect(requests).toHaveLength(4);
});

async function compactionsUntilEnd(reply) {
  const { chat, reported } = await agent(withSummaries(reply), { contextWindow: 8192 });
  for (let count = 1; count <= 6; count++) {
    await chat(SUMMARY);
    await chat(SUMMARY);
    if ((await chat()).error) return [count, reported("gave_up")[0].reason];
  }
  return undefined;
}

test("compacting again and again with no progress ends the turn", async () => {
  const newCall = (index) => [{ name: "read", arguments: { path: `${index}.txt` } }];
  expect(await compactionsUntilEnd(() => DONE)).toEqual([3, "context"]);
  expect(await compactionsUntilEnd(() => ({ calls: [WRITE] }))).toEqual([4, "context"]);
  expect(
    await compactionsUntilEnd(({ index }) => ({ calls: newCall(index), usage: { input: 8000, output: 9 } })),
  ).toEqual([3, "context"]);
  expect(await compactionsUntilEnd(({ index }) => ({ calls: newCall(index) }))).toBeUndefined();
});

test("replies that were given up on are no progress either", async () => {
  const { chat, reported } = await agent(withSummaries(() => ({ text: "Let me create the file now:" })));
  for (let count = 0; count < 3; count++) await chat(SUMMARY).then(() => chat());
  expect(reported("gave_up").map(({ reason }) => reason)).toEqual(["no_tool_call", "no_tool_call", "context"]);
});
