import { once } from "node:events";
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { TOKEN_HEADER } from "@aos/protocol";
import { expect, onTestFinished, test, vi } from "vitest";
import { ASK, delta, gatewayTo, rawRig, rig, sse, TOKEN } from "../../test/rig.ts";
import { startGateway } from "../index.ts";
import { MAX_REQUEST_BYTES } from "../limits.ts";

const DONE = { text: "That is all." };
const PATH = "/v1/chat/completions";

async function send({ origin }, headers, body = "") {
  const outgoing = request(origin + PATH, {
    method: "POST",
    headers: { authorization: `Bearer ${TOKEN}`, ...headers },
  });
  const [response] = await once(outgoing.on("error", () => {}).end(body), "response");
  return response;
}

test("the official client lists the models", async () => {
  const { openai } = await rig([DONE]);
  expect((await openai.models.list()).data).toMatchObject([{ id: "local/scripted", object: "model" }]);
});

test("a model's id may hold slashes and colons", async () => {
  const { chat, sent } = await rig([DONE]);
  await chat({ model: "local/hf.co/org/model:Q4" });
  expect(sent(0).model).toBe("hf.co/org/model:Q4");
});

test("only a granted token gets in, and the token header wins", async () => {
  const { post, gateway, client, requests } = await rig([DONE]);
  const revoke = gateway.grant("other", client);
  const status = async (headers) => (await post(PATH, ASK, headers)).status;
  expect(await status({ authorization: "Bearer wrong" })).toBe(401);
  expect(await status({ authorization: "Bearer a-key-of-the-agent", [TOKEN_HEADER]: "other" })).toBe(200);
  revoke();
  expect(await status({ [TOKEN_HEADER]: "other" })).toBe(401);
  expect(requests).toHaveLength(1);
  expect(JSON.stringify(requests[0].headers)).not.toMatch(/other|agent"?:"Bearer|a-key/);
});

test("a foreign Host is refused", async () => {
  const { gateway } = await rig([DONE]);
  expect((await send(gateway, { host: "rebound.example" })).statusCode).toBe(403);
});

test.each([
  [PATH, "{", 400, "not a JSON object"],
  [PATH, { ...ASK, model: undefined }, 400, "names no model"],
  [PATH, { ...ASK, model: "scripted" }, 404, "provider/model"],
  [PATH, { ...ASK, model: "nope/scripted" }, 404, "no provider named nope"],
  [PATH, { ...ASK, messages: "Hi" }, 400, "messages is not valid"],
  [PATH, { ...ASK, n: 2 }, 400, "one choice"],
  ["/v1/messages", { ...ASK, messages: [{ role: "tool", content: "" }] }, 400, "messages.0.role is not valid"],
  ["/v1/responses", ASK, 400, "input is not valid"],
  ["/v1/responses", { model: ASK.model, input: "Hi", previous_response_id: "resp_1" }, 400, "keeps no history"],
  ["/p/local/files", ASK, 404, "The gateway serves"],
  ["/p/%zz/chat/completions", ASK, 404, "The gateway serves"],
])("%s %j is refused in one sentence", async (path, body, status, words) => {
  const { post, requests } = await rig([DONE]);
  const response = await post(path, body);
  expect([response.status, (await response.json()).error.message, requests]).toEqual([
    status,
    expect.stringContaining(words),
    [],
  ]);
});

test("an agent is refused in words that it does not retry, and the worker is told why", async () => {
  const { post, reported } = await rig([DONE], { supervised: true });
  const response = await post("/p/nope-503/chat/completions", ASK);
  expect([response.status, await response.text()]).toEqual([400, expect.not.stringContaining("503")]);
  expect(reported("gave_up")).toMatchObject([{ reason: "error", message: "There is no provider named nope-503." }]);
});

test("a request past the limit is refused before it is read", async () => {
  const { gateway } = await rig([DONE]);
  const response = await send(gateway, { "content-length": MAX_REQUEST_BYTES + 1 });
  expect(Buffer.concat(await response.toArray()).toString()).toContain("larger than 64 MB");
});

test("a reply past the limit is refused, and not asked for again", async () => {
  const { chat, reported } = await rawRig((response) => response.end(`data: ${"x".repeat(33 * 1024 * 1024)}`));
  expect((await chat()).error.message).toContain("more than 32 MB");
  expect(reported("waiting")).toHaveLength(1);
});

test("a server that is down is named with its address", async () => {
  const gone = await startGateway();
  await gone.close();
  const { chat } = await gatewayTo(`${gone.origin}/v1`);
  expect((await chat()).error.message).toContain(`local at ${gone.origin}/v1 is not answering`);
});

test("a preferred port that is taken gives way to a free one", async () => {
  const first = await startGateway();
  const port = Number(new URL(first.origin).port);
  const second = await startGateway({ port });
  await first.close();
  const third = await startGateway({ port });
  onTestFinished(() => Promise.all([second.close(), third.close()]));
  expect([second.origin === first.origin, third.origin === first.origin]).toEqual([false, true]);
});

test("a client hears pings while the server reads a long prompt", async () => {
  vi.useFakeTimers({ toFake: ["setInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const asked = Promise.withResolvers();
  const { gateway } = await rig(() => new Promise(() => asked.resolve()));
  const response = send(gateway, {}, JSON.stringify({ ...ASK, stream: true }));
  await asked.promise;
  vi.advanceTimersByTime(10_000);
  expect(String(await once(await response, "data"))).toBe(": ping\n\n");
});

test("a client that does not read holds the server back", async () => {
  let written = 0;
  const upstream = { chunks: 480 };
  const { gateway } = await rawRig(async (response) => {
    for (; written < upstream.chunks; written++) {
      const content = Array.from({ length: 8000 }, (_, index) => `${written}.${index}`)
        .join(" ")
        .slice(0, 64_000);
      if (!response.write(sse(delta({ content })))) await once(response, "drain");
    }
    response.end(sse(delta({}, "stop")));
  });
  const response = await send(gateway, {}, JSON.stringify({ ...ASK, tools: undefined, stream: true }));
  for (let before; written !== before; await sleep(300)) before = written;
  expect(written).toBeLessThan(upstream.chunks);
  upstream.chunks = written + 2;
  expect(Buffer.concat(await response.toArray()).toString()).toMatch(/\[DONE\]\n\n$/);
});
