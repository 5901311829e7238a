import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { searchWords } from "@aos/protocol";
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { openDatabase } from "./database.ts";
import { Store } from "./store.ts";

const folder = mkdtempSync(join(tmpdir(), "aos-search-"));
const store = new Store(openDatabase(join(folder, "aos.db")));
afterAll(() => rmSync(folder, { recursive: true }));

let clock = 0;
function save(sessionId, fields, ...bodies) {
  const record = { sessionId, title: "", project: "/code/shop", role: "coder", updatedAt: clock++, ...fields };
  store.save(
    record,
    bodies.map((body) => ({ ...body, sessionId, seq: clock++ })),
  );
}
const found = (text, project, limit = 9) =>
  store.search(searchWords(text), project, limit).map(({ sessionId }) => sessionId);
const prompt = (prompt) => ({ type: "turn.started", prompt });

save("a1b2", { title: "Old name" }, prompt("Fix the rounding"), { type: "text", text: "reply" });
save("a1b2", { title: "Café totals" }, prompt("Now 100% of src/cart.ts"), {
  type: "message",
  from: "user",
  text: "tabs",
});
save("c3d4", { project: "/code/blog" }, prompt("FIX 购物车总价"), { type: "message.queued", text: "later" });
save(
  "c3d4",
  { project: "/code/blog" },
  { type: "message", from: "aos", text: "nudge" },
  { ...prompt("member"), parentCallId: "c" },
);
save("e5f6", { role: "member", title: "Fix" }, prompt("Fix"));

test.each([
  ["fix", ["c3d4", "a1b2"]],
  ["cart.ts  ROUND cafe", ["a1b2"]],
  ["tabs a1", ["a1b2"]],
  ["later blog 总价", ["c3d4"]],
  ["%", ["a1b2"]],
  ...["fix nothing", "old", "reply", "nudge", "member", "b2", "code", "_", '"fix" OR *'].map((text) => [text, []]),
])("%j finds %j", (text, sessionIds) => {
  expect(found(text)).toEqual(sessionIds);
});

test("a search keeps to its project and its limit", () => {
  expect([found("fix", "/code/shop"), found("fix", undefined, 1)]).toEqual([["a1b2"], ["c3d4"]]);
});

test("any prompt is found by its words in reverse, until its session is removed", async () => {
  const isFound = fc.property(fc.array(fc.string({ unit: "binary" })), (words) => {
    save("ffff", {}, prompt(words.join(" ")));
    expect(found(words.toReversed().join("\n"))).toContain("ffff");
    store.remove("ffff");
    expect(found(words.join(" "))).not.toContain("ffff");
  });
  await fc.assert(isFound, { seed: 1 });
});
