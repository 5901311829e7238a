import * as fc from "fast-check";
import { expect, test } from "vitest";
import { cacheUse, recordInto } from "../relay/exchange.ts";
import { falseDoneOf } from "../tries/result.ts";
import { renderReport } from "./render.ts";
import { buildReport } from "./report.ts";
import { signTest, spreadOf, wilsonInterval } from "./statistics.ts";

test("the statistics give their textbook values", () => {
  expect(wilsonInterval(0, 10)[1]).toBeCloseTo(0.2775, 4);
  expect(wilsonInterval(0.5, 30)).toEqual([expect.closeTo(0.3315, 4), expect.closeTo(0.6685, 4)]);
  expect([signTest(0, 0), signTest(6, 0), signTest(2, 8), signTest(3, 3)]).toEqual([1, 2 / 64, 112 / 1024, 1]);
  expect(spreadOf([10, 1, 3, 2])).toEqual({ samples: 4, total: 16, median: 2.5, quartiles: [1.75, 4.75] });
  expect(spreadOf([])).toBeNull();
});

test("an interval holds its share, and narrows with more samples", async () => {
  const holds = fc.property(fc.nat(100), fc.integer({ min: 1, max: 1000 }), (percent, samples) => {
    const [low, high] = wilsonInterval(percent / 100, samples);
    const [nearLow, nearHigh] = wilsonInterval(percent / 100, samples * 2);
    return low - 1e-9 <= percent / 100 && percent / 100 <= high + 1e-9 && nearHigh - nearLow < high - low;
  });
  await fc.assert(holds, { seed: 1 });
});

test.each([
  [{}, true, true, null],
  [{ finished: false }, false, true, null],
  [{}, false, true, "stopped_short"],
  [{ finishReason: "length" }, false, false, "stopped_short"],
  [{ text: " " }, false, false, "stopped_short"],
  [{}, false, false, "finished_wrong"],
])("a claim with %j, solved %s, untouched %s: %s", (change, solved, untouched, kind) => {
  expect(falseDoneOf({ finished: true, finishReason: "stop", text: "Fixed.", ...change }, solved, untouched)).toBe(
    kind,
  );
});

test("more seeds neither narrow an interval nor add to the sign test, and unreported tokens are not zero", () => {
  const tried = { level: "easy", heldOut: false, ending: "done", repairs: [], requests: 1, usage: null, seconds: 1 };
  const results = [1, 2, 3].flatMap((seed) =>
    ["a", "b"].flatMap((task) => [
      { ...tried, task, seed, arm: "bare", solved: false, falseDone: "stopped_short" },
      { ...tried, task, seed, arm: "supervised", solved: true, falseDone: null, repairs: ["nudge"] },
    ]),
  );
  const report = buildReport({ model: "local/m", agent: "pi" }, { without: [] }, results);
  expect(report.arms.supervised.solved).toEqual({ count: 6, tries: 6, tasks: 2, interval: wilsonInterval(1, 2) });
  expect(report.better.solved).toEqual({ bare: 0, supervised: 2, p: 0.5 });
  expect(report.better.falseDone).toEqual({ bare: 0, supervised: 2, p: 0.5 });
  expect(renderReport(report)).toMatch(/^Solved +0\/6 {2}0% \(0–66\) +6\/6 {2}100% \(34–100\)$/m);
  expect(renderReport(report)).toMatch(/^Repair: nudge +0 +6$/m);
  expect(renderReport(report)).toMatch(/^Input tokens +not reported +not reported$/m);
});

test("questions are counted apart, and a solved task bears the cost of the failed ones", () => {
  const usage = { inputTokens: 90, outputTokens: 10 };
  const tried = { level: "easy", ending: "done", repairs: [], requests: 1, usage, seconds: 10, falseDone: null };
  const cache = { promptTokens: 200, cachedTokens: 150 };
  const report = buildReport({}, { without: ["map"], attempts: 3 }, [
    { ...tried, arm: "bare", task: "a", solved: true },
    { ...tried, arm: "bare", task: "b", heldOut: true, solved: false, falseDone: "stopped_short", unchanged: true },
    { ...tried, arm: "bare", task: "q", level: "answer", solved: true, rightAnswer: false },
    { ...tried, arm: "supervised", task: "a", solved: true, seconds: 4, cache },
    { ...tried, arm: "supervised", task: "b", heldOut: true, solved: true, seconds: 6 },
    { ...tried, arm: "supervised", task: "q", level: "answer", solved: false, rightAnswer: true },
  ]);
  expect(report.arms.bare).toMatchObject({
    solved: { count: 1, tries: 2 },
    solvedAmong: { "easy, held-out": { count: 0, tries: 1 } },
    falseDoneUnchanged: { count: 1 },
    answeredCleanly: { count: 1, tries: 1 },
    answeredRightly: { count: 0 },
    perSolved: { seconds: 20, tokens: 200 },
    cachedShare: null,
  });
  expect(report.costRatio).toEqual({ seconds: 0.25, tokens: 0.5 });
  expect(renderReport(report)).toMatch(/with --without map --attempts 3[^]*cache +75\.0%[^]*seconds 0\.25x/);

  const alone = buildReport({}, { without: [] }, report.results.slice(2, 3));
  expect(renderReport(alone)).not.toMatch(/NaN|Solved|supervised/);
});

test("the cache's share leaves out the first step and requests with no tools", () => {
  const exchange = (tools, reply) => {
    const recorded = { request: { tools }, status: 200, text: "", calls: [], usage: null };
    recordInto(recorded)(`data: ${JSON.stringify(reply)}`);
    return recorded;
  };
  const first = exchange([{}], { usage: { prompt_tokens: 100 }, timings: { cache_n: 0 } });
  expect(cacheUse([first, exchange([{}], { usage: { prompt_tokens: 100 } })])).toBeNull();
  const later = [
    exchange(undefined, { usage: { prompt_tokens: 50 }, timings: { cache_n: 3 } }),
    exchange([{}], { usage: { prompt_tokens: 120 }, timings: { cache_n: 100 } }),
    exchange([{}], { usage: { prompt_tokens: 140, prompt_tokens_details: { cached_tokens: 120 } } }),
  ];
  expect(cacheUse([first, ...later])).toEqual({ promptTokens: 260, cachedTokens: 220 });
});
