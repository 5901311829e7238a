import { BUILT_IN_AGENTS } from "@aos/drivers/agents";
import { Settings } from "@aos/protocol";
import { expect, test, vi } from "vitest";
import { hasGuardedName } from "../approvals/guarded-files.ts";
import { Agents } from "./agents.ts";

const agents = (): Agents => new Agents(() => Settings.parse({}), vi.fn());

test("an unknown agent is refused with the names of those that there are", async () => {
  await expect(agents().driver("nope")).rejects.toThrow(/There is no agent nope\. The agents are pi, opencode/);
});

test("a mode or a role that cannot be enforced is refused with the profile's reason", () => {
  const loose = {
    ...BUILT_IN_AGENTS[0],
    title: "Loose",
    cannotEnforce: { ask: "It never asks.", analyst: "It writes." },
  };
  const some = agents();
  vi.spyOn(some, "profiles", "get").mockReturnValue([loose]);
  expect(() => some.refuseUnenforceable("pi", { mode: "ask" })).toThrow(
    "Loose cannot run in the mode ask. It never asks.",
  );
  expect(() => some.refuseUnenforceable("pi", { role: "analyst" })).toThrow("Loose cannot be an analyst. It writes.");
  expect(() => some.refuseUnenforceable("pi", { mode: "full", role: "coder" })).not.toThrow();
});

test.each(BUILT_IN_AGENTS)("whatever $title loads from a project is guarded from edits", ({ files }) => {
  const loaded = [...files.needTrust, ...files.projectConfigs];
  expect(loaded).not.toEqual([]);
  expect(loaded.filter((path) => !hasGuardedName(`packages/a/${path}`))).toEqual([]);
});
