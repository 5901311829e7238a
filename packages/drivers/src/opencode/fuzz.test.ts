import { resolve } from "node:path";
import { fitOutput, referencesIn } from "@aos/protocol/agents";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { corruptions, floodsOf, forAll, textOf, unlessRefused } from "../../../../test/support/fuzz.ts";
import { UserConfigReader } from "./config/user-config.ts";
import { actionOf } from "./run/actions.ts";

const NOWHERE = resolve(import.meta.dirname, "no-such-home");
const configIn = (text) =>
  unlessRefused(() => new UserConfigReader().read({ HOME: NOWHERE, OPENCODE_CONFIG_CONTENT: text }, NOWHERE))?.layers
    .OPENCODE_CONFIG_CONTENT.config;

test("any config is read or refused, and the files that it names get absolute paths", async () => {
  const sample = { plugin: ["./a", ["./b", {}]], prompt: "{file:a}" };
  const filesIn = (text) => referencesIn(String(configIn(text)?.prompt)).files;
  const check = (text) => expect(filesIn(text).filter((path) => !path.startsWith("/"))).toEqual([]);
  expect(filesIn(JSON.stringify(sample))).toEqual([`${NOWHERE}/a`]);
  await forAll(corruptions(sample).map(JSON.stringify), check);
  await forAll(textOf("{file:", "{env:", "}", "~/", "a", "/"), (prompt) => check(JSON.stringify({ prompt })));
  for (const prompt of floodsOf("{file:", "{env:")) check(JSON.stringify({ prompt }));
});

test("a file's path may begin with a variable", () => {
  expect(configIn('{"a": "{file:{env:HOME}/a}"}')).toEqual({ a: `{file:${NOWHERE}/a}` });
});

test("every file that a patch names is found, whatever stands around its line", async () => {
  const header = fc.constantFrom("Add File", "Delete File", "Update File", "Move to");
  const around = textOf("*** ", "Add File:", "Begin Patch", "@@", "+", "\n", "\r", " ");
  const pathsIn = (patchText) => actionOf("apply_patch", { patchText }, "/project").changes.map(({ path }) => path);
  await forAll(fc.tuple(around, header, around), ([before, kind, after]) => {
    expect(pathsIn(`${before}\n*** ${kind}: ../outside\r\n${after}`)).toContain("/outside");
  });
  for (const text of floodsOf("*** ", "\n*** Add File:a", "\r")) expect(new Set(pathsIn(text)).size).toBeLessThan(3);
});

test("an output that is cut fits its window, and stays well-formed", async () => {
  const inputs = fc.tuple(fc.constantFrom("bash", "read"), textOf("1: ", "\n", "🙂", "a".repeat(99)), fc.nat(50));
  await forAll(inputs, ([tool, output, window]) => {
    const fitted = fitOutput(tool, output, window + 1);
    expect([fitted.length < window + 100, fitted.isWellFormed()]).toEqual([true, true]);
  });
});
