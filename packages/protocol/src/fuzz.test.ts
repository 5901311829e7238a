import { Duplex, PassThrough } from "node:stream";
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

test("any settings file is read whole or refused", async () => {
  const sample = { ...Settings.parse({}), mcpServers: { a: { command: "a", args: ["b"] }, b: { url: "http://b" } } };
  const check = (text) => expect(Settings.safeParse(settingsIn(text) ?? {}).success).toBe(true);
  await forAll(corruptions(sample), (value) => check(JSON.stringify(value)));
  await forAll(textOf(...JSONC), check);
});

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
