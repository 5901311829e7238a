import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "@aos/protocol";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { playing, serveFake } from "../../test/fake-worker.ts";

const PATH = "/api/sessions/s1/events";
const TEXTS = ["one", "two\n\nid: 99\ndata: {}\r\u2028", "three"];
const turn = playing(TEXTS.map((text) => ({ type: "text", text })));

const eventsOf = (response) =>
  response.body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());

test.each([
  ["", {}, 0],
  ["?after=1", {}, 1],
  ["?after=1", { "last-event-id": "2" }, 2],
])("the stream resumes where %s %o says", async (query, headers, after) => {
  await using server = await serveFake(turn);
  const seen = [];
  for await (const { id, data } of eventsOf(await server.request(PATH + query, { headers }))) {
    seen.push([id, JSON.parse(data).text]);
    if (id === "3") break;
  }
  expect(seen).toEqual(TEXTS.map((text, index) => [String(index + 1), text]).slice(after));
});

test("a bad id and an unknown session are refused before the stream opens", async () => {
  await using server = await serveFake({ "sessions.get": () => Promise.reject(new Refusal("None.", "not_found")) });
  expect((await server.api("GET /sessions/s1/events?after=-1")).body.error.field).toBe("after");
  expect((await server.api("GET /sessions/s1/events")).status).toBe(404);
});

test("the stream ends with an error event when its session is removed", async () => {
  await using server = await serveFake({
    ...turn,
    "sessions.events": () => Promise.reject(new Refusal("Gone.", "not_found")),
  });
  const [event, ...more] = await Array.fromAsync(eventsOf(await server.request(PATH)));
  expect([event.event, JSON.parse(event.data).error.kind, more]).toEqual(["error", "not_found", []]);
});

test("a quiet stream is pinged, until its reader leaves", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  await using server = await serveFake(playing([]));
  const reader = (await server.request(PATH)).body.pipeThrough(new TextDecoderStream()).getReader();
  await reader.read();
  vi.advanceTimersByTime(15_000);
  expect((await reader.read()).value).toBe(": ping\n\n");
  await reader.cancel();
  await expect.poll(() => vi.getTimerCount(), { timeout: 10_000 }).toBe(0);
});

test("an endless history is read no faster than the reader takes it, and no longer", async () => {
  const text = "x".repeat(2 ** 20);
  await using server = await serveFake({
    ...turn,
    "sessions.events": ({ after }) => sleep(0, { events: [{ type: "text", text, seq: after + 1 }] }),
  });
  const settled = async () => {
    const before = server.calls.length;
    await sleep(100);
    return server.calls.length === before;
  };
  const response = await server.request(PATH);
  await expect.poll(settled, { timeout: 10_000 }).toBe(true);
  expect(server.calls.length).toBeLessThan(50);
  await response.body.cancel();
  await expect.poll(settled, { timeout: 10_000 }).toBe(true);
});
