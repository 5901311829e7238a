import { realpathSync } from "node:fs";
import { join } from "node:path";
import type { Home } from "@aos/protocol";

/** Where the checkouts of queued tasks are. Its symlinks are resolved, as those of every project are. */
export function attemptsFolder({ root }: Home): string {
  return join(realpathSync(root), "worktrees/queue");
}

/** Whether a session of this machine is its run of a queued task. `attempts` is the folder above. */
export function isAttempt(attempts: string, { project }: { project: string }): boolean {
  return project.startsWith(`${attempts}/`);
}
