import { once } from "node:events";
import { createServer } from "node:http";
import { toolResults } from "@aos/scripted";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { describe, expect, test } from "vitest";
import { AGENTS, AOS, createSandbox, KEY, MODEL } from "../support/sandbox.ts";
import { neverEnds, runsCommand, serve, writesNote, writesNoteThenHitsLimit } from "../support/served.ts";

const transports = {
  stdio: ({ project, env }) => new StdioClientTransport({ command: AOS, args: ["mcp"], cwd: project, env }),
  async http(sandbox) {
    const { url, headers } = await serve(sandbox);
    return new StreamableHTTPClientTransport(new URL("/mcp", url), { requestInit: { headers } });
  },
};

async function open(sandbox, transport = "stdio") {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(await transports[transport](sandbox));
  const progress = [];
  async function text(name, input = {}) {
    const onprogress = (update) => progress.push(update);
    const { content, isError } = await client.callTool({ name, arguments: input }, undefined, { onprogress });
    if (isError) throw new Error(content[0].text);
    return content[0].text;
  }
  const call = async (name, input) => JSON.parse(await text(name, input));
  async function wait({ sessionId }) {
    const report = await call("wait_task", { sessionId });
    return ["queued", "working"].includes(report.state) ? wait(report) : report;
  }
  const spawn = (input) => call("spawn_task", { project: sandbox.project, model: MODEL, prompt: "Do it.", ...input });
  return { client, text, call, wait, spawn, progress, [Symbol.asyncDispose]: () => client.close() };
}

describe.each(Object.keys(transports))("over %s", (transport) => {
  // The transport is all that differs, so the second needs only one agent.
  test.each(transport === "stdio" ? AGENTS : ["pi"])(
    "a task on %s finishes, and its next turn ends early",
    async (agent) => {
      await using sandbox = await createSandbox({ script: writesNote, settings: { recovery: { nudges: 0 } } });
      await using mcp = await open(sandbox, transport);
      const task = await mcp.spawn({ agent });
      const { sessionId } = task;
      expect(task.finished).toBe(false);
      expect(await mcp.wait(task)).toMatchObject({ finished: true, reply: "The note is written." });
      expect(sandbox.read("note.txt")).toBe("Noted.\n");
      expect(mcp.progress).not.toEqual([]);
      expect(await mcp.text("read_transcript", { sessionId })).toContain("The note is written.");

      sandbox.server.play(writesNoteThenHitsLimit);
      await mcp.call("send_message", { sessionId, prompt: "Go on." });
      const notice = expect.stringContaining("finish reason: length");
      expect(await mcp.wait(task)).toMatchObject({ state: "ended_early", finished: false, reason: "length", notice });
      expect((await mcp.call("list_tasks")).tasks).toMatchObject([{ sessionId, finished: false, reason: "length" }]);
      expect((await mcp.call("list_tasks", { search: "unheard-of" })).tasks).toEqual([]);
    },
  );

  test("cancelling test_model ends its request to the model", async () => {
    const arrival = Promise.withResolvers();
    await using sandbox = await createSandbox({
      script: (request) => (arrival.resolve(request), new Promise(() => {})),
    });
    await using mcp = await open(sandbox, transport);
    const cancel = new AbortController();
    const call = mcp.client.callTool({ name: "test_model", arguments: { model: MODEL } }, undefined, {
      signal: cancel.signal,
    });
    const { closed } = await arrival.promise;
    cancel.abort();
    await expect(call).rejects.toThrow("aborted");
    await expect(closed).resolves.toBeDefined();
  });

  test("neither a mode, a command nor a check gets past the server's mode", async () => {
    await using sandbox = await createSandbox({ script: runsCommand });
    await using mcp = await open(sandbox, transport);
    await expect(mcp.spawn({ mode: "full" })).rejects.toThrow(/mode/);
    const command = await mcp.wait(await mcp.spawn());
    expect(command).toMatchObject({ state: "needs_approval", userCommand: `aos approve ${command.sessionId}` });

    sandbox.server.play(writesNote);
    expect(await mcp.wait(await mcp.spawn({ check: "echo ran > ran.txt" }))).toMatchObject({ state: "needs_approval" });
    expect(sandbox.read("ran.txt")).toBeUndefined();
  });
});

test("a message cannot use the wider mode of a session that the user began", async () => {
  await using sandbox = await createSandbox();
  const { last } = await sandbox.json(["run", "--model", MODEL, "--mode", "full", "Hello."]);
  await using mcp = await open(sandbox);
  await expect(mcp.call("send_message", { sessionId: last.sessionId, prompt: "Run it." })).rejects.toThrow(/mode/);
});

