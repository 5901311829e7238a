import { once } from "node:events";
import * as acp from "@agentclientprotocol/sdk";
import { type EventBody, noSuchSession, Reason, Refusal } from "@aos/protocol";
import { expect, test, vi } from "vitest";
import { anEnding, aSession, fakeClient, type Handlers, playing } from "../../test/fake-worker.ts";
import { serveEditor } from "./server.ts";

const sessionId = "s1";
const DONE: EventBody = { type: "turn.ended", ...anEnding() };
const APPROVAL: EventBody = {
  type: "approval.requested",
  approvalId: "a1",
  title: "Read .env",
  why: "It may hold keys.",
  detail: "{}",
  detailKind: "text",
  scope: "reading .env",
};

interface Setup {
  handlers?: Handlers;
  capabilities?: acp.ClientCapabilities;
  ask?: (withdrawn: AbortSignal) => acp.RequestPermissionOutcome | Promise<acp.RequestPermissionOutcome>;
}

async function open(events: EventBody[], { handlers, capabilities, ask }: Setup = {}) {
  const { client, calls } = fakeClient({
    ...playing(events),
    "sessions.create": () => ({ sessionId }),
    "models.list": () => ({ chosen: "local/a", models: [{ name: "local/b" }, { name: "paid/c", obstacle: {} }] }),
    ...handlers,
  });
  const connect = async () => ({ ...client, close() {}, closed: new AbortController().signal });
  const [up, down] = [new TransformStream(), new TransformStream()];
  const gone = new AbortController();
  const served = serveEditor({ readable: up.readable, writable: down.writable }, { connect, choices: {} }, gone.signal);
  const updates: acp.SessionUpdate[] = [];
  const { agent } = acp
    .client()
    .onNotification("session/update", ({ params }) => void updates.push(params.update))
    .onRequest("session/request_permission", async ({ signal }) => ({ outcome: await ask!(signal) }))
    .connect({ readable: down.readable, writable: up.writable });
  await agent.request("initialize", { protocolVersion: 1, clientCapabilities: capabilities });
  const created = await agent.request("session/new", { cwd: "/project", mcpServers: [] });
  return {
    agent,
    created,
    updates,
    served,
    leave: () => gone.abort(),
    inputsOf: (operation: string) => calls.filter(({ name }) => name === operation).map(({ input }) => input),
    of: (kind: string) => updates.filter(({ sessionUpdate }) => sessionUpdate === kind),
    prompt: (text = "Go.") => agent.request("session/prompt", { sessionId, prompt: [{ type: "text", text }] }),
  };
}

test.each(Reason.options)("the early end %s is no plain end of turn, and its notice is shown", async (reason) => {
  const editor = await open([{ type: "turn.ended", ...anEnding({ outcome: "ended_early", reason, notice: "Why." }) }]);
  const stop = await editor.prompt().then(
    ({ stopReason }) => stopReason,
    (error: Error) => error.message,
  );
  expect(stop).toBe({ length: "max_tokens", limit: "max_turn_requests" }[reason] ?? `Ended early (${reason}): Why.`);
  expect(editor.of("agent_message_chunk")).toMatchObject([
    { content: { text: `\n\n> **Ended early (${reason}):** Why.\n\n` } },
  ]);
});

test("a warning is a notice where the editor has those, and otherwise text that cannot be markup", async () => {
  const events: EventBody[] = [{ type: "turn.ended", ...anEnding({ warnings: ["![a](b) <img>"] }) }];
  const [modern, older] = [await open(events, { capabilities: { session: { notices: {} } } }), await open(events)];
  await Promise.all([modern.prompt(), older.prompt()]);
  expect(modern.of("notice")).toMatchObject([{ title: "![a](b) <img>" }]);
  expect(modern.of("agent_message_chunk")).toEqual([]);
  expect(JSON.stringify(older.of("agent_message_chunk"))).toContain(String.raw`!\\[a](b) \\<img>`);
});

test("steps that share a call id stay apart, and one without a result is failed at the end", async () => {
  const started = { type: "tool.started", callId: "1", tool: "read", title: "Read", input: {} } as const;
  const editor = await open([
    { ...started, reads: "/project/a" },
    { ...started, searches: "/project", parentCallId: "1" } as EventBody,
    { type: "text", text: "A member's words.", parentCallId: "1" } as EventBody,
    { type: "tool.finished", callId: "1", ok: true, output: "```\n# no heading" },
    DONE,
  ]);
  await editor.prompt();
  expect(editor.of("tool_call")).toMatchObject([
    { toolCallId: "step-1", kind: "read", locations: [{ path: "/project/a" }] },
    { toolCallId: "step-2", kind: "search" },
  ]);
  expect(editor.of("tool_call_update")).toMatchObject([
    { toolCallId: "step-1", status: "completed", content: [{ content: { text: "````\n```\n# no heading\n````" } }] },
    { toolCallId: "step-2", status: "failed" },
  ]);
  expect(editor.of("agent_message_chunk")).toEqual([]);
});

test.each([
  ["always", "always"],
  ["every", "deny"],
  ["nonsense", "deny"],
])("the option %s is the answer %s", async (optionId, answer) => {
  const editor = await open([APPROVAL], { ask: () => ({ outcome: "selected", optionId }) });
  void editor.prompt();
  await vi.waitFor(() =>
    expect(editor.inputsOf("sessions.approve")).toEqual([{ sessionId, approvalId: "a1", answer }]),
  );
});

