import * as fc from "fast-check";
import { expect, test } from "vitest";
import { KEY, rig } from "../../test/rig.ts";
import { KeyMask } from "./key-mask.ts";

test("however the text is split, the key is hidden and the rest stays", async () => {
  const pieces = fc.array(fc.constantFrom(KEY, KEY.slice(0, 7), "s", "sk-", " yes"));
  const property = fc.property(pieces, fc.integer({ min: 1, max: 30 }), (parts, size) => {
    const mask = new KeyMask(KEY);
    const text = parts.join("");
    const deltas = text.match(new RegExp(`.{1,${size}}`, "g")) ?? [];
    expect(deltas.map((delta) => mask.write(delta)).join("") + mask.finish()).toBe(text.replaceAll(KEY, "[hidden]"));
  });
  await fc.assert(property, { seed: 2 });
});

test("a reply that echoes the key reaches the client without it", async () => {
  const { chat } = await rig([{ text: `The key ${KEY} has no access` }]);
  expect((await chat()).text).toBe("The key [hidden] has no access");
});
