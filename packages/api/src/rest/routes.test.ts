import { operations, Refusal } from "@aos/protocol";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { forAll, textOf } from "../../../../test/support/fuzz.ts";
import { serveFake } from "../../test/fake-worker.ts";
import { operationRoutes } from "./routes.ts";

test("each route of the table reaches its own operation", async () => {
  await using server = await serveFake();
  for (const { name, method, path } of operationRoutes()) {
    const { status, body } = await server.api(
      `${method} ${path.replace(":model", "a/b/c:d").replace(/\/:\w+/g, "/x")}`,
    );
    if (status === 200) expect(body.name).toBe(name);
    else expect(Object.keys(operations[name].input.shape), name).toContain(body.error.field);
  }
});

test("an operation that is added to the table is served and documented", async () => {
  const input = z.strictObject({ tags: z.array(z.string()), deep: z.boolean() });
  operations["models.tagged"] = { summary: "Find.", input, output: z.object({}), http: "GET /models/tagged" };
  onTestFinished(() => void Reflect.deleteProperty(operations, "models.tagged"));
  await using server = await serveFake();
  expect((await server.api("GET /models/tagged?tags=1&deep=true")).body.input).toEqual({ tags: ["1"], deep: true });
  expect((await server.api("GET /models/tagged?tags=a&tags=b&deep=false")).body.input.tags).toEqual(["a", "b"]);
  expect((await server.api("GET /openapi.json")).body.paths["/api/models/tagged"].get.summary).toBe("Find.");
});

test.each([
  ["GET /sessions?limit=5&project=123", undefined, "sessions.list", { limit: 5, project: "123" }],
  ["GET /sessions/", undefined, "sessions.list", {}],
  ["GET /models/available?provider=ollama", undefined, "models.available", { provider: "ollama" }],
  ["POST /models/o/hf.co/a/b:Q4/enable", undefined, "models.enable", { model: "o/hf.co/a/b:Q4" }],
  ["POST /models/o/test/enable/test", undefined, "models.test", { model: "o/test/enable" }],
  ["DELETE /models/o/enable", undefined, "models.remove", { model: "o/enable" }],
  ["PUT /models/o%2Fb%3A8b", { temperature: null }, "models.update", { model: "o/b:8b", temperature: null }],
  ["PUT /models/o/b", { model: "o/b", tools: true }, "models.update", { model: "o/b", tools: true }],
  ["DELETE /providers/detect", undefined, "providers.remove", { name: "detect" }],
  [
    "POST /sessions/s/turns?steer=true",
    { prompt: "Go" },
    "sessions.send",
    { sessionId: "s", prompt: "Go", steer: true },
  ],
  ["POST /sessions", '\uFEFF{\r\n"project": "."\r\n}\r\n', "sessions.create", { project: "." }],
])("%s passes on exactly what was sent", async (route, body, name, input) => {
  await using server = await serveFake();
  expect(await server.api(route, body)).toEqual({ status: 200, body: { name, input } });
});

test("any escaped model name arrives unchanged", async () => {
  await using server = await serveFake();
  const id = fc.array(
    fc.oneof(fc.constantFrom("/", ":", "%", "%2F", "%25", "..", "?", "#", "+"), fc.string({ unit: "grapheme" })),
  );
  const property = fc.asyncProperty(id, async (parts) => {
    const model = `p/${parts.join("")}`;
    expect((await server.api(`POST /models/${encodeURIComponent(model)}/test`)).body.input).toEqual({ model });
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test.each([
  ["GET /sessions?limit=many", undefined, "limit"],
  ["GET /sessions?limit=", undefined, "limit"],
  ["GET /sessions?limit=0", undefined, "limit"],
  ["GET /sessions?limt=1", undefined, "limt"],
  ["GET /sessions?project=a&project=b", undefined, "project"],
  ["GET /models/available", undefined, "provider"],
  ["POST /sessions", { project: ".", limits: { steps: 0 } }, "limits.steps"],
  ["PUT /models/a/b", { model: "c/d" }, "model"],
])("%s is refused with the field's name", async (route, body, field) => {
  await using server = await serveFake();
  const error = { kind: "invalid", field, message: expect.stringContaining(field) };
  expect(await server.api(route, body)).toEqual({ status: 400, body: { error } });
  expect(server.calls).toEqual([]);
});

test.each(['{"key": sk-secret}', '["sk-secret"]', "null"])("the body %s is refused, and not quoted", async (body) => {
  await using server = await serveFake();
  const { status, body: answer } = await server.api("POST /providers", body);
  expect(status).toBe(400);
  expect(answer.error.message).toMatch(/^The body [\w ]+ JSON( object)?\.$/);
});

test.each([
  [new Refusal("No.", "not_found"), 404, "not_found"],
  [new Refusal("No.", "conflict"), 409, "conflict"],
  [new Refusal("No.", "forbidden"), 403, "forbidden"],
  [new Refusal("No.", "unavailable"), 503, "unavailable"],
  [new Error("No."), 500, "fault"],
])("%s becomes status %i", async (error, status, kind) => {
  await using server = await serveFake({ "worker.status": () => Promise.reject(error) });
  expect(await server.api("GET /worker")).toEqual({ status, body: { error: { kind, message: "No." } } });
});

test("an unknown route is 404, and a wrong method 405", async () => {
  await using server = await serveFake();
  expect((await server.api("POST /operations/worker.stop")).status).toBe(404);
  const response = await server.request("/api/models", { method: "PATCH" });
  expect([response.status, response.headers.get("allow")]).toEqual([405, "GET, POST"]);
});

test("any query is taken or refused, and text stays text", async () => {
  await using server = await serveFake();
  const names = fc.constantFrom("project", "limit", "waitMs", "__proto__", "");
  const query = fc.array(fc.tuple(names, textOf("1", "e9", "-", "null", "true", "[", "]", '"', "%", "&")), {
    maxLength: 2,
  });
  const statuses = new Set();
  await forAll(
    query,
    async (pairs) => {
      const { status, body } = await server.api(`GET /sessions?${new URLSearchParams(pairs).toString()}`);
      statuses.add(status);
      if (status === 200) expect(body.input.project).toBe(pairs.find(([name]) => name === "project")?.[1]);
    },
    200,
  );
  expect(statuses).toEqual(new Set([200, 400]));
});
