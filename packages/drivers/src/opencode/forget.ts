import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import { type Environment, scrubDatabase } from "@aos/protocol";
import { agentFolders } from "@aos/protocol/agents";
import { openDatabase } from "./database.ts";

const LATE_WRITE_MS = 1000;
const CALL_START = "(data ->> '$.state.time.start')";
const CALL_END = "(data ->> '$.state.time.end')";
const SAVED_OUTPUT = /(?:"outputPath":"|saved to: )[^"\\]{0,1000}?\/tool-output\/(tool_\w+)/g;

/** The sessions that are given as a JSON list, and those of their subagents. */
const FAMILY = `WITH RECURSIVE family(id) AS (
  SELECT value FROM json_each(?) UNION SELECT session.id FROM session JOIN family ON session.parent_id = family.id)`;

/**
 * Deletes the rows that OpenCode's own `session delete` does, and the saved outputs, which that leaves. Starting OpenCode
 * for it would take seconds, and load the project's config.
 */
export async function forgetConversations(states: string[], env: Environment): Promise<void> {
  const { openCodeData } = agentFolders(env);
  using database = openDatabase(env);
  if (!database) return;
  const ids = JSON.stringify(states);
  const outputs = join(openCodeData, "tool-output");
  const parts = database.prepare(`${FAMILY} SELECT data FROM part WHERE session_id IN family`).all(ids);
  for (const [, name = ""] of parts.flatMap(({ data }) => [...String(data).matchAll(SAVED_OUTPUT)])) {
    await rm(join(outputs, name), { force: true });
  }
  for (const name of await orphansOf(ids, outputs, database)) await rm(join(outputs, name), { force: true });
  database.exec("PRAGMA secure_delete = ON; BEGIN IMMEDIATE");
  database.prepare(`${FAMILY} DELETE FROM event_sequence WHERE aggregate_id IN family`).run(ids);
  database.prepare(`${FAMILY} DELETE FROM session WHERE id IN family`).run(ids);
  database.exec("COMMIT");
  scrubDatabase(database);
}

/**
 * A command that ends while OpenCode is saving its output can leave a second file, which no row names. It is known by
 * having been written while one of these sessions' calls ran, or just after it when no other session's call ran.
 */
async function orphansOf(ids: string, outputs: string, database: DatabaseSync): Promise<string[]> {
  const ownCall = database.prepare(`${FAMILY} SELECT min(max(0, :written - ${CALL_END})) AS lateMs FROM part
    WHERE session_id IN family AND ${CALL_START} <= :written`);
  const closerCall = database.prepare(`SELECT 1 FROM part
    WHERE ${CALL_START} <= :written AND max(0, :written - coalesce(${CALL_END}, :written)) < :lateMs`);
  const naming = database.prepare("SELECT 1 FROM part WHERE instr(data, ?)");
  const orphans: string[] = [];
  for (const name of await readdir(outputs).catch(() => [])) {
    const written = (await stat(join(outputs, name)).catch(() => undefined))?.mtimeMs;
    if (!written) continue;
    const lateMs = Number(ownCall.get({ written }, ids)?.["lateMs"] ?? Infinity);
    if (lateMs <= LATE_WRITE_MS && !naming.get(name) && !closerCall.get({ written, lateMs })) orphans.push(name);
  }
  return orphans;
}
