import { expect, test } from "vitest";
import { compact, duration } from "./format.ts";

test.each([
  [999, "999"],
  [1000, "1k"],
  [12_340, "12.3k"],
  [999_999, "1M"],
  [2_500_000_000, "2.5G"],
])("%d is %s", (amount, text) => {
  expect(compact(amount)).toBe(text);
});

test.each([
  [-5, "0.0 s"],
  [420, "0.4 s"],
  [9960, "10 s"],
  [185_000, "3 min"],
  [18_000_000, "5 h"],
  [259_200_000, "3 days"],
])("%d ms is %s", (ms, text) => {
  expect(duration(ms)).toBe(text);
});
