import { mkdirSync, mkdtempDisposableSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { forgetConversations } from "./forget.ts";

test.each([
  ["while the removed session's call ran", 15_000, undefined, false],
  ["just after that call", 20_500, undefined, false],
  ["while both sessions' calls ran", 15_000, { start: 12_000, end: 18_000 }, false],
  ["before that call", 9_000, undefined, true],
  ["long after that call", 30_000, undefined, true],
  ["just after it, while another session's call ran", 20_500, { start: 20_200, end: 20_600 }, true],
  ["just after it, by another session's call that still runs", 20_500, { start: 20_200 }, true],
])("an output that no row names, written %s", async (_when, writtenAt, otherCall, isKept) => {
  using home = mkdtempDisposableSync(join(tmpdir(), "aos-forget-"));
  const outputs = join(home.path, ".local/share/opencode/tool-output");
  mkdirSync(outputs, { recursive: true });
  writeFileSync(join(outputs, "tool_1"), "output");
  utimesSync(join(outputs, "tool_1"), new Date(writtenAt), new Date(writtenAt));
  using database = new DatabaseSync(join(outputs, "../opencode.db"));
  database.exec(`CREATE TABLE session (id, parent_id); CREATE TABLE part (session_id, data);
    CREATE TABLE event_sequence (aggregate_id)`);
  const addCall = database.prepare("INSERT INTO part VALUES (?, ?)");
  addCall.run("removed", JSON.stringify({ state: { time: { start: 10_000, end: 20_000 } } }));
  addCall.run("other", JSON.stringify({ state: { time: otherCall } }));

  await forgetConversations(["removed"], { HOME: home.path });
  expect(readdirSync(outputs)).toEqual(isKept ? ["tool_1"] : []);
});
