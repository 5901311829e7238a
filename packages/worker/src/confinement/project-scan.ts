import { type Dirent, lstatSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { isEnvFile } from "@aos/workspace";
import { hasGuardedName, mayHoldToken } from "../approvals/guarded-files.ts";

/** Packages ship files with guarded names, which a command must be able to remove. A repository is guarded whole. */
const SKIPPED_FOLDERS = /^(\.git|\.hg|\.jj|\.svn|node_modules|site-packages|__pycache__|\.pnpm-store)$/;
/** A folder that changes twice within its clock's tick keeps its time, so a recent listing is not trusted. */
const SETTLED_MS = 50;

export interface ProtectedFiles {
  /** What runs code or sets policy. */
  guarded: string[];
  envFiles: string[];
  tokenFiles: string[];
}

interface Listing extends ProtectedFiles {
  changedAt: number | undefined;
  folders: string[];
}

/** Finds the files that the sandbox must protect. A second scan reads only the folders that have changed. */
export class ProjectScan {
  #listings = new Map<string, Listing>();

  /** Searches `roots` to any depth, and the `shallow` folders without their subfolders. */
  scan(roots: string[], shallow: string[] = []): ProtectedFiles {
    const listings = new Map<string, Listing>();
    const pending = new Set(roots);
    for (const folder of pending) {
      const listing = this.#list(folder);
      listings.set(folder, listing);
      for (const inner of listing.folders) pending.add(inner);
    }
    for (const folder of shallow) listings.set(folder, this.#list(folder));
    this.#listings = listings;
    const all = (kind: keyof ProtectedFiles): string[] => [...listings.values()].flatMap((listing) => listing[kind]);
    return { guarded: all("guarded"), envFiles: all("envFiles"), tokenFiles: all("tokenFiles") };
  }

  #list(folder: string): Listing {
    const listing: Listing = { changedAt: undefined, folders: [], guarded: [], envFiles: [], tokenFiles: [] };
    try {
      const { ctimeMs } = lstatSync(folder);
      const known = this.#listings.get(folder);
      if (known?.changedAt === ctimeMs) return known;
      if (Date.now() - ctimeMs > SETTLED_MS) listing.changedAt = ctimeMs;
      for (const entry of readdirSync(folder, { withFileTypes: true })) {
        for (const list of listsFor(entry, listing)) list.push(join(folder, entry.name));
      }
    } catch {
      // What aos cannot list, a command that runs as the same user cannot list either.
    }
    return listing;
  }
}

function listsFor(entry: Dirent, listing: Listing): string[][] {
  const { name, parentPath } = entry;
  const isGuarded = hasGuardedName(basename(parentPath) === ".config" ? `.config/${name}` : name);
  const lists = isGuarded ? [listing.guarded] : [];
  if (entry.isDirectory()) return SKIPPED_FOLDERS.test(name) ? lists : [...lists, listing.folders];
  if (isEnvFile(name)) return [listing.envFiles];
  return mayHoldToken(name) ? [listing.tokenFiles] : lists;
}
