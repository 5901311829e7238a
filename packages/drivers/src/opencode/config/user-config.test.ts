import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { UserConfigReader } from "./user-config.ts";

function read(files: Record<string, string>, env = {}) {
  const home = mkdtempSync(join(tmpdir(), "aos-test-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const folder = join(home, ".config/opencode");
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const { config } = new UserConfigReader().read({ HOME: home, ...env }, "/project").layers.global;
  return JSON.parse(JSON.stringify(config).replaceAll(home, "HOME"));
}

it("merges the global files in OpenCode's order", () => {
  const files = {
    "opencode.jsonc": '\uFEFF{ "a": { "b": 3 }, // last\r\n "list": [3], }',
    "opencode.json": '{ "a": { "b": 2, "c": 2 }, "list": [2] }',
    "config.json": '{ "a": { "c": 1, "d": 1 } }',
  };
  expect(read(files)).toEqual({ a: { b: 3, c: 2, d: 1 }, list: [3] });
});

it("makes paths absolute, since the copy lies elsewhere", () => {
  const config = { prompt: "{file:a.md} {file:~/b.md}", plugin: ["../c.js", ["./d.js", {}], "a-package"] };
  expect(read({ "opencode.json": JSON.stringify(config) })).toEqual({
    prompt: "{file:HOME/.config/opencode/a.md} {file:HOME/b.md}",
    plugin: ["HOME/.config/c.js", ["HOME/.config/opencode/d.js", {}], "a-package"],
  });
});

it("fills in only the references that stand outside a string", () => {
  const text = '{ "steps": {env:STEPS}, /* {file:gone} */ "url": "http://{env:STEPS}", "mcp": {file:mcp.json} }';
  expect(read({ "opencode.json": text, "mcp.json": "{}" }, { STEPS: "7" })).toEqual({
    steps: 7,
    url: "http://{env:STEPS}",
    mcp: {},
  });
});

it("refuses a file that has never parsed", () => {
  expect(() => read({ "opencode.json": "{" })).toThrow(/opencode\.json:1:2/);
});
