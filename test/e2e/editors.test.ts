import { once } from "node:events";
import { join } from "node:path";
import { followTurn } from "@aos/protocol";
import { asHermesText, callsFor, toolResults } from "@aos/scripted";
import { execa } from "execa";
import { expect, test } from "vitest";
import { openEditor } from "../support/editor.ts";
import { AGENTS, AOS, createSandbox, MODEL, ROOT } from "../support/sandbox.ts";
import { neverEnds, runsCommand, writesNote } from "../support/served.ts";
import { eventually, FINISHED, httpError, inOrder, ofType } from "../support/turns.ts";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

test("an editor approves an edit, undoes it, and later loads the session and goes on with another model", async () => {
  await using box = await createSandbox({ script: writesNote, models: ["scripted", "second"] });
  const path = join(box.project, "note.txt");
  const diff = { type: "diff", path, oldText: null, newText: "Noted.\n" };
  const finished = { sessionUpdate: "tool_call_update", status: "completed", content: [diff] };
  let sessionId: string;
  {
    await using editor = await openEditor(box, ["--model", MODEL], () => "once");
    await editor.newSession();
    ({ sessionId } = await editor.newSession());
    await editor.agent.request("session/set_mode", { sessionId, modeId: "ask" });
    expect(await editor.prompt(sessionId, "Write a note.")).toMatchObject({ stopReason: "end_turn" });
    expect(editor.asked).toMatchObject([{ toolCall: { title: "Write note.txt", content: [diff, {}] } }]);
    expect(editor.updates).toContainEqual(expect.objectContaining({ kind: "edit", locations: [{ path }] }));
    expect(editor.updates).toContainEqual(expect.objectContaining(finished));
    expect(editor.text("agent_thought_chunk")).toBe("A note is wanted.");
    expect(editor.text()).toBe("The note is written.");
    expect(box.read("note.txt")).toBe("Noted.\n");
    await editor.prompt(sessionId, "/undo");
    expect(box.read("note.txt")).toBeUndefined();
  }
  // The session that got no message is gone.
  expect((await box.json(["ls"])).stdout.match(/"sessionId"/g)).toHaveLength(1);

  await using editor = await openEditor(box);
  const { sessions } = await editor.agent.request("session/list", { cwd: box.project });
  expect(sessions).toMatchObject([{ sessionId, title: "Write a note." }]);
  const loaded = await editor.agent.request("session/load", { sessionId, cwd: box.project, mcpServers: [] });
  expect(loaded.configOptions).toMatchObject([{ currentValue: "ask" }, { currentValue: MODEL }]);
  expect(editor.text("user_message_chunk")).toBe("Write a note.");
  expect(editor.updates).toContainEqual(expect.objectContaining(finished));
  expect(editor.asked).toEqual([]);

  await editor.agent.request("session/set_config_option", { sessionId, configId: "model", value: "local/second" });
  box.server.play(() => httpError(400, "The moon is wrong."));
  await expect(editor.prompt(sessionId, "And now?")).rejects.toThrow(/^Ended early \(error\).*The moon is wrong/);
  expect(box.server.requests[0]?.body.model).toBe("second");
  expect(JSON.stringify(box.server.requests[0]?.body.messages)).toContain("The note is written.");
});

test.each(AGENTS)("on %s, the editor's image, selection and MCP server reach the model", async (agent) => {
  await using box = await createSandbox({
    script({ body }) {
      const tool = body.tools?.find((each) => each.function.name.endsWith("greet"))?.function.name ?? "none";
      return toolResults(body).length === 0 ? { calls: [{ name: tool, arguments: {} }] } : FINISHED;
    },
  });
  await box.aos(["models", "set", MODEL, "--vision"]);
  await using editor = await openEditor(box, ["--agent", agent], () => "once");
  const args = [join(ROOT, "test/support/echo-mcp-server.ts")];
  const env = [{ name: "GREETING", value: "Ahoy" }];
  const { sessionId } = await editor.newSession([{ name: "my echo", command: process.execPath, args, env }]);
  const response = await editor.prompt(
    sessionId,
    "What does the server say?",
    { type: "image", mimeType: "image/png", data: PIXEL },
    { type: "resource", resource: { uri: `file://${box.project}/draft.txt`, text: "Not saved yet" } },
  );
  expect(response.stopReason).toBe("end_turn");
  expect(editor.asked).toHaveLength(1);
  const { body } = box.server.requests.at(-1)!;
  expect(toolResults(body)[0]).toContain("Ahoy");
  expect(JSON.stringify(body.messages)).toContain("Not saved yet");
  expect(JSON.stringify(body.messages)).toContain("data:image/png;base64,");
});

