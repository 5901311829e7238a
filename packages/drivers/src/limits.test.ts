import { assert, integer, property } from "fast-check";
import { expect, test } from "vitest";
import { fitLimits } from "./limits.ts";

test.each([
  [4096, 16_384, { output: 1024, reserve: 1024, keepRecent: 1024 }],
  [16_384, 500, { output: 500, reserve: 4096, keepRecent: 4096 }],
  [32_768, 32_768, { output: 16_384, reserve: 8192, keepRecent: 8192 }],
  [131_072, 16_384, { output: 16_384, reserve: 16_384, keepRecent: 20_000 }],
])("a window of %i with maxTokens %i", (contextWindow, maxTokens, limits) => {
  expect(fitLimits({ contextWindow, maxTokens })).toEqual(limits);
});

test("what a compaction keeps, with its summary, is too little to start another", () => {
  const fits = property(
    integer({ min: 512, max: 2_000_000 }),
    integer({ min: 1, max: 2_000_000 }),
    (contextWindow, maxTokens) => {
      const { output, reserve, keepRecent } = fitLimits({ contextWindow, maxTokens });
      expect(keepRecent + reserve).toBeLessThan(contextWindow - reserve);
      expect(output).toBeLessThanOrEqual(maxTokens);
      expect(output).toBeGreaterThan(0);
    },
  );
  void assert(fits, { seed: 1 });
});
