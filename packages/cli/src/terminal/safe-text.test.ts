// oxlint-disable no-control-regex -- the tests look for control characters
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { floodsOf } from "../../../../test/support/fuzz.ts";
import { withVisibleControls, jsonLine, oneLine, plain, PlainStream, visible, visibleLine } from "./safe-text.ts";

const ACTS_ON_A_TERMINAL = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/u;
const SEEDED = { seed: 11, numRuns: 500 };
const piece = fc.constantFrom(
  ..."\x1b\x9b\x9d\x07\b\r\n\t\0\u202e\u2066[];2Jm\\a é".split(""),
  "\x1b[31m",
  "\x1b]0;",
  "🙂",
);
const hostile = fc.array(piece).map((pieces) => pieces.join(""));

describe("plain", () => {
  test.each([
    ["a colour", "\x1b[31mred\x1b[0m", "red"],
    ["a cleared screen", "a\x1b[2Jb\x9b2Jc", "abc"],
    ["a window title", "a\x1b]0;my title\x07b", "ab"],
    ["a write to the clipboard", "a\x1b]52;c;aGk=\x1b\\b", "ab"],
    ["a line that overwrites itself", "rm -rf /\rls\b\b", "rm -rf /ls"],
    ["a bidi override", "a\u202etxt.exe", "atxt.exe"],
    ["a sequence that never ends", "a\x1b]0;b\nc", "a]0;b\nc"],
    ["Windows line endings", "a\r\nb", "a\nb"],
  ])("takes out %s", (_, text, expected) => expect(plain(text)).toBe(expected));

  test("keeps tabs, joined emoji and right-to-left writing", () => {
    const text = "\tif 👩‍💻 שלום\u200f\n";
    expect(plain(text)).toBe(text);
  });
});

test("nothing that acts on a terminal survives, whichever way text is shown", async () => {
  await fc.assert(
    fc.property(hostile, (text) => {
      for (const show of [plain, oneLine, visible, visibleLine, jsonLine])
        expect(show(text)).not.toMatch(ACTS_ON_A_TERMINAL);
      expect(withVisibleControls(text).replaceAll("\r\n", "\n")).not.toMatch(ACTS_ON_A_TERMINAL);
    }),
    SEEDED,
  );
});

test("a stream gives the same text wherever it is split", () => {
  const text = "one \x1b[1;31mtwo\x1b[0m \x1b]0;title\x1b\\three\x9b2J";
  for (let cut = 0; cut <= text.length; cut++) {
    const stream = new PlainStream();
    expect(stream.push(text.slice(0, cut)) + stream.push(text.slice(cut)) + stream.flush()).toBe("one two three");
  }
});

test("no way of splitting a stream lets a control character through", async () => {
  await fc.assert(
    fc.property(fc.array(hostile), (pieces) => {
      const stream = new PlainStream();
      expect(pieces.map((each) => stream.push(each)).join("") + stream.flush()).not.toMatch(ACTS_ON_A_TERMINAL);
    }),
    SEEDED,
  );
});

test("what is approved hides nothing", () => {
  expect(visible("ls\r\x1b[2Krm\u200b -rf\u202e")).toBe("ls<U+000D><U+001B>[2Krm<U+200B> -rf<U+202E>");
  expect(visibleLine("a\nb")).toBe("a⏎b");
});

test("a JSON line parses to the same value", async () => {
  await fc.assert(
    fc.property(hostile, (text) => {
      expect(JSON.parse(jsonLine({ text }))).toEqual({ text });
    }),
    SEEDED,
  );
});

test("a patch keeps its CRLF line endings", () => {
  expect(withVisibleControls("+a\r\n+b\rc\r\n")).toBe("+a\r\n+b<U+000D>c\r\n");
});

test("a flood of sequences that never end is shown in linear time", () => {
  for (const text of floodsOf("\x1b[1", "\x1b]a", " ")) {
    expect(ACTS_ON_A_TERMINAL.test(new PlainStream().push(text) + oneLine(text))).toBe(false);
  }
});
