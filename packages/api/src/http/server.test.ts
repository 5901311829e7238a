import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { serveFake, TOKEN } from "../../test/fake-worker.ts";
import { serveHttp } from "../index.ts";
import { MAX_MESSAGE_BYTES } from "../limits.ts";

/** `fetch` would tidy the path, and set the Host itself. */
async function send(server, path, headers = {}, method = "GET") {
  const outgoing = request(server.url, { path, method, agent: false, headers: { ...server.headers, ...headers } });
  const [response] = await once(outgoing.on("error", () => {}).end(), "response");
  return { status: response.statusCode, text: await text(response) };
}

test.each([
  "/api/worker",
  "/api/openapi.json",
  "/api/sessions/s/events",
  "/api/ag-ui",
  "/api/sign-in",
  "/%61pi/worker",
  "/mcp",
  "/mcp/",
])("%s needs the token", async (path) => {
  await using server = await serveFake();
  for (const authorization of ["", "Bearer", "Bearer wrong", `Bearer ${TOKEN}x`, `Basic ${TOKEN}`, TOKEN]) {
    for (const method of ["GET", "POST"]) {
      expect((await send(server, `${path}?token=${TOKEN}`, { authorization }, method)).status).toBe(401);
    }
  }
  expect(server.calls).toEqual([]);
});

test.each([
  [{ host: "LocalHost:9000", origin: "http://localhost:9000", authorization: `bearer ${TOKEN}` }, 200],
  [{ host: "other.test" }, 403],
  [{ host: "localhost.other.test" }, 403],
  [{ origin: "http://other.test" }, 403],
  [{ origin: "http://127.0.0.1:1" }, 403],
  [{ origin: "null" }, 403],
])("%o gets %i", async (headers, status) => {
  await using server = await serveFake();
  for (const path of ["/api/worker", "/"]) expect((await send(server, path, headers)).status).toBe(status);
});

test.each(["/api/sessions", "/mcp"])("%s refuses a body past the limit without waiting for it", async (path) => {
  await using server = await serveFake();
  const accept = "application/json, text/event-stream";
  const headers = { accept, "content-type": "application/json", "content-length": MAX_MESSAGE_BYTES + 1 };
  const answer = await send(server, path, headers, "POST");
  expect(answer).toEqual({ status: 413, text: expect.stringMatching(/32 MiB|33554432 bytes/) });
});

test("a body of unstated length is counted", async () => {
  await using server = await serveFake();
  const post = (body) =>
    server.request("/api/doctor", { method: "POST", body: new Blob([body]).stream(), duplex: "half" });
  expect((await post("{}")).status).toBe(200);
  expect((await post(" ".repeat(MAX_MESSAGE_BYTES + 1))).status).toBe(413);
});

test("the web app needs no token, and comes under a strict policy", async () => {
  await using server = await serveFake();
  for (const path of ["/", "/sessions/s1", "/models/o/qwen3.5"]) {
    const page = await fetch(server.url + path, { headers: { accept: "text/html" } });
    expect(await page.text()).toBe("<h1>aos</h1>");
    expect(page.headers.get("content-security-policy")).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
    expect(page.headers.get("content-security-policy")).not.toMatch(/unsafe|http|\*/);
  }
  expect((await fetch(`${server.url}/app.js`)).headers.get("content-type")).toContain("javascript");
  expect((await fetch(`${server.url}/missing.js`)).status).toBe(404);
});

test.each(["/../private.txt", "/%2e%2e/private.txt", "/..%2fprivate.txt", "/..%5cprivate.txt", "/%00.txt"])(
  "%s finds nothing outside the web app",
  async (path) => {
    await using server = await serveFake();
    expect((await send(server, path)).status).toBeOneOf([400, 404]);
  },
);

test("it listens on loopback, and a port that is taken is a conflict", async () => {
  await using server = await serveFake();
  const { hostname, port } = new URL(server.url);
  expect(hostname).toBe("127.0.0.1");
  const second = serveHttp({ token: TOKEN, port: Number(port), webDir: import.meta.dirname });
  await expect(second).rejects.toMatchObject({ name: "Refusal", kind: "conflict", field: "port" });
});
