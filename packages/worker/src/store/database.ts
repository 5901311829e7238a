import { closeSync, openSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { CATALOG_MIGRATION, CATALOG_SCHEMA } from "@aos/models";
import { messageOf, Refusal, searchLabel, searchWords } from "@aos/protocol";

/** Entry N takes the database to version N + 1. A released entry never changes. */
const MIGRATIONS = [
  `CREATE TABLE sessions (
     id TEXT PRIMARY KEY,
     project TEXT NOT NULL,
     role TEXT NOT NULL,
     busy INTEGER NOT NULL,
     updated_at INTEGER NOT NULL,
     record TEXT NOT NULL
   ) STRICT;
   CREATE INDEX sessions_by_time ON sessions (updated_at);
   CREATE INDEX sessions_by_project ON sessions (project, updated_at);
   CREATE INDEX busy_sessions ON sessions (id) WHERE busy;
   CREATE TABLE events (
     session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
     seq INTEGER NOT NULL,
     event TEXT NOT NULL,
     PRIMARY KEY (session_id, seq)
   ) STRICT;
   CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
   CREATE TABLE whereabouts (
     id TEXT PRIMARY KEY,
     place TEXT NOT NULL,
     updated_at INTEGER NOT NULL DEFAULT 0,
     session TEXT
   ) STRICT;
   CREATE INDEX tracked_sessions ON whereabouts (updated_at) WHERE session IS NOT NULL;
   ${CATALOG_SCHEMA}`,
  `UPDATE sessions SET record = ${withEvidence("record", "$.ending")} WHERE record ->> 'ending' IS NOT NULL;
   UPDATE whereabouts SET session = ${withEvidence("session", "$.ending")} WHERE session ->> 'ending' IS NOT NULL;
   UPDATE events SET event = ${withEvidence("event", "$")} WHERE event ->> 'type' IN ('turn.ended', 'member.ended');
   UPDATE sessions SET record = json_set(record, '$.ending.outcome', 'ended_early', '$.ending.reason', 'check_failed',
     '$.ending.notice', 'The analyst did not accept the work.')
     WHERE role = 'coder' AND record ->> '$.ending.outcome' = 'done' AND record ->> '$.ending.verdict.verdict' != 'done'`,
  // The first release did not store who began a session. A worktree, or a check from a model, shows a spawned task.
  `UPDATE sessions SET record = json_insert(record, '$.isInteractive',
     json(iif(record ->> 'worktree' IS NULL AND NOT record ->> 'checkIsUntrusted', 'true', 'false')))`,
  CATALOG_MIGRATION,
  `CREATE TABLE images (
     session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
     id TEXT NOT NULL,
     mime_type TEXT NOT NULL,
     bytes BLOB NOT NULL,
     PRIMARY KEY (session_id, id)
   ) STRICT;
   CREATE TABLE search (
     session_id TEXT PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
     label TEXT NOT NULL,
     words TEXT NOT NULL
   ) STRICT;
   INSERT INTO search SELECT id, search_label(record ->> 'title', project), search_words((
     SELECT group_concat(coalesce(event ->> 'prompt', event ->> 'text'), ' ') FROM events
     WHERE session_id = id AND event ->> 'parentCallId' IS NULL
       AND (event ->> 'type' IN ('turn.started', 'message.queued') OR event ->> 'from' = 'user')
   )) FROM sessions WHERE role != 'member'`,
];

/** For the migration that first fills the table `search`. */
function defineSearchFunctions(database: DatabaseSync): void {
  database.function("search_words", (text) => searchWords(String(text ?? "")).join(" "));
  database.function("search_label", (title, project) =>
    searchLabel({ title: String(title ?? ""), project: String(project) }),
  );
}

/** SQL that gives the ending at `path` in a JSON column the fields that the first release did not have. */
function withEvidence(column: string, path: string): string {
  return `json_insert(${column}, '${path}.verifiedBy', json('[]'), '${path}.warnings', json('[]'))`;
}

// The whole worker waits this long.
const BUSY_TIMEOUT_MS = 250;

/** Never replaces a file that it cannot use: the user may still get the data out. */
export function openDatabase(path: string): DatabaseSync {
  try {
    // SQLite would make the file, and its journal, readable by all.
    closeSync(openSync(path, "a", 0o600));
    const database = new DatabaseSync(path, { timeout: BUSY_TIMEOUT_MS });
    const version = Number(database.prepare("PRAGMA user_version").get()?.user_version);
    if (version > MIGRATIONS.length) {
      throw new Refusal(`${path} was written by a newer aos. Upgrade aos, or set AOS_HOME to another folder.`);
    }
    database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -256");
    database.exec("PRAGMA secure_delete = ON");
    defineSearchFunctions(database);
    MIGRATIONS.slice(version).forEach((sql, index) =>
      inTransaction(database, () => database.exec(`${sql}; PRAGMA user_version = ${version + index + 1}`)),
    );
    return database;
  } catch (error) {
    throw error instanceof Refusal ? error : databaseRefusal(path, error);
  }
}

export function inTransaction(database: DatabaseSync, write: () => void): void {
  database.exec("BEGIN IMMEDIATE");
  try {
    write();
    database.exec("COMMIT");
  } finally {
    if (database.isTransaction) database.exec("ROLLBACK");
  }
}

export function isDatabaseError(error: unknown): boolean {
  return (error as { code?: string } | undefined)?.code === "ERR_SQLITE_ERROR";
}

export function databaseRefusal(path: string, error: unknown): Refusal {
  const cause = messageOf(error);
  return new Refusal(`aos cannot use its database ${path} (${cause}). ${remedyFor(cause)}`, "unavailable");
}

function remedyFor(cause: string): string {
  if (/locked|busy/.test(cause)) return "Close the program that has it open.";
  if (/malformed|not a database/.test(cause))
    return "It is damaged and was left as it is: move it away to start afresh.";
  return "Check that its disk has room and can be written to.";
}
