import type { DatabaseSync } from "node:sqlite";

/** Rewriting a file of this size holds up its other users for a fraction of a second. */
const MAX_REWRITTEN_BYTES = 32 * 2 ** 20;

/**
 * Takes deleted rows out of a database's files. `secure_delete` overwrites the rows themselves, but their earlier versions
 * stay in the write-ahead log and in free space. Neither step is worth failing a deletion for.
 */
export function scrubDatabase(database: DatabaseSync): void {
  const size = database
    .prepare("SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size")
    .get();
  try {
    if (Number(size?.bytes) <= MAX_REWRITTEN_BYTES) database.exec("VACUUM");
    database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  } catch {
    // Another process is writing, or the disk has no room for the copy.
  }
}
