import { expect, test } from "vitest";
import { lastDays } from "./days.ts";
import { axisTop, COST, describeAmount, TOKENS } from "./measures.ts";

const total = {
  requests: 2,
  unreportedRequests: 0,
  unpricedRequests: 0,
  inputTokens: 1500,
  outputTokens: 500,
  cost: 1,
};

test.each([
  ["2K", TOKENS, {}],
  ["≥ 2K", TOKENS, { unreportedRequests: 1 }],
  ["Unknown", TOKENS, { unreportedRequests: 2, inputTokens: null, outputTokens: null }],
  ["$0.00042", COST, { cost: 0.000421 }],
  ["$0.00", COST, { cost: 0 }],
  ["≥ $1.00", COST, { unpricedRequests: 1 }],
  ["Unknown", COST, { cost: null, unpricedRequests: 2 }],
  ["Local", COST, { cost: null }],
])("describes an amount as %s", (words, measure, changes) => {
  expect(describeAmount(measure, { ...total, ...changes })).toBe(words);
});

test("the axis ends at a round number that holds the tallest bar", () => {
  expect([0, 1, 1001, 4500, 9100].map(axisTop)).toEqual([0, 1, 2000, 6000, 10_000]);
});

test("days run across the end of a year", () => {
  const keys = lastDays(3, new Date(2027, 0, 2, 0, 5)).map(({ key }) => key);
  expect(keys).toEqual(["2026-12-31", "2027-01-01", "2027-01-02"]);
});
