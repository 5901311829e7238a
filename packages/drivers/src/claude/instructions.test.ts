import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { projectInstructions } from "./instructions.ts";

test("instructions that a project has under both names are given once", () => {
  const project = mkdtempSync(join(tmpdir(), "aos-instructions-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  mkdirSync(join(project, ".git"));
  writeFileSync(join(project, "AGENTS.md"), "Use tabs.");
  symlinkSync("AGENTS.md", join(project, "CLAUDE.md"));
  expect(projectInstructions(project)).toEqual([expect.stringContaining("Use tabs.")]);
});
