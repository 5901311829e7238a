import { expect, test } from "vitest";
import { parseSettings, Settings, stallMs } from "./settings.ts";

const parse = (text) => parseSettings(Settings, Buffer.from(text), "settings.json");

test("an empty file gives the Contract's defaults", () => {
  const settings = parse("");
  expect(settings).toMatchObject({
    retry: { delaysMs: [2000, 4000, 8000] },
    recovery: { nudges: 2 },
    timeouts: { firstResponseMs: 1_200_000, silenceMs: 300_000 },
  });
  expect(stallMs(settings)).toBe(1_320_000);
});

test.each([
  '\uFEFF{"retry":{"delaysMs":[1]}}',
  '{\r\n  // Fast.\r\n  "retry": { /* once */ "delaysMs": [1,], },\r\n}\r\n',
  '{"RETRY":{"delaysms":[1]}}',
])("%j reads like a clean file", (text) => {
  expect(parse(text)).toEqual(parse('{"retry":{"delaysMs":[1]}}'));
});

test.each([
  ['{\n  "retry" {}\n}', "settings.json:2:11 does not parse: colon expected."],
  ['{"retry":{"delayMs":[1]}}', 'there is no setting "retry.delayMs"'],
  ['{"recovery":{"nudges":"two"}}', "recovery.nudges is not valid"],
  ['{"timeouts":{"stallMs":9999999999}}', "timeouts.stallMs is not valid"],
  ['{"retry":{},"Retry":{}}', "set twice"],
  ['{"sandbox.allowHosts":[]}', "Each dot stands for a nested object"],
  ['{"mcpServers":{"a":{"comand":"x"}}}', "mcpServers.a is not valid (write an MCP server as {command"],
  ["[]", "the file is not valid"],
])("%j is refused with its cause", (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test("null stands for no queue", () => {
  expect(parse('{"queue":{"url":null}}').queue.url).toBeNull();
});

test("an MCP server may be copied from another program, with its type", () => {
  const servers = { a: { type: "stdio", command: "a" }, b: { type: "http", url: "http://b" } };
  expect(parse(JSON.stringify({ mcpServers: servers })).mcpServers).toMatchObject(servers);
});
