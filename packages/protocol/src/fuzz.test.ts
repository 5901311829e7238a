import { Duplex, PassThrough } from "node:stream";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { corruptions, floodsOf, forAll, textOf, unlessRefused } from "../../../test/support/fuzz.ts";
import { fillInUnquoted } from "./agents/index.ts";
import { openPeer, operations, parseInput, parseSettings, Settings, untilClosed } from "./index.ts";

const JSONC = [
  "{",
  "}",
  "[",
  "]",
  ":",
  ",",
  '"',
  '\\"',
  '"retry"',
  '"__proto__"',
  "//",
  "/* ",
  "*/",
  "\n",
  "1",
  "\uFEFF",
];
const settingsIn = (text) => unlessRefused(() => parseSettings(Settings, Buffer.from(text), "settings.json"));

test("a settings file is refused by its name, or every value in it is kept", async () => {
  const mcpServers = { a: { command: "a", args: ["b"] }, b: { url: "http://b" } };
  const sample = { ...Settings.parse({}), mode: "ask", commands: { allow: ["ls"] }, mcpServers };
  const outcomes = new Set();
  await forAll(corruptions(sample), (given) => {
    const text = JSON.stringify(given);
    const read = () => parseSettings(Settings, Buffer.from(text), "settings.json");
    const settings = unlessRefused(read);
    if (settings) expect(settings).toMatchObject(JSON.parse(text) ?? {});
    else expect(read).toThrow(/^settings\.json: /);
    outcomes.add(settings ? "kept" : "refused");
  });
  expect(outcomes.size).toBe(2);
});

test("comments and white space between its tokens never change what a settings file says", () => {
  const tokens = ["{", '"commands"', ":", "{", '"allow"', ":", "[", '"a // b"', ",", '"/* c"', ",", "]", "}", ",", "}"];
  const gap = fc.constantFrom("", " ", "\r\n\t", '/* "mode": "full", */', ' // "mode": "full", }\n');
  return forAll(fc.array(gap, { minLength: tokens.length, maxLength: tokens.length }), (gaps) => {
    const text = tokens.map((token, index) => token + gaps[index]).join("");
    expect(settingsIn(text)).toMatchObject({ mode: "edits", commands: { allow: ["a // b", "/* c"] } });
  });
});

test("a settings file made of JSON's tokens at random is refused, or changes no default", () =>
  forAll(textOf(...JSONC), (text) => expect([undefined, settingsIn("{}")]).toContainEqual(settingsIn(text))));

test("a settings file that is nested without end is refused", () => {
  for (const token of ["[", '{"a":']) expect(settingsIn(token.repeat(100_000))).toBeUndefined();
});

test("only references are filled in, and in linear time", async () => {
  await forAll(textOf(...JSONC, "{env:", "{file:", "A"), (text) => expect(fillInUnquoted(text, String)).toBe(text));
  for (const text of floodsOf('\\"', "/* ", "{env:", "{file:"))
    expect(fillInUnquoted(text, () => "") === text).toBe(true);
});

test("a destination that is accepted is one word, no option of ssh's, and holds no password", async () => {
  const accepted = (destination) =>
    unlessRefused(() => parseInput(operations["machines.add"].input, { name: "gpu", destination }))?.destination ?? "";
  const tokens = ["ada", "@", ":", "ssh://", "/", "-o", " ", "[", "]", "%", "$(", ";", "'", "\n"];
  await forAll(textOf(...tokens), (text) => expect(accepted(text)).not.toMatch(/^-|[\s$;']|:\w*@/), 3000);
  for (const text of floodsOf(...tokens)) expect(accepted(text)).toBe("");
});

test("no line on the socket does more than end its own connection", async () => {
  const messages = [
    { jsonrpc: "2.0", id: 1, method: "a", params: {} },
    { jsonrpc: "2.0", id: 1, error: { code: 2, message: "No.", data: { kind: "invalid" } } },
  ];
  await forAll(
    corruptions(messages),
    async (sent) => {
      const readable = new PassThrough();
      const stream = Duplex.from({ readable, writable: new PassThrough().resume() });
      const peer = openPeer(stream, () => ({}));
      const asked = peer.request("a").catch(() => {});
      readable.write(
        `${[sent]
          .flat()
          .map((message) => JSON.stringify(message))
          .join("\n")}\n{\n`,
      );
      await Promise.all([asked, untilClosed(peer)]);
      expect(peer.closed.reason.name).toBe("ConnectionLost");
    },
    200,
  );
});
