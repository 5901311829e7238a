import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fingerprint } from "./fingerprint.ts";

test("a link that leads in a circle does not hide a change beside it", () => {
  const folder = mkdtempSync(join(tmpdir(), "aos-fingerprint-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  symlinkSync("loop", join(folder, "loop"));
  const before = fingerprint(folder, 1);
  writeFileSync(join(folder, "skill.md"), "New.");
  expect(fingerprint(folder, 1)).not.toBe(before);
});
