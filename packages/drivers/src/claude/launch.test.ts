import { expect, test } from "vitest";
import { windowToTell } from "./launch.ts";

test.each([
  [131_072, 16_384, 131_072],
  [65_536, 8192, 65_536],
  // Less Claude Code's own reserve, three quarters of these are left.
  [32_768, 8192, 24_576 + 8192 + 13_000],
  [8192, 8192, 6144 + 2048 + 13_000],
])("a window of %i with replies of up to %i is told as %i", (contextWindow, maxTokens, told) => {
  expect(windowToTell({ contextWindow, maxTokens })).toBe(told);
});