test.each([
  ["is cancelled", () => ({ outcome: "cancelled" }) as const],
  ["fails", () => Promise.reject(new Error("No screen."))],
])("a question that %s stops the turn, and is not answered", async (_, ask) => {
  const editor = await open([APPROVAL], { ask });
  void editor.prompt();
  await vi.waitFor(() => expect(editor.inputsOf("sessions.stop")).toHaveLength(1));
  expect(editor.inputsOf("sessions.approve")).toEqual([]);
});

test("a question that is answered elsewhere is withdrawn", async () => {
  const wasWithdrawn = vi.fn(() => ({ outcome: "cancelled" }) as const);
  const editor = await open([APPROVAL, { type: "approval.answered", approvalId: "a1", answer: "once" }, DONE], {
    ask: (withdrawn) => once(withdrawn, "abort").then(wasWithdrawn),
  });
  expect(await editor.prompt()).toMatchObject({ stopReason: "end_turn" });
  await vi.waitFor(() => expect(wasWithdrawn).toHaveBeenCalled());
  expect(editor.inputsOf("sessions.stop")).toEqual([]);
});

test("a queued prompt gets the questions of the turn ahead, and none of its words", async () => {
  const editor = await open([{ type: "text", text: "Earlier words." }, APPROVAL], {
    handlers: { "sessions.send": () => ({ sessionId, after: 0, turn: 1 }) },
    ask: () => ({ outcome: "selected", optionId: "once" }),
  });
  void editor.prompt();
  await vi.waitFor(() => expect(editor.inputsOf("sessions.approve")).toHaveLength(1));
  expect(JSON.stringify(editor.updates)).not.toContain("Earlier words.");
});

test("a cancelled question of the turn ahead withdraws a queued prompt, and stops nothing", async () => {
  const editor = await open([APPROVAL], {
    handlers: { "sessions.send": () => ({ sessionId, after: 0, turn: 1 }) },
    ask: () => ({ outcome: "cancelled" }),
  });
  expect(await editor.prompt()).toMatchObject({ stopReason: "cancelled" });
  expect(editor.inputsOf("sessions.stop")).toEqual([]);
});

test("a prompt that was queued is stopped once its turn has begun", async () => {
  const started = { type: "turn.started", prompt: "Go.", agent: "pi", model: "local/a", mode: "edits" } as const;
  const editor = await open([DONE, started, APPROVAL], {
    handlers: { "sessions.send": () => ({ sessionId, after: 0, turn: 1 }) },
    ask: () => ({ outcome: "cancelled" }),
  });
  void editor.prompt();
  await vi.waitFor(() => expect(editor.inputsOf("sessions.stop")).toHaveLength(1));
});

test("a cancel that overtakes its prompt still stops the turn", async () => {
  const sent = Promise.withResolvers();
  const editor = await open([], { handlers: { "sessions.send": () => sent.promise } });
  void editor.prompt();
  await vi.waitFor(() => expect(editor.inputsOf("sessions.send")).toHaveLength(1));
  await editor.agent.notify("session/cancel", { sessionId });
  await editor.agent.request("initialize", { protocolVersion: 1 });
  sent.resolve({ sessionId, after: 0, turn: 0 });
  await vi.waitFor(() => expect(editor.inputsOf("sessions.stop")).toHaveLength(1));
});

test("only models that can be used are offered", async () => {
  const { created } = await open([]);
  expect(created.configOptions?.[1]).toMatchObject({ options: [{ value: "local/a" }, { value: "local/b" }] });
});

test.each([
  [0, 1],
  [5, 0],
])("on leaving, a new session with %i events is removed %i times", async (lastSeq, times) => {
  const editor = await open([], { handlers: { "sessions.get": () => aSession({ lastSeq }) } });
  editor.leave();
  await editor.served;
  expect(editor.inputsOf("sessions.remove")).toHaveLength(times);
});

const place = { cwd: "/project", mcpServers: [] };
const sse = { type: "sse", name: "old", url: "http://127.0.0.1:1", headers: [] };

test.each([
  ["session/new", { ...place, cwd: "project" }, -32_602, "must be an absolute path"],
  ["session/new", { ...place, mcpServers: [sse] }, -32_602, "old uses SSE"],
  ["session/load", { ...place, sessionId: "gone" }, -32_002, "There is no session"],
  ["session/load", { ...place, sessionId, cwd: "/other" }, -32_603, "works in /project, not in /other"],
  ["session/prompt", { sessionId: "s2", prompt: [] }, -32_002, "is not open"],
  ["session/prompt", { sessionId, prompt: [] }, -32_602, "The prompt is empty"],
  ["session/prompt", { sessionId, prompt: [{ type: "text", text: "/undo 2" }] }, -32_602, "/undo, /undo force"],
  ["session/prompt", { sessionId, prompt: [{ type: "text", text: "/Redo force" }] }, -32_602, "/undo, /undo force"],
  ["session/set_mode", { sessionId, modeId: "wild" }, -32_602, "only ask, edits, auto, full"],
  ["session/set_config_option", { sessionId, configId: "model", value: "a/b" }, -32_603, "No such model"],
])("%s with %j is refused with its cause", async (method, params, code, message) => {
  const handlers: Handlers = {
    "sessions.get": (input: { sessionId: string }) =>
      input.sessionId === sessionId ? aSession() : Promise.reject(noSuchSession(input.sessionId)),
    "sessions.update": () => Promise.reject(new Refusal("No such model.", "not_found", "model")),
  };
  const { agent } = await open([DONE], { handlers });
  await expect(agent.request(method, params)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});
