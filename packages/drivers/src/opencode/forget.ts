import { rm } from "node:fs/promises";
import { join } from "node:path";
import { type Environment, scrubDatabase } from "@aos/protocol";
import { agentFolders } from "@aos/protocol/agents";
import { openDatabase } from "./database.ts";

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
  const parts = database.prepare(`${FAMILY} SELECT data FROM part WHERE session_id IN family`).all(ids);
  for (const [, name = ""] of parts.flatMap(({ data }) => [...String(data).matchAll(SAVED_OUTPUT)])) {
    await rm(join(openCodeData, "tool-output", name), { force: true });
  }
  database.exec("PRAGMA secure_delete = ON; BEGIN IMMEDIATE");
  database.prepare(`${FAMILY} DELETE FROM event_sequence WHERE aggregate_id IN family`).run(ids);
  database.prepare(`${FAMILY} DELETE FROM session WHERE id IN family`).run(ids);
  database.exec("COMMIT");
  scrubDatabase(database);
}
