import { EventSourceParserStream } from "eventsource-parser/stream";
import { expect, test } from "vitest";
import { AGENTS, createSandbox, KEY, MODEL } from "../support/sandbox.ts";
import { runsCommand, serve, writesNote, writesNoteThenHitsLimit } from "../support/served.ts";

/** Reads the stream up to an event of this type, and then hangs up. */
async function readUntil({ url, headers }, sessionId, type, last?) {
  const resume = last && { "last-event-id": String(last.seq) };
  const { body } = await fetch(`${url}/api/sessions/${sessionId}/events`, { headers: { ...headers, ...resume } });
  const events = [];
  for await (const { data } of body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream())) {
    events.push(JSON.parse(data));
    if (events.at(-1).type === type) return events;
  }
  throw new Error(`The stream ended before ${type}.`);
}

test.each(AGENTS)("a turn on %s is approved over REST, and its stream resumes with no gap", async (agent) => {
  await using sandbox = await createSandbox({ script: runsCommand });
  const server = await serve(sandbox);
  const { api } = server;
  const { sessionId } = (await api("POST /sessions", { project: sandbox.project, agent, model: MODEL })).body;
  await api(`POST /sessions/${sessionId}/turns`, { prompt: "Run it." });
  const before = await readUntil(server, sessionId, "approval.requested");
  expect(sandbox.read("ran.txt")).toBeUndefined();

  await api(`POST /sessions/${sessionId}/approvals`, { approvalId: before.at(-1).approvalId });
  const after = await readUntil(server, sessionId, "turn.ended", before.at(-1));
  expect(after.at(-1)).toMatchObject({ outcome: "done", text: "It ran." });
  expect(sandbox.read("ran.txt")).toBe("ran\n");
  expect([...before, ...after]).toEqual((await api(`GET /sessions/${sessionId}/history`)).body.events);
  expect((await api(`GET /usage?sessionId=${sessionId}`)).body.total).toMatchObject(after.at(-1).usage);
});

test("an early end comes with its reason and finished steps", async () => {
  await using sandbox = await createSandbox({ script: writesNoteThenHitsLimit });
  const server = await serve(sandbox);
  const { sessionId } = (
    await server.api("POST /sessions", { project: sandbox.project, model: MODEL, prompt: "Write." })
  ).body;
  await readUntil(server, sessionId, "turn.ended");
  expect((await server.api(`GET /sessions/${sessionId}/wait`)).body).toMatchObject({
    state: "ended_early",
    ending: { reason: "length", steps: { filesEdited: ["note.txt"] } },
  });
});

test("providers, models and pins are managed, and an update changes only what it sends", async () => {
  await using sandbox = await createSandbox({ configured: false, models: ["org/coder:8b"] });
  const { api } = await serve(sandbox);
  const model = "box/org/coder:8b";
  const added = await api("POST /providers", { name: "box", baseUrl: sandbox.server.baseUrl, key: KEY });
  expect((await api("PUT /providers/box", { models: ["extra"] })).body).toMatchObject({ hasKey: true });
  expect(JSON.stringify([added, await api("GET /providers")])).not.toContain(KEY);
  expect((await api("POST /providers/box/disable")).body.enabled).toBe(false);
  expect((await api("POST /providers/box/enable")).body.enabled).toBe(true);
  expect((await api("GET /models/available?provider=box")).body.models.map(({ name }) => name)).toContain(model);

  await api("POST /models", { model, roleHint: "Tests", temperature: 0.2, maxTokens: 900 });
  const updated = await api(`PUT /models/${model}`, { temperature: 0, maxTokens: null });
  expect(updated.body.settings).toEqual({ roleHint: "Tests", temperature: 0 });
  expect((await api(`POST /models/${encodeURIComponent(model)}/disable`)).body.enabled).toBe(false);
  expect((await api(`POST /models/${model}/enable`)).body.enabled).toBe(true);
  expect(await api("GET /usage/pricing")).toEqual({ status: 200, body: { prices: [] } });

  const { sessionId } = (await api("POST /sessions", { project: sandbox.project, model })).body;
  expect((await api(`PUT /sessions/${sessionId}/pin`, { model })).body.pinnedModel).toBe(model);
  expect((await api(`DELETE /sessions/${sessionId}/pin`)).body.pinnedModel).toBeNull();
  expect((await api(`DELETE /models/${model}`)).status).toBe(200);
  expect((await api("DELETE /providers/box")).status).toBe(200);
  expect((await api("DELETE /providers/box")).status).toBe(404);
});

test("the served API needs its token, refuses bad input, and describes itself", async () => {
  await using sandbox = await createSandbox();
  const { url, api } = await serve(sandbox);
  expect((await fetch(`${url}/api/sessions`)).status).toBe(401);
  expect(await api("POST /sessions", { project: sandbox.project, mode: "all" })).toMatchObject({
    status: 400,
    body: { error: { field: "mode" } },
  });
  for (const answer of [await api("POST /sessions", { project: "." }), await api("GET /sessions?project=shop")]) {
    expect(answer).toMatchObject({ status: 400, body: { error: { field: "project" } } });
  }
  const chosen = { project: sandbox.project, model: MODEL, sessionId: "0123456789abcdef" };
  expect((await api("POST /sessions", chosen)).body.sessionId).toBe(chosen.sessionId);
  expect((await api("POST /sessions", chosen)).status).toBe(409);
  expect((await api("GET /sessions/unknown/events")).status).toBe(404);
  expect((await api("GET /openapi.json")).body.paths).toHaveProperty(["/api/models/{model}/enable", "post"]);
});

test("a turn is undone and redone", async () => {
  await using sandbox = await createSandbox({ script: writesNote });
  const server = await serve(sandbox);
  const { sessionId } = (
    await server.api("POST /sessions", { project: sandbox.project, model: MODEL, prompt: "Write." })
  ).body;
  await readUntil(server, sessionId, "turn.ended");
  expect((await server.api(`POST /sessions/${sessionId}/undo`)).status).toBe(200);
  expect(sandbox.read("note.txt")).toBeUndefined();
  expect((await server.api(`POST /sessions/${sessionId}/redo`)).status).toBe(200);
  expect(sandbox.read("note.txt")).toBe("Noted.\n");
  expect((await server.api(`POST /sessions/${sessionId}/redo`)).status).toBe(409);
});
