import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { fingerprint, heldStill } from "./fingerprint.ts";

const taken = (takenAt, files) => ({ takenAt, changedAt: new Map(Object.entries(files)) });

test.each([
  ["nothing changes", { a: 100 }, { a: 100 }, true],
  ["Pi finds an old file elsewhere", { a: 100 }, { a: 100, b: 200 }, true],
  ["a file goes", { a: 100 }, {}, false],
  ["a file comes", {}, { a: 1005 }, false],
  ["a file comes, with the time of the clock's last tick", {}, { a: 997 }, false],
  ["a file may have changed again within one tick", { a: 997 }, { a: 997 }, false],
  ["a file changes where times are whole seconds", { a: 100 }, { a: 500 }, false],
])("while Pi loads, %s", (_name, before, after, isStill) => {
  expect(heldStill(taken(1000, before), taken(1050, after))).toBe(isStill);
});

test("a new link to an old file counts as new", async () => {
  const folder = mkdtempSync(join(tmpdir(), "aos-fingerprint-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "rules.md"), "");
  await sleep(50);
  const before = fingerprint(folder, folder, undefined);
  symlinkSync("rules.md", join(folder, "AGENTS.md"));
  expect(heldStill(before, fingerprint(folder, folder, undefined))).toBe(false);
});