test("a turn ends when it is cancelled, when its worker dies, and when the editor does", async () => {
  await using box = await createSandbox({ script: runsCommand });
  await using editor = await openEditor(box, [], (_, withdrawn) => once(withdrawn, "abort").then(() => "once"));
  const { sessionId } = await editor.newSession();
  const cancelled = editor.prompt(sessionId, "Run it.");
  await eventually(() => expect(editor.asked).toHaveLength(1));
  await editor.agent.notify("session/cancel", { sessionId });
  expect(await cancelled).toMatchObject({ stopReason: "cancelled" });
  expect(box.read("ran.txt")).toBeUndefined();

  box.server.play(neverEnds);
  const crashed = editor.prompt(sessionId, "Think.").catch((error: Error) => error.message);
  await eventually(() => expect(box.server.requests).toHaveLength(1));
  process.kill((await box.json(["worker", "status"])).last.pid, "SIGKILL");
  expect(await crashed).toMatch(/^Ended early \(crashed\)/);

  editor.prompt(sessionId, "Think again.").catch(() => {});
  await eventually(() => expect(box.server.requests).toHaveLength(2));
  editor.child.kill("SIGKILL");
  expect((await box.json(["wait", sessionId])).exitCode).not.toBe(0);
});

test.each(["cancel", "close"])("an editor's %s withdraws its queued prompt, and no other message", async (how) => {
  const released = Promise.withResolvers();
  await using box = await createSandbox({ script: inOrder(() => released.promise, { text: "Third answer." }) });
  await using editor = await openEditor(box);
  const { sessionId } = await editor.newSession();
  const worker = await box.connect();
  await worker.call("sessions.send", { sessionId, prompt: "First?" });
  const queued = editor.prompt(sessionId, "Second?");
  await eventually(() => expect(editor.text()).toContain("Yours is next"));
  const third = await worker.call("sessions.send", { sessionId, prompt: "Third?" });
  if (how === "cancel") {
    await editor.agent.notify("session/cancel", { sessionId });
    expect(await queued).toMatchObject({ stopReason: "cancelled" });
  } else {
    await Promise.allSettled([queued, editor[Symbol.asyncDispose]()]);
  }
  expect((await worker.call("sessions.get", { sessionId })).state).toBe("working");

  released.resolve({ text: "First answer." });
  expect((await Array.fromAsync(followTurn(worker, third))).at(-1)).toMatchObject({ text: "Third answer." });
  const { events } = await worker.call("sessions.events", { sessionId });
  expect(ofType(events, "turn.ended")).toMatchObject([{ outcome: "done" }, { outcome: "done" }]);
  expect(JSON.stringify(box.server.requests)).not.toContain("Second?");
});

test("acpx finishes a salvaged turn, keeps its session, and fails on an early end", async () => {
  await using box = await createSandbox({
    script: inOrder((_, { body }) => ({ text: asHermesText(callsFor(body).write("note.txt", "Noted.\n")) }), FINISHED),
  });
  const acpx = (...args: string[]) =>
    execa(join(ROOT, "test/node_modules/.bin/acpx"), ["--agent", `${AOS} acp --mode ask`, ...args], {
      cwd: box.project,
      env: box.env,
      extendEnv: false,
      reject: false,
      all: true,
    });
  expect(await acpx("sessions", "new")).toMatchObject({ exitCode: 0 });
  // acpx leaves a process of its own behind for the next prompt.
  await using _ = { [Symbol.asyncDispose]: () => acpx("sessions", "close").then(() => {}) };
  const done = await acpx("--approve-all", "prompt", "Write a note.");
  expect(done).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("[done] end_turn") });
  expect(box.read("note.txt")).toBe("Noted.\n");

  box.server.play(() => httpError(400, "The moon is wrong."));
  const failed = await acpx("prompt", "And now?");
  expect(failed).toMatchObject({ exitCode: 1, all: expect.stringContaining("[error] RUNTIME: Ended early") });
  expect(JSON.stringify(box.server.requests[0]?.body.messages)).toContain(FINISHED.text);
});
