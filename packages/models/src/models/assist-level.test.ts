import { expect, test } from "vitest";
import { assistLevelOf } from "./assist-level.ts";

test.each([
  ["granite", 352e6, undefined, "full"],
  ["Qwen/Qwen2.5-1.5B-Instruct", undefined, undefined, "full"],
  ["granite-4.0-350m", undefined, undefined, "full"],
  ["llama3.2:3b", undefined, undefined, "full"],
  ["qwen3-30b-a3b", undefined, undefined, "on_failure"],
  ["qwen2.5-7b-1m", undefined, undefined, "on_failure"],
  ["misnamed-1b", 27e9, undefined, "on_failure"],
  ["gpt-5", undefined, undefined, "on_failure"],
  ["gpt-5", undefined, "always", "full"],
  ["granite", 352e6, "off", "off"],
])("%s with %s weights and the setting %s gets %s", (id, parameters, assist, level) => {
  expect(assistLevelOf({ model: { id, settings: { assist } }, parameters, endpoint: {} })).toBe(level);
});
