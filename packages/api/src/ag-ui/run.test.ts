import { HttpAgent } from "@ag-ui/client";
import { Refusal } from "@aos/protocol";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { anEnding, aSession, playing, serveFake } from "../../test/fake-worker.ts";

const user = (content) => ({ id: crypto.randomUUID(), role: "user", content });
const ended = (changes) => ({ type: "turn.ended", ...anEnding(changes) });
const call = { type: "tool.started", callId: "c1", tool: "read", title: "Read a", input: { path: "a" } };
const result = { type: "tool.finished", callId: "c1", ok: true, output: "Contents." };
const usage = { type: "usage", inputTokens: 1, outputTokens: 1, model: "m" };
const aRun = (changes) => ({ threadId: "t", runId: "r", messages: [user("Go")], ...changes });
const inputsOf = (server, operation) => server.calls.filter(({ name }) => name === operation).map(({ input }) => input);

/** The official client checks the order of the events, and throws if it is wrong. */
async function run(bodies) {
  await using server = await serveFake(playing(bodies));
  const agent = new HttpAgent({
    url: `${server.url}/api/ag-ui`,
    headers: server.headers,
    initialMessages: [user("Go")],
  });
  const events = [];
  await agent.runAgent({}, { onEvent: ({ event }) => void events.push(event) });
  const names = events.map(({ type, name }) => name ?? type);
  return { events, names, messages: agent.messages.slice(1), stops: inputsOf(server, "sessions.stop") };
}

test("a turn becomes reasoning, tool and text messages", async () => {
  const text = (text) => ({ type: "text", text });
  const { messages, names, events, stops } = await run([
    { type: "reasoning", text: "Hm." },
    call,
    { type: "approval.requested", approvalId: "a1" },
    { ...text("A member's words."), parentCallId: "c1" },
    result,
    text("It "),
    usage,
    text("works."),
    ended(),
  ]);
  expect(messages).toMatchObject([
    { role: "reasoning", content: "Hm." },
    { role: "assistant", toolCalls: [{ function: { name: "read", arguments: '{"path":"a"}' } }] },
    { role: "tool", content: "Contents.", toolCallId: messages[1].toolCalls[0].id },
    { role: "assistant", content: "It works." },
  ]);
  expect(names).toContain("aos.approval.requested");
  expect(events.at(-2)).toMatchObject({ name: "aos.usage", value: { inputTokens: 100, outputTokens: 10 } });
  expect(stops).toEqual([]);
});

test.each([
  [{ outcome: "ended_early", reason: "length", notice: "It hit its limit." }, "length", "It hit its limit."],
  [{ outcome: "stopped" }, "stopped", "Stopped"],
])("%o is no successful run", async (ending, code, message) => {
  const { events, names } = await run([{ type: "text", text: "All done!" }, ended(ending)]);
  expect(events.at(-1)).toMatchObject({ type: "RUN_ERROR", code, message });
  expect(names).not.toContain("RUN_FINISHED");
});

test("any turn is a valid run that keeps its text, with usage once, just before the end", async () => {
  const words = fc.record({ type: fc.constantFrom("text", "reasoning"), text: fc.string() });
  const steer = { type: "message", from: "user", text: "Also." };
  const body = fc.oneof(words, fc.constantFrom(call, result, usage, steer, { ...call, parentCallId: "c0" }));
  const property = fc.asyncProperty(fc.array(body), async (bodies) => {
    const { names, messages } = await run([...bodies, ended()]);
    expect(names.slice(names.indexOf("aos.usage"))).toEqual(["aos.usage", "RUN_FINISHED"]);
    const said = messages.map((message) => (message.role === "assistant" ? message.content : ""));
    expect(said.join("")).toBe(bodies.map(({ type, text }) => (type === "text" ? text : "")).join(""));
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a new thread gets a session with the forwarded choices, and only the new messages", async () => {
  const turn = playing([ended()]);
  await using server = await serveFake({
    ...turn,
    "sessions.wait": () => Promise.reject(new Refusal("None.", "not_found")),
    "sessions.create": turn["sessions.send"],
  });
  expect((await server.api("POST /ag-ui", aRun())).body.error.field).toBe("forwardedProps.project");
  const choices = { project: "/p", agent: "opencode", model: "a/b", mode: "ask" };
  const messages = [
    user("Old"),
    { id: "a", role: "assistant", content: "Yes" },
    user("One"),
    user([{ type: "text", text: "Two" }]),
  ];
  const context = [{ description: "Open file", value: "a.ts" }];
  const body = JSON.stringify(aRun({ messages, context, forwardedProps: { ...choices, theme: "dark" } }));
  await (await server.request("/api/ag-ui", { method: "POST", body })).text();
  const [{ sessionId }] = inputsOf(server, "sessions.wait");
  expect(inputsOf(server, "sessions.create")).toMatchObject([
    { ...choices, sessionId, prompt: "One\n\nTwo\n\n```\nOpen file: a.ts\n```" },
  ]);
});

test.each([
  [{ threadId: "" }, 400, "threadId"],
  [{ messages: [] }, 400, "messages"],
  [
    { messages: [user([{ type: "image", source: { type: "data", value: "", mimeType: "image/png" } }])] },
    400,
    "messages",
  ],
  [{ forwardedProps: { mode: "all" } }, 400, "forwardedProps.mode"],
  [{}, 409, "threadId"],
])("%j is refused on a busy thread", async (changes, status, field) => {
  await using server = await serveFake({ "sessions.wait": () => aSession({ state: "working" }) });
  expect(await server.api("POST /ag-ui", aRun(changes))).toMatchObject({ status, body: { error: { field } } });
});

test("a client that hangs up stops the turn", async () => {
  await using server = await serveFake(playing([]));
  const response = await server.request("/api/ag-ui", { method: "POST", body: JSON.stringify(aRun()) });
  await response.body.cancel();
  await expect.poll(() => inputsOf(server, "sessions.stop"), { timeout: 10_000 }).toEqual([{ sessionId: "s1" }]);
});

test("a client that hangs up while another's message has got ahead withdraws only its own", async () => {
  let tie;
  await using server = await serveFake({
    ...playing([]),
    "sessions.send": (_, signal) => ((tie = signal), { sessionId: "s1", after: 0, turn: 1 }),
  });
  const response = await server.request("/api/ag-ui", { method: "POST", body: JSON.stringify(aRun()) });
  await response.body.cancel();
  await expect.poll(() => tie?.aborted, { timeout: 10_000 }).toBe(true);
  expect(inputsOf(server, "sessions.send")).toMatchObject([{ attached: true }]);
  expect(inputsOf(server, "sessions.stop")).toEqual([]);
});

test("a client that hangs up before the turn has begun stops it too", async () => {
  const hangUp = new AbortController();
  const turn = playing([]);
  await using server = await serveFake({
    ...turn,
    async "sessions.send"() {
      hangUp.abort();
      await server.api("GET /worker");
      return turn["sessions.send"]();
    },
  });
  const response = server.request("/api/ag-ui", {
    method: "POST",
    body: JSON.stringify(aRun()),
    signal: hangUp.signal,
  });
  await expect(response).rejects.toThrow("aborted");
  await expect.poll(() => inputsOf(server, "sessions.stop"), { timeout: 10_000 }).toHaveLength(1);
});
