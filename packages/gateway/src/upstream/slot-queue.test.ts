import { setImmediate as tick } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { httpError, rig } from "../../test/rig.ts";
import { SlotQueue } from "./slot-queue.ts";

const DONE = { text: "That is all." };

test("clients take turns, and one that leaves loses its place", async () => {
  const queue = new SlotQueue();
  const clients = { a: {}, b: {}, c: {} };
  const leaving = new AbortController();
  const served = [];
  expect([queue.take(), queue.take()]).toEqual([true, false]);
  for (const name of ["a1", "a2", "a3", "b1", "c1", "b2"]) {
    const signal = name === "c1" ? leaving.signal : new AbortController().signal;
    queue.wait(clients[name[0]], signal).then(
      () => served.push(name),
      () => {},
    );
  }
  leaving.abort();
  for (let count = 0; count < 5; count++) {
    queue.release();
    await tick();
    expect(served).toHaveLength(count + 1);
  }
  expect(served).toEqual(["a1", "b1", "a2", "b2", "a3"]);
});

test("requests beyond the slots are queued, and are not sent", async () => {
  const gate = Promise.withResolvers();
  const { chat, requests, reported } = await rig(() => gate.promise, { route: { slots: 2 } });
  const replies = Promise.all([chat(), chat(), chat()]);
  await vi.waitFor(() => expect([requests.length, reported("queued").length]).toEqual([2, 1]), 10_000);
  gate.resolve(DONE);
  expect(await replies).toMatchObject([DONE, DONE, DONE]);
});

test("a waiting retry holds no slot", async () => {
  const { chat, reported } = await rig([httpError(500, "Oops"), DONE], {
    route: { slots: 1 },
    settings: { retry: { delaysMs: [600_000] } },
  });
  void chat({}, { maxRetries: 0 });
  await vi.waitFor(() => expect(reported("retrying")).toHaveLength(1), 10_000);
  expect(await chat()).toMatchObject(DONE);
});
