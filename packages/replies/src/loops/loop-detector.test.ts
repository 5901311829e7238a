import { expect, test } from "vitest";
import { LoopDetector } from "./loop-detector.ts";

const call = (letter) => ({ name: "bash", input: { command: letter } });

/** A step is a letter for the call, then its result. */
function after(steps) {
  const detector = new LoopDetector();
  for (const step of steps.split(" ")) detector.record(call(step[0]), step.slice(1));
  return detector;
}

test.each([
  ["one call", "a a a", "a"],
  ["an alternation", "x a b a b a b", "a"],
  ["a longer cycle", "a b a c a b a c a b a c", "a"],
  ["batches that finish in any order", "a b c c a b b c a", "c"],
  ["a cycle late in a long turn", `${Array.from({ length: 500 }, (_, n) => `p${n}`).join(" ")} a a a`, "a"],
])("%s is a loop", (_name, steps, next) => expect(after(steps).wouldRepeat(call(next))).toBe(true));

test.each([
  ["two rounds", "a b a b", "a"],
  ["leaving the cycle", "a a a", "b"],
  ["a cycle that was left", "a a a b", "a"],
  ["the same test after each new edit", "e t f t g t h", "t"],
  ["polling with changing results", "p1 p2 p3 p4", "p"],
])("%s is no loop", (_name, steps, next) => expect(after(steps).wouldRepeat(call(next))).toBe(false));

test("the order of keys does not matter", () => {
  const detector = new LoopDetector();
  for (let round = 0; round < 3; round++) detector.record({ name: "t", input: { a: 1, b: { c: 1, d: 2 } } }, "");
  expect(detector.wouldRepeat({ name: "t", input: { b: { d: 2, c: 1 }, a: 1 } })).toBe(true);
});
