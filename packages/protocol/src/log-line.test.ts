import * as fc from "fast-check";
import { expect, test } from "vitest";
import { floodsOf, forAll, textOf } from "../../../test/support/fuzz.ts";
import { formatLogLine, parseLogLine } from "./log-line.ts";

const TIME = "2027-01-02T09:00:00.000Z";
const TOKENS = [' {"', "}", " {}", '"', "\\", "\n", "\x1b[2J", "\u2028", "\u202E", " [chat] "];
const entries = fc.record({
  message: fc.constantFrom("turn ended early", "notify.command failed"),
  fields: fc.dictionary(fc.constantFrom("reason", "tail", "error"), textOf(...TOKENS), { noNullPrototype: true }),
});

test("an entry is one printable line, and is read back as it was written", () =>
  forAll(entries, ({ message, fields }) => {
    const line = formatLogLine(TIME, message, fields);
    expect(line).not.toMatch(/[\p{Cc}\u2028\u202E]/u);
    expect(parseLogLine(line)).toEqual({ time: TIME, name: "chat", message, ...fields });
  }));

test("a line that was cut short loses none of its text, and gains no field", () =>
  forAll(fc.tuple(entries, fc.nat()), ([{ message, fields }, cut]) => {
    const whole = formatLogLine(TIME, message, fields);
    const line = whole.slice(0, cut % whole.length);
    const { time, name, message: rest, ...others } = parseLogLine(line);
    expect(time ? `${time} [${name}] ${rest}` : rest).toBe(line);
    expect(others).toEqual({});
  }));

test("a line of any length is read in linear time", () => {
  for (const text of floodsOf(...TOKENS)) expect(parseLogLine(`${TIME} [chat] ${text}`).message === text).toBe(true);
});
