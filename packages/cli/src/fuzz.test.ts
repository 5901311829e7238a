import { InvalidArgumentError } from "commander";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { floodsOf, forAll, textOf, unlessRefused } from "../../../test/support/fuzz.ts";
import { age, pointInTime, seconds, wholeNumber } from "./commands/define.ts";
import { takeCheck } from "./sessions/check-flag.ts";
import { wrap } from "./terminal/style.ts";

const UNITS = { s: 1, m: 60, h: 3600, d: 86_400 };

test("a time is its amount times its unit, in either letter case", () =>
  forAll(fc.tuple(fc.integer({ min: 1, max: 1e6 }), fc.constantFrom(...Object.entries(UNITS))), ([amount, unit]) => {
    const [letter, size] = unit;
    expect([seconds(`${amount}${letter}`), age(`${amount}${letter.toUpperCase()}`)]).toEqual([
      amount * size,
      amount * size,
    ]);
  }));

test.each([
  ["a count", wholeNumber(1), 1],
  ["a time limit", seconds, Number.MIN_VALUE],
  ["an age", age, 0],
  ["a point in time", pointInTime, -Infinity],
])("%s is a finite number in its range, or a usage error", async (_, parse, least) => {
  const check = (text) => {
    let value;
    try {
      value = parse(text);
    } catch (error) {
      if (error instanceof InvalidArgumentError) return;
      throw error;
    }
    expect([Number.isFinite(value), value >= least]).toEqual([true, true]);
  };
  const tokens = ["0", "1", "9".repeat(400), ".", "-", "e", "s", "d", " ", "2027-01-02", "T22:00"];
  await forAll(fc.array(fc.constantFrom(...tokens), { maxLength: 4 }), (pieces) => check(pieces.join("")), 2000);
  floodsOf("1", "1.").forEach(check);
});

test("taking --check out leaves the agent's own arguments as they were", () => {
  const others = fc.array(fc.constantFrom("-p", "--model", "a b", "--checks", "check", ""));
  const flag = fc.constantFrom(["--check", "a = b"], ["--check=a = b"]);
  return forAll(fc.tuple(others, flag, others), ([before, check, after]) => {
    expect(takeCheck([...before, ...check, ...after])).toEqual({ check: "a = b", args: [...before, ...after] });
    const quoted = [...before, "--", ...check, ...after];
    expect(takeCheck(quoted)).toEqual({ args: quoted });
    expect(unlessRefused(() => takeCheck([...before, "--check", "-p", ...after]))).toBeUndefined();
    expect(unlessRefused(() => takeCheck([...check, ...before, ...check]))).toBeUndefined();
  });
});

test("wrapping keeps every word, and leaves no line too long that could be broken", () => {
  const wordsOf = (text) => text.split(/\s+/).filter(Boolean);
  const prose = textOf("word ", "a ", "x".repeat(25), "\n").map((text) => text.replaceAll(/[^\S \n]| (?= )/g, ""));
  return forAll(fc.tuple(prose, fc.integer({ min: 20, max: 40 })), ([text, width]) => {
    const wrapped = wrap(text, width);
    expect(wordsOf(wrapped)).toEqual(wordsOf(text));
    expect(wrapped.split("\n").filter((line) => line.trim().length > width && wordsOf(line).length > 1)).toEqual([]);
  });
});
