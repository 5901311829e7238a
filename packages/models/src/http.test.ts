import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { isLoopback, readBody, sendRequest } from "./http.ts";

async function serve(answer = (_request, response) => response.end("ok")) {
  const seen = [];
  const server = createServer((request, response) => {
    seen.push(request);
    answer(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, seen };
}

const get = async (url, access) => readBody(await sendRequest(url, { protocol: "openai", ...access }));

test.each([
  ["openai", { authorization: "Bearer k" }],
  ["anthropic", { "x-api-key": "k", "anthropic-version": "2023-06-01" }],
  ["google", { "x-goog-api-key": "k" }],
])("%s gets its own key header", async (protocol, headers) => {
  const { url, seen } = await serve();
  await get(url, { protocol, key: "k" });
  expect(seen[0].headers).toMatchObject(headers);
});

test("a redirect keeps the key and the headers within the origin, and drops them beyond it", async () => {
  const other = await serve();
  const { url, seen } = await serve((request, response) =>
    response.writeHead(307, { location: request.url === "/" ? "/next" : other.url }).end(),
  );
  expect(await get(url, { key: "secret", headers: { "x-team": "secret" } })).toBe("ok");
  expect(seen[1].headers).toMatchObject({ authorization: "Bearer secret", "x-team": "secret" });
  expect(JSON.stringify(other.seen[0].headers)).not.toContain("secret");
});

test("redirects in a circle end", async () => {
  const { url } = await serve((_request, response) => response.writeHead(302, { location: "/" }).end());
  expect((await sendRequest(url, { protocol: "openai" })).statusCode).toBe(302);
});

test("the caller's proxy is used, but never for loopback", async () => {
  const [proxy, local] = [await serve(), await serve()];
  const proxyEnv = { HTTP_PROXY: proxy.url };
  await get("http://models.invalid/v1/models", { proxyEnv });
  await get(local.url, { proxyEnv });
  expect([proxy.seen.map(({ url }) => url), local.seen.length]).toEqual([["http://models.invalid/v1/models"], 1]);
});

test("a connection is kept for the next request", async () => {
  const { url, seen } = await serve();
  await get(url);
  await get(url);
  expect(seen[1].socket).toBe(seen[0].socket);
});

test("loopback is told from names that only look like it", () => {
  const hosts = [
    "localhost",
    "127.8.0.1",
    "[::1]",
    "0.0.0.0",
    "[::ffff:127.0.0.1]",
    "127.0.0.1.example.com",
    "localhost.example.com",
    "10.0.0.1",
  ];
  expect(hosts.filter((host) => isLoopback(`http://${host}:80`))).toEqual(hosts.slice(0, 5));
});

test.each([
  ["still awaited", () => {}],
  ["half sent", (_request, response) => response.write("half")],
  ["complete but unread", (_request, response) => response.end("whole")],
])("a signal ends a response that is %s", async (_, answer) => {
  const { url } = await serve(answer);
  const signal = AbortSignal.timeout(200);
  const aborted = once(signal, "abort");
  const readLate = async (response) => readBody(await aborted.then(() => response));
  await expect(sendRequest(url, { protocol: "openai" }, { signal }).then(readLate)).rejects.toThrow(/abort/i);
});
