import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { LiveSettings } from "./settings.ts";

test("a project sets roles and a set-up, and nothing else, and they outlast a half-saved file", () => {
  const project = mkdtempSync(join(tmpdir(), "aos-settings-"));
  const settings = new LiveSettings(join(project, "user.json"), () => {});
  onTestFinished(() => settings.close().then(() => rmSync(project, { recursive: true })));
  mkdirSync(join(project, ".agent-os"));
  const save = (text) => {
    writeFileSync(join(project, ".agent-os/settings.json"), text);
    return settings.ofProject(project);
  };
  const roles = { coder: "a/b" };
  expect(() => save("{,")).toThrow("does not parse");
  expect(save(JSON.stringify({ roles, worktree: { setup: "make" }, mode: "full" }))).toEqual({
    roles,
    worktree: { setup: "make" },
    notices: [expect.stringContaining("cannot set mode")],
  });
  expect(save(JSON.stringify({ roles }))).toMatchObject({ roles, notices: [] });
  expect(save('{"roles":')).toMatchObject({ roles, notices: [expect.stringContaining("last good version")] });
});
