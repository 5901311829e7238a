import { join, relative } from "node:path";
import { fromRaw, toRaw } from "../files/raw-path.ts";
import { isMadeByTool } from "../snapshot/irreplaceable.ts";
import { Scope } from "../snapshot/scope.ts";
import { walk } from "../snapshot/walk.ts";
import type { Repository } from "./repository.ts";
import { pathsDownTo, statOf } from "./work.ts";

/** Editors and agents fill these as soon as they open a folder. */
const STATE_FOLDER = /(^|\/)\.(idea|vscode|claude|opencode)(\/|$)/;

/** The ignored files that a person may have written. A large folder stands for all that is in it. */
export async function ignoredFiles(checkout: Repository): Promise<string[]> {
  const root = checkout.path;
  const entries = await checkout.list(["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]);
  const starts = entries.map((entry) => ({
    path: toRaw(join(root, entry.replace(/\/$/, ""))),
    isFolder: entry.endsWith("/"),
  }));
  const { found, unkeptFolders } = await walk(starts, new Scope(toRaw(root), ""), () => false);
  const files = found.map(fromRaw).filter((path) => !statOf(path)?.isDirectory());
  const isOfTool = (file: string): boolean =>
    STATE_FOLDER.test(file) || pathsDownTo(file).some((path) => isMadeByTool(toRaw(join(root, path))));
  return [...new Set([...files, ...unkeptFolders.values().map(fromRaw)])]
    .map((path) => relative(root, path))
    .filter((file) => !isOfTool(file));
}
