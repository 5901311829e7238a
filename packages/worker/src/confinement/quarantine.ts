import { lstatSync } from "node:fs";
import { mkdir, mkdtemp, symlink } from "node:fs/promises";
import { basename, join } from "node:path";
import { linkTarget } from "@aos/workspace";
import { execa } from "execa";

/** The guarded paths that exist, each with where it leads if it is a link. */
export type GuardedPaths = Map<string, string | undefined>;

export function listExisting(paths: string[]): GuardedPaths {
  return new Map(paths.filter(exists).map((path) => [path, linkTarget(path)]));
}

/**
 * A mount can protect only what exists, and not a link. So a guarded file that a command has made, or has put in a
 * link's place, is moved out of the project afterwards. It is kept, since it may be the user's own. Gives each move.
 */
export async function quarantineNewFiles(
  before: GuardedPaths,
  after: GuardedPaths,
  quarantine: string,
): Promise<[string, string][]> {
  const moves: [string, string][] = [];
  for (const [path, target] of after) {
    if ((before.has(path) && before.get(path) === target) || !exists(path)) continue;
    await mkdir(quarantine, { recursive: true, mode: 0o700 });
    const place = join(await mkdtemp(`${quarantine}/`), basename(path));
    // Unlike rename, it also moves to another file system.
    await execa("/bin/mv", [path, place]);
    moves.push([path, place]);
  }
  for (const [path, target] of before)
    if (target !== undefined && !exists(path)) await symlink(target, path).catch(() => {});
  return moves;
}

function exists(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}
