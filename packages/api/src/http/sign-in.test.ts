import { expect, onTestFinished, test, vi } from "vitest";
import { serveFake, TOKEN } from "../../test/fake-worker.ts";

const linkFrom = async (server) => server.url + (await server.api("POST /sign-in")).body.path;
const visit = async (link) => (await fetch(link, { redirect: "manual" })).headers.get("location");

test("a link signs in once", async () => {
  await using server = await serveFake();
  const link = await linkFrom(server);
  expect([await visit(`${link}x`), await visit(link), await visit(link)]).toEqual(["/", `/#token=${TOKEN}`, "/"]);
});

test("a link lapses", async () => {
  await using server = await serveFake();
  const link = await linkFrom(server);
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(Date.now() + 121_000);
  expect(await visit(link)).toBe("/");
});
