import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { inspectTrust, setTrust } from "./trust.ts";

test("the nearest decision holds, and none reaches into another repository", () => {
  const root = mkdtempSync(join(tmpdir(), "aos-trust-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const folder of [".git", "inner/.git"]) mkdirSync(join(root, folder), { recursive: true });
  const facts = new Map();
  const store = { recall: (name) => facts.get(name), remember: (name, value) => facts.set(name, value) };
  setTrust(store, root, true);
  setTrust(store, join(root, "vendor"), false);
  const trustOf = (folder) => inspectTrust(store, join(root, folder)).trusted;
  expect(["src", "vendor/lib", "inner"].map(trustOf)).toEqual([true, false, null]);
});
