import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** Changes when the folder is made anew or becomes a repository, which an agent looks at only once. */
export function fingerprintFolder(folder: string): string {
  const stats = statSync(folder, { throwIfNoEntry: false });
  return [stats?.ino, stats?.birthtimeMs, existsSync(join(folder, ".git"))].join();
}

export function listFolder(folder: string): string[] {
  return statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
}

/** Changes with the file, or with those that lie up to `depth` folders down. */
export function fingerprint(path: string, depth = 0): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return stats ? `${path} ${stats.size} ${stats.mtimeMs}` : "";
    const names = depth > 0 ? readdirSync(path).filter((name) => name !== "node_modules") : [];
    return names.map((name) => fingerprint(join(path, name), depth - 1)).join();
  } catch {
    // An agent skips what it cannot read, such as a link to itself, so that must not keep it from starting.
    return "";
  }
}
