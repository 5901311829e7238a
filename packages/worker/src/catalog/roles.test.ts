import { lstatSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseSettings, Settings } from "@aos/protocol";
import { expect, onTestFinished, test } from "vitest";
import { writeRoles } from "./roles.ts";

function settingsFile(text) {
  const folder = mkdtempSync(join(tmpdir(), "aos-roles-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "settings.json");
  if (text !== undefined) writeFileSync(path, text);
  return path;
}

const FILES = [
  undefined,
  "",
  "// one",
  "{ // one\n}",
  '\uFEFF{\r\n\t// one\r\n\t"recovery": { "nudges": 1 }, // two\r\n}\r\n',
  '{"Roles": {/* one */ "Coder": "a/b" /* two */, "analyst": "c/d"}}',
  '{\n  "roles": {\n    "analyst": "c/d", // one\n    // two\n    "coder": "a/b" // three\n  }\n}\n',
  '{\n  "roles": { // one\n    "coder": "a/b",\n  },\n}\n',
];

test.each(FILES.flatMap((text) => ["x/y", null].map((coder) => [coder, text])))("coder %s in %j", (coder, text) => {
  const path = settingsFile(text);
  const before = parseSettings(Settings, Buffer.from(text ?? ""), path);
  writeRoles(path, { coder, analyst: undefined });
  expect(parseSettings(Settings, readFileSync(path), path)).toEqual({
    ...before,
    roles: { ...before.roles, coder: coder ?? undefined },
  });
  const after = readFileSync(path, "utf8");
  for (const kept of text?.match(/one|two|three|\uFEFF|\t/g) ?? []) expect(after).toContain(kept);
  if (text?.includes("\r")) expect(after).not.toMatch(/[^\r]\n/);
});

test("a broken file is refused and left alone", () => {
  const path = settingsFile('{"roles": ');
  expect(() => writeRoles(path, { coder: "x/y" })).toThrow("settings.json:1:11");
  expect(readFileSync(path, "utf8")).toBe('{"roles": ');
});

test("a symlink stays one", () => {
  const target = settingsFile("{}");
  const link = settingsFile();
  symlinkSync(target, link);
  writeRoles(link, { coder: "x/y" });
  expect([lstatSync(link).isSymbolicLink(), readFileSync(target, "utf8")]).toEqual([
    true,
    expect.stringContaining("x/y"),
  ]);
});
