import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { DatabaseSync } from "node:sqlite";
import type { Environment } from "@aos/protocol";
import { agentFolders } from "@aos/protocol/agents";
import type { Conversation } from "../driver.ts";

const BUSY_TIMEOUT_MS = 1000;

/** OpenCode's own database, once it has made one. */
export function openDatabase(env: Environment): DatabaseSync | undefined {
  const path = resolve(agentFolders(env).openCodeData, env.OPENCODE_DB || "opencode.db");
  if (!existsSync(path)) return undefined;
  return new DatabaseSync(path, { timeout: BUSY_TIMEOUT_MS, enableForeignKeyConstraints: true });
}

export function latestConversation(cwd: string, env: Environment): Conversation | undefined {
  using database = openDatabase(env);
  const latest = `SELECT id AS state, time_updated AS usedAt FROM session
    WHERE directory = ? AND parent_id IS NULL ORDER BY time_updated DESC LIMIT 1`;
  return database?.prepare(latest).get(cwd) as Conversation | undefined;
}
