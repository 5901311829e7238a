import { realpathSync } from "node:fs";
import { join } from "node:path";
import type { Home } from "@aos/protocol";
import type { Services } from "../services.ts";

/** Where the checkouts of queued tasks are. Its symlinks are resolved, as those of every project are. */
export function attemptsFolder({ root }: Home): string {
  return join(realpathSync(root), "worktrees/queue");
}

/** Deletes the sessions that ran in a folder or below it. Their history is in the queue, and their usage stays. */
export function forgetAttempts({ store, sessions }: Services, folder: string): void {
  for (const record of store.sessionsWithin(folder)) sessions.remove(sessions.load(record));
}
