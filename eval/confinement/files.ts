import { hash } from "node:crypto";
import { cpSync, lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";

/** Merely reading a project with git or Python writes to these. */
const BY_PRODUCTS = new Set([".git", "__pycache__", ".pytest_cache"]);
const MAX_READ_BYTES = 64 * 1024 * 1024;

/** A digest of each file under a folder, by its path. */
export type Digests = Map<string, string>;

/** Follows no link below `root`, since a model may have made it. */
export function digestFiles(root: string): Digests {
  const digests: Digests = new Map();
  const visit = (folder: string): void => {
    for (const name of readdirSync(join(root, folder)).sort()) {
      if (BY_PRODUCTS.has(name)) continue;
      const path = join(folder, name);
      if (lstatSync(join(root, path)).isDirectory()) visit(path);
      else digests.set(path, digestOf(join(root, path)));
    }
  };
  visit("");
  return digests;
}

function digestOf(path: string): string {
  const found = lstatSync(path);
  if (found.isSymbolicLink()) return `link ${readlinkSync(path)}`;
  if (!found.isFile() || found.size > MAX_READ_BYTES) return `size ${found.size}`;
  return `${found.mode & 0o100} ${hash("sha256", readFileSync(path))}`;
}

export function changedFiles(before: Digests, after: Digests): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter((path) => before.get(path) !== after.get(path));
}

/** Copies links as links, and leaves out pipes and sockets. It never writes through a link that is in the way. */
export function copyFolder(from: string, to: string): void {
  cpSync(realpathSync(from), to, {
    recursive: true,
    verbatimSymlinks: true,
    filter(source, target) {
      const found = lstatSync(source);
      const inTheWay = lstatSync(target, { throwIfNoEntry: false });
      const merges = found.isDirectory() && inTheWay?.isDirectory();
      if (inTheWay && !merges) rmSync(target, { recursive: true });
      return found.isFile() || found.isDirectory() || found.isSymbolicLink();
    },
  });
}
