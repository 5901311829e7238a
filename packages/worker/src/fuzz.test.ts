import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseSettings, Settings } from "@aos/protocol";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { floodsOf, forAll, textOf } from "../../../test/support/fuzz.ts";
import { withoutPrivateFiles } from "./approvals/private-files.ts";
import { writeRoles } from "./catalog/roles.ts";
import { stepOf } from "./changes/steps.ts";
import { maskLikelySecrets } from "./secrets/likely-secrets.ts";
import { relevantEnd } from "./tasks/check.ts";

const SECRET = "Zx9Zx9Zx9Zx9Zx9Zx9Zx9";

test("a search shows no match in a .env file, whatever its folder is called and whatever else was found", async () => {
  const tokens = ["a", "/", ":1: ", "-1- ", ":", " ", ".env"];
  const folder = fc.array(fc.constantFrom(...tokens)).map((pieces) => `a${pieces.join("")}`);
  const match = fc.constantFrom(`.env:1: ${SECRET}`, `.env.local-2- ${SECRET}`, `.env:\n  Line 1: ${SECRET}`);
  await forAll(fc.tuple(textOf(...tokens, "\n"), folder, match), ([others, name, found]) => {
    expect(withoutPrivateFiles(`${others}\n${name}/${found}\n${others}`)).not.toContain(SECRET);
  });
  for (const text of floodsOf(":1", "-1", "1", ":1: ", "\n")) expect(withoutPrivateFiles(text) === text).toBe(true);
});

test("what looks like a secret is hidden, whatever text is around it", async () => {
  const tokens = ["eyJ-", "sk-", "Bearer ", "://a:", "@", "key=", "-----BEGIN ", "AIza", ".", " ", '"', "\n"];
  const secrets = [
    `sk-${SECRET}`,
    `Bearer ${SECRET}`,
    `https://ada:${SECRET}@host`,
    `token="${SECRET}"`,
    `eyJ${SECRET}.a.b`,
  ];
  await forAll(fc.tuple(textOf(...tokens), fc.constantFrom(...secrets), textOf(...tokens)), (parts) => {
    expect(maskLikelySecrets(parts.join(" "), {})).not.toContain(SECRET);
  });
  for (const text of floodsOf(...tokens))
    expect(maskLikelySecrets(`${text} sk-${SECRET}`, {}).includes(SECRET)).toBe(false);
});

test("a check's output is cut to its limit, and keeps its end", async () => {
  const check = (output) => {
    const kept = relevantEnd(`${output}\nThe end.`, 40);
    expect([kept.length <= 45, kept.endsWith("The end."), kept.isWellFormed()]).toEqual([true, true, true]);
  };
  await forAll(textOf("FAIL ", "assert", "ok ".repeat(9), "🙂", "\n"), check);
  floodsOf("assert", " ", "\n").forEach(check);
});

test("a role is set or cleared in settings of any layout, and the comments around it stay", async () => {
  const folder = mkdtempSync(join(tmpdir(), "aos-roles-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "settings.json");
  const tokens = ["{", '"Roles"', ":", "{", '"coder": "a/b"', ",", '"analyst":\n"c/d"', "}", ",", "}"];
  const gap = fc.constantFrom("", " ", "\r\n\t", "\n", "/* kept, */", " // kept }\n");
  const layout = fc.tuple(...tokens.map(() => gap)).map((gaps) => gaps.map((each, at) => each + tokens[at]).join(""));
  const role = fc.constantFrom("e/f", null, undefined);
  await forAll(
    fc.tuple(layout, role, role),
    ([text, coder, analyst]) => {
      writeFileSync(path, text);
      writeRoles(path, { coder, analyst });
      const written = readFileSync(path);
      const after = (given, before) => (given === null ? undefined : (given ?? before));
      expect(parseSettings(Settings, written, path).roles).toEqual({
        coder: after(coder, "a/b"),
        analyst: after(analyst, "c/d"),
      });
      expect(String(written).split("kept")).toHaveLength(text.split("kept").length);
    },
    200,
  );
});

test("a command that is taken to only read writes no file when bash runs it", async () => {
  const folder = mkdtempSync(join(tmpdir(), "aos-reads-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const tokens = ["echo ", "save", "a", "1", "2", " ", ";", "\n", "&&", "|", ">", ">&", "<", "'", '"', "$(", ")", "`"];
  const samples = await fc.sample(fc.array(fc.constantFrom(...tokens), { maxLength: 6 }), { seed: 1, numRuns: 3000 });
  const commands = [...new Set(samples.map((pieces) => `echo ${pieces.join("")}`))];
  const readers = commands.filter((command) => !stepOf({ kind: "shell", command }));
  expect(readers.length).toBeGreaterThan(200);
  const script = 'save() { : > saved; }; for line; do (eval "$line"); done; :';
  execFileSync("/bin/bash", ["-c", script, "bash", ...readers], {
    cwd: folder,
    env: { PATH: folder },
    stdio: "ignore",
  });
  expect(readdirSync(folder)).toEqual([]);
});
