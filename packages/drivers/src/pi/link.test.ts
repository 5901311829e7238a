import { expect, test, vi } from "vitest";
import { Link, Router } from "./link.ts";

test("a call that is approved after its run was aborted is refused, and its step is closed", async () => {
  const link = new Link({}, {});
  const approval = Promise.withResolvers();
  const host = { beforeTool: () => approval.promise, afterTool: vi.fn() };
  link.current = { host, aborted: false };
  const verdict = link.methods["pi.beforeTool"]({ callId: "1" });
  link.current.aborted = true;
  approval.resolve({ kind: "run" });
  expect(await verdict).toMatchObject({ kind: "refused" });
  expect(host.afterTool.mock.calls).toMatchObject([["1", { ok: false }]]);
});

test("a link's id is good for one connection", () => {
  const [router, link] = [new Router(), new Link("the setup", {})];
  router.expect(link, new Promise(() => {}));
  const hello = () => router.serve("pi.hello", { id: link.id }, {});
  expect(hello()).toBe("the setup");
  expect(hello).toThrow("not started by the worker");
});
