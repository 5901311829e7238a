import { join } from "node:path";
import { Settings } from "@aos/protocol";
import { expect, onTestFinished, test, vi } from "vitest";
import { createAcpDriver } from "./driver.ts";

const AGENT = join(import.meta.dirname, "../../test/odd-acp-agent.ts");
const MODEL = { provider: "local", id: "a $& {token}", contextWindow: 65_536, maxTokens: 100 };

function setUp(args = [AGENT, "1"]) {
  const env = { SEEN: "{url}|{model}|{contextWindow}|{maxTokens}|${model}|{other}" };
  const aliases = new Map();
  const driver = createAcpDriver("odd", {
    gatewayOrigin: "http://127.0.0.1:1",
    aliasToken: (alias, token) => (aliases.set(alias, token), () => aliases.delete(alias)),
    settings: () => Settings.parse({ agents: { odd: { command: process.execPath, args, env } } }),
  });
  onTestFinished(() => driver.close());
  let state;
  function start(prompt, more = {}) {
    const events = [];
    const host = {
      gatewayToken: "of the run",
      report: (event) => events.push(event),
      saveState: (saved) => (state = saved),
      watchWorkspace: async () => {},
    };
    const spec = {
      sessionId: "s",
      cwd: import.meta.dirname,
      env: {},
      model: MODEL,
      images: [],
      state,
      prompt,
      ...more,
    };
    const textOf = (type) => events.flatMap((event) => (event.type === type ? event.text : [])).join("\n");
    return { run: driver.run(spec, host), textOf };
  }
  async function finish(prompt, more) {
    const { run, textOf } = start(prompt, more);
    return { end: await run.finished, text: textOf("text"), notices: textOf("notice") };
  }
  return { start, finish, aliases };
}

test("a conversation stays in its process until the model changes, and the user hears what is then lost", async () => {
  const { finish, aliases } = setUp();
  const first = await finish("end_turn");
  expect(first.text).toContain(" http://127.0.0.1:1/p/local|a $& {token}|65536|100|${model}|{other}");
  expect(await finish("end_turn")).toEqual({ end: { kind: "settled" }, text: first.text, notices: "" });
  expect(aliases.size).toBe(0);
  const { notices } = await finish("end_turn", { model: { ...MODEL, id: "b" }, images: [{ name: "a.png" }] });
  expect(notices).toMatch(/could not load the earlier conversation.*\na\.png was not attached/);
});

test.each([
  ["refusal", "the stop reason refusal"],
  ["max_turn_requests", "the stop reason max_turn_requests"],
  ["cancelled", "the stop reason cancelled"],
  ["throw", "The moon is wrong."],
])("a prompt that ends with %s has failed", async (prompt, message) => {
  expect((await setUp().finish(prompt)).end).toEqual({ kind: "failed", message: expect.stringContaining(message) });
});

test("an agent that speaks another version is refused", async () => {
  expect((await setUp([AGENT, "9"]).finish("end_turn")).end.message).toContain("It speaks version 9 of ACP");
});

test("an agent that ignores a cancellation is ended", async () => {
  const { start, aliases } = setUp();
  const { run, textOf } = start("hang");
  await vi.waitFor(() => expect(textOf("text")).not.toBe(""), 20_000);
  expect([...aliases.values()]).toEqual(["of the run"]);
  run.abort();
  await run.finished;
  expect(() => process.kill(Number.parseInt(textOf("text")), 0)).toThrow("ESRCH");
});

test("a program that speaks no ACP is given up on", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const finished = setUp(["-e", "process.stdin.resume()"]).finish("end_turn");
  await vi.advanceTimersByTimeAsync(120_000);
  expect((await finished).end).toEqual({ kind: "failed", message: expect.stringContaining("did not answer") });
});
