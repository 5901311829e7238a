import { existsSync, readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Environment, expandHome, foldersUp, homeOf } from "@aos/protocol";
import { isInside, linkTarget, realTarget, runGit } from "@aos/workspace";

const COMMON_HOOKS = `pre-commit prepare-commit-msg commit-msg post-commit pre-push pre-rebase post-checkout post-merge
  pre-merge-commit post-rewrite post-index-change reference-transaction pre-auto-gc`.split(/\s+/);

export interface GitPlaces {
  /** The repository's own folders, which may have any name. */
  folders: string[];
  /** Its config files, with those that they include. */
  configs: string[];
  /** What git runs at the user's next commit or checkout. Some of these may not exist yet. */
  hooks: string[];
}

/** Asks git, since `core.hooksPath` and `include.path` can put these anywhere in the project. */
export async function gitPlaces(project: string, env: Environment): Promise<GitPlaces> {
  const root = foldersUp(project).find((folder) => existsSync(join(folder, ".git")));
  if (!root) return { folders: [], configs: [], hooks: [] };
  const ask = (...args: string[]): Promise<string> => runGit(args, { cwd: root, env }).catch(() => "");
  const [own, listing] = await Promise.all([
    ask("rev-parse", "--git-dir", "--git-common-dir"),
    ask("config", "--list", "--show-origin", "-z"),
  ]);
  const locate = (from: string, path: string): string => resolve(from, expandHome(path, homeOf(env)));
  const folders = own
    .split("\n")
    .filter(Boolean)
    .map((folder) => resolve(root, folder));
  const configs = new Set<string>();
  const hookFolders = new Set(folders.map((folder) => join(folder, "hooks")));
  for (const [, origin = "", name = "", value = ""] of listing.matchAll(
    /(?<=^|\0)file:([^\0]+)\0([^\0\n]+)\n([^\0]+)/g,
  )) {
    const file = resolve(root, origin);
    configs.add(file);
    if (/^include(if\..*)?\.path$/.test(name)) configs.add(locate(dirname(file), value));
    if (name === "core.hookspath") hookFolders.add(locate(root, value));
  }
  const hooks = [...hookFolders].flatMap((folder) => hooksIn(folder, project));
  return { folders: folders.map(realTarget), configs: [...configs].map(realTarget), hooks: hooks.map(realTarget) };
}

function hooksIn(folder: string, project: string): string[] {
  if (isInside(folder, project)) return COMMON_HOOKS.map((name) => join(folder, name));
  try {
    // A hook is often a link to a script that is kept with the sources.
    return [
      folder,
      ...readdirSync(folder)
        .map((name) => join(folder, name))
        .filter(linkTarget),
    ];
  } catch {
    return [folder];
  }
}
