import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import { Secrets } from "../secrets/secrets.ts";
import { openDatabase } from "../store/database.ts";
import { Store } from "../store/store.ts";
import { Journal } from "./journal.ts";

const KEY = "sk-sk-0123456789";
const folder = mkdtempSync(join(tmpdir(), "aos-journal-"));
const database = openDatabase(join(folder, "aos.db"));
const store = new Store(database);
let sessions = 0;
afterAll(() => rmSync(folder, { recursive: true }));

function newJournal() {
  const record = { sessionId: `s${sessions++}`, title: "", project: "/p", role: "coder", underWay: null, updatedAt: 0 };
  const listener = { appended() {}, recordChanged() {}, saveFailed: vi.fn() };
  store.save(record, []);
  return { journal: new Journal(record, store, new Secrets(() => [KEY]), listener), listener, record };
}

test("streamed text arrives whole and without its keys, however it is split and timed", async () => {
  vi.useFakeTimers();
  const text = fc.array(fc.constantFrom(KEY, "sk-", "s", " and "), { maxLength: 8 }).map((parts) => parts.join(""));
  await fc.assert(
    fc.property(
      text,
      fc.array(fc.tuple(fc.integer({ min: 1, max: 7 }), fc.boolean()), { minLength: 1 }),
      (whole, cuts) => {
        const { journal } = newJournal();
        for (let at = 0, cut = 0; at < whole.length; cut++) {
          const [length, pauses] = cuts[cut % cuts.length];
          journal.append({ type: "text", text: whole.slice(at, (at += length)) });
          if (pauses) vi.runAllTimers();
        }
        journal.append({ type: "compacted" });
        expect([...journal.all()].map((event) => event.text ?? "").join("")).toBe(whole.replaceAll(KEY, "[hidden]"));
      },
    ),
    { seed: 2 },
  );
  vi.useRealTimers();
});

test("what a full disk refuses still reaches readers, and is stored once there is room", () => {
  const { journal, listener, record } = newJournal();
  journal.append({ type: "notice", text: "stored" });
  database.exec("PRAGMA max_page_count = 1");
  journal.append({ type: "notice", text: "x".repeat(1_000_000) });
  journal.append({ type: "notice", text: "last" });
  expect(listener.saveFailed.mock.calls[0][0].message).toContain("full");
  expect([...journal.all()].map(({ seq }) => seq)).toEqual([1, 2, 3]);

  database.exec("PRAGMA max_page_count = 1000000");
  journal.retrySave();
  expect([journal.isSaved, store.lastSeq(record.sessionId)]).toEqual([true, 3]);
});
