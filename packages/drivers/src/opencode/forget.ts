import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import { type Environment, scrubDatabase } from "@aos/protocol";
import { agentFolders } from "@aos/protocol/agents";
import { openDatabase } from "./database.ts";

const LATE_WRITE_MS = 1000;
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
 * having been written while one of these sessions' calls ran.
 */
async function orphansOf(ids: string, outputs: string, database: DatabaseSync): Promise<string[]> {
  const ranAt = database.prepare(`${FAMILY} SELECT 1 FROM part WHERE session_id IN family
    AND ? BETWEEN data ->> '$.state.time.start' AND (data ->> '$.state.time.end') + ${LATE_WRITE_MS}`);
  const naming = database.prepare("SELECT 1 FROM part WHERE instr(data, ?)");
  const orphans: string[] = [];
  for (const name of await readdir(outputs).catch(() => [])) {
    const written = await stat(join(outputs, name)).catch(() => undefined);
    if (written && ranAt.get(ids, written.mtimeMs) && !naming.get(name)) orphans.push(name);
  }
  return orphans;
}
