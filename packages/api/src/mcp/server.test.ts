import { Refusal } from "@aos/protocol";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { countTokens } from "gpt-tokenizer";
import { expect, onTestFinished, test, vi } from "vitest";
import { anEnding, aSession, never, serveFake } from "../../test/fake-worker.ts";

async function open(handlers) {
  const server = await serveFake(handlers);
  const mcp = new Client({ name: "test", version: "1" });
  const requestInit = { headers: server.headers };
  await mcp.connect(new StreamableHTTPClientTransport(new URL("/mcp", server.url), { requestInit }));
  onTestFinished(async () => {
    await mcp.close();
    await server[Symbol.asyncDispose]();
  });
  const call = async (name, input, options) => {
    const { content, isError } = await mcp.callTool({ name, arguments: input }, undefined, options);
    return isError ? { error: content[0].text } : JSON.parse(content[0].text);
  };
  return { server, mcp, call };
}

const waitFor = async (session) =>
  (await open({ "sessions.wait": () => aSession(session) })).call("wait_task", { sessionId: "s1" });

test("all the tools take under 2,500 tokens", async () => {
  const { tools } = await (await open()).mcp.listTools();
  expect(tools.length).toBeGreaterThanOrEqual(18);
  expect(countTokens(JSON.stringify(tools))).toBeLessThan(2500);
});

test("tools say whether they read or destroy, and none approves, trusts or takes a key", async () => {
  const { tools } = await (await open()).mcp.listTools();
  expect(Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations]))).toMatchObject({
    wait_task: { readOnlyHint: true },
    list_models: { readOnlyHint: true },
    enable_model: { readOnlyHint: false, destructiveHint: false },
    remove_model: { readOnlyHint: false, destructiveHint: true },
    spawn_task: { readOnlyHint: false, destructiveHint: true },
  });
  const names = tools.flatMap(({ name, inputSchema }) => [name, ...Object.keys(inputSchema.properties)]);
  expect(names.filter((name) => /approv|trust|key/i.test(name))).toEqual([]);
});

test.each([
  ["add_provider", { name: "openai", key: "sk-secret" }, "key"],
  ["send_message", { sessionId: "s1", prompt: "Go", mode: "full" }, "mode"],
  ["spawn_task", { project: ".", modelTools: true }, "modelTools"],
  ["wait_task", undefined, "sessionId"],
])("%s refuses %o", async (name, input, field) => {
  const { server, call } = await open();
  const { error } = await call(name, input);
  expect(error).toContain(field);
  expect(error).not.toContain("sk-secret");
  expect(server.calls).toEqual([]);
});

test("calls go under the server's widest mode, and a refusal is a result that the model can read", async () => {
  const { server, call } = await open({ "sessions.create": () => Promise.reject(new Refusal("Too wide.")) });
  expect(await call("spawn_task", { project: ".", mode: "full" })).toEqual({ error: "Too wide." });
  expect(new Set(server.maxModes)).toEqual(new Set(["ask"]));
  await expect(call("approve", {})).rejects.toThrow('There is no tool "approve".');
});

test.each(["idle", "queued", "working", "needs_approval", "ended_early", "stopped"])(
  "a task in state %s is not finished",
  async (state) => {
    expect(await waitFor({ state })).toMatchObject({ state, finished: false, status: expect.stringMatching(/^not /i) });
  },
);

test("an early end gives its reason, notice and steps, and no reply", async () => {
  const ending = anEnding({ outcome: "ended_early", reason: "length", notice: "It hit its limit." });
  const report = await waitFor({ state: "ended_early", ending });
  expect(report).toMatchObject({ reason: "length", notice: "It hit its limit.", steps: ending.steps });
  expect(report).not.toHaveProperty("reply");
});

test("a finished task gives the end of its reply", async () => {
  const report = await waitFor({ state: "done", ending: anEnding({ text: `${"long ".repeat(9000)}The end.` }) });
  expect(report).toMatchObject({ finished: true, reply: expect.stringMatching(/read_transcript.{4000,4100}$/) });
  expect(report.reply).toMatch(/The end\.$/);
});

test("a finished task says what its Done rests on, and gives its warnings", async () => {
  const steps = { toolCalls: 1, filesEdited: ["a.ts"], editsFailed: [] };
  const ending = anEnding({ steps, verifiedBy: ["check"], warnings: ["There are fewer tests."] });
  expect(await waitFor({ state: "done", ending })).toMatchObject({
    status: "Done, verified by the check.",
    verifiedBy: ["check"],
    warnings: ending.warnings,
  });
});

test("waiting sends progress, and asks for less time than a client's usual minute", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const { promise: twice, resolve } = Promise.withResolvers();
  const waits = [];
  const { call } = await open({ "sessions.wait": ({ waitMs }) => (waits.push(waitMs), twice) });
  const onprogress = ({ progress }) => (progress === 0 ? vi.advanceTimersByTime(5000) : resolve(aSession()));
  expect(await call("wait_task", { sessionId: "s1" }, { onprogress })).toMatchObject({ sessionId: "s1" });
  expect(waits).toEqual([25_000]);
});

test("cancelling a call ends its work, and not that of another client's call with the same id", async () => {
  const signals = [];
  const { server, call } = await open({ "models.test": (_input, signal) => (signals.push(signal), never()) });
  const other = new Client({ name: "other", version: "1" });
  const requestInit = { headers: server.headers };
  await other.connect(new StreamableHTTPClientTransport(new URL("/mcp", server.url), { requestInit }));
  onTestFinished(() => other.close());

  const cancel = new AbortController();
  call("test_model", { model: "local/a" }, { signal: cancel.signal }).catch(() => {});
  await vi.waitFor(() => expect(signals).toHaveLength(1));
  other.callTool({ name: "test_model", arguments: { model: "local/a" } }).catch(() => {});
  await vi.waitFor(() => expect(signals).toHaveLength(2));
  cancel.abort();
  await vi.waitFor(() => expect(signals.map(({ aborted }) => aborted)).toEqual([true, false]));
});