test("a task can be stopped, and read again from the next worker", async () => {
  await using sandbox = await createSandbox({ script: neverEnds });
  await using mcp = await open(sandbox);
  const { sessionId } = await mcp.spawn();
  expect(await mcp.call("stop_task", { sessionId })).toMatchObject({ state: "stopped", finished: false });
  await sandbox.aos(["worker", "stop"]);
  expect(await mcp.wait({ sessionId })).toMatchObject({ state: "stopped" });
});

test("the model manager changes the catalog, and shows no key", async () => {
  await using sandbox = await createSandbox({ models: ["scripted", "org/other:8b"] });
  await using mcp = await open(sandbox);
  const model = "local/org/other:8b";
  const listed = async () => (await mcp.call("list_models")).models.find(({ name }) => name === model);
  expect((await mcp.call("list_available_models", { provider: "local" })).models).toContain(model);
  await mcp.call("add_model", { model, roleHint: "Tests" });
  await mcp.call("update_model", { model, contextWindow: 32_768 });
  await mcp.call("disable_model", { model });
  expect(await listed()).toMatchObject({ roleHint: "Tests", contextWindow: 32_768, obstacle: expect.any(String) });
  await mcp.call("enable_model", { model });
  expect(await listed()).not.toHaveProperty("obstacle");

  const { sessionId } = await mcp.spawn({ prompt: undefined });
  expect(await mcp.call("pin_session", { sessionId, model })).toMatchObject({ pinned: true, model });
  expect(await mcp.call("unpin_session", { sessionId })).toMatchObject({ pinned: false });
  await mcp.call("remove_model", { model });
  expect(await listed()).not.toHaveProperty("added");
  expect(await mcp.text("list_providers")).not.toContain(KEY);
});

test("add_provider gives the command that stores a key, and cannot send a stored key elsewhere", async () => {
  const sentKeys = [];
  await using locked = createServer((request, response) => {
    sentKeys.push(request.headers.authorization);
    response.writeHead(401, { connection: "close" }).end('{"error":{"message":"Invalid API key"}}');
  });
  await once(locked.listen(0, "127.0.0.1"), "listening");
  const baseUrl = `http://127.0.0.1:${locked.address().port}/v1`;
  await using sandbox = await createSandbox({ configured: false });
  await sandbox.aos(["providers", "add", "box", "--base-url", sandbox.server.baseUrl, "--key-stdin"], { input: KEY });
  await using mcp = await open(sandbox);
  expect(await mcp.call("add_provider", { name: "box" })).toMatchObject({ hasKey: true });
  await expect(mcp.call("add_provider", { name: "box", baseUrl })).rejects.toThrow("already a provider named box");
  expect((await sandbox.json(["providers"])).last.providers[0]).toMatchObject({
    hasKey: true,
    baseUrl: sandbox.server.baseUrl,
  });
  expect(await mcp.call("add_provider", { name: "other", baseUrl })).toMatchObject({
    hasKey: false,
    keyCommand: `aos providers add other --base-url '${baseUrl}' --key-stdin`,
  });
  expect(new Set(sentKeys)).toEqual(new Set([undefined]));
});

test("aos mcp answers what it was sent, and exits when its input ends", async () => {
  await using sandbox = await createSandbox();
  const input = `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" })}\n`;
  const { stdout, exitCode } = await sandbox.aos(["mcp"], { input });
  expect([JSON.parse(stdout), exitCode]).toEqual([{ jsonrpc: "2.0", id: 1, result: {} }, 0]);
});

test.each(AGENTS)("MCP servers in the settings reach a model on %s, over both transports", async (agent) => {
  await using sandbox = await createSandbox({
    script({ body }) {
      const names = body.tools.map((tool) => tool.function.name).filter((name) => name.endsWith("list_models"));
      return toolResults(body).length > 0
        ? { text: "Listed." }
        : { calls: names.map((name) => ({ name, arguments: {} })) };
    },
  });
  const { url, headers } = await serve(sandbox);
  const near = { command: AOS, args: ["mcp"], env: sandbox.env };
  sandbox.writeSettings({ mcpServers: { near, far: { url: `${url}/mcp`, headers } } });
  const { last } = await sandbox.json(["run", "--agent", agent, "--model", MODEL, "--mode", "full", "List them."]);
  expect(last).toMatchObject({ outcome: "done", steps: { toolCalls: 2 } });
  const listing = expect.stringContaining(MODEL);
  expect(toolResults(sandbox.server.requests.at(-1).body)).toEqual([listing, listing]);
});

test("a task's turn is undone and redone", async () => {
  await using sandbox = await createSandbox({ script: writesNote });
  await using mcp = await open(sandbox);
  const { sessionId } = await mcp.wait(await mcp.spawn({}));
  await mcp.text("undo_task", { sessionId });
  expect(sandbox.read("note.txt")).toBeUndefined();
  await mcp.text("redo_task", { sessionId });
  expect(sandbox.read("note.txt")).toBe("Noted.\n");
  await expect(mcp.text("redo_task", { sessionId })).rejects.toThrow("nothing to redo");
});
