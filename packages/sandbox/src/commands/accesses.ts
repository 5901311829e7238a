import { globSync } from "node:fs";
import { isAbsolute } from "node:path";
import type { PlainCommand } from "./plain-commands.ts";

/** A path that a command line touches. It is absolute but not normalised, since `..` after a link leads elsewhere. */
export interface PathAccess {
  /** A "mention" is any argument, which may or may not be a path. */
  kind: "enter" | "read" | "write" | "mention";
  path: string;
}

const MAX_FOLDERS = 16;
const MAX_GLOB_LEVELS = 3;

/** Gives nothing if the commands change to a folder, or name files, that cannot be told. */
export function accessesOf(commands: PlainCommand[], cwd: string, home: string): PathAccess[] | undefined {
  // A `cd` may fail or run in a subshell, so a later command may be in any folder that came before.
  let folders = [cwd];
  const accesses: PathAccess[] = [{ kind: "enter", path: cwd }];
  const withHome = (written: string): string => written.replace(/^~(?=\/|$)/, () => home);
  function touch(kind: PathAccess["kind"], written: string): string[] {
    const path = withHome(written);
    const paths = isAbsolute(path) ? [path] : folders.map((folder) => `${folder}/${path}`);
    accesses.push(...paths.map((each) => ({ kind, path: each })));
    return paths;
  }
  for (const { words, globs, redirections } of commands) {
    const [program = "", ...args] = words;
    for (const { access, path } of redirections) touch(access, path);
    for (const word of new Set(args)) touch("mention", word.replace(/^--[\w-]+=/, ""));
    if (globs.some(isDeep)) return undefined;
    for (const glob of new Set(globs)) for (const name of matchesOf(withHome(glob), folders)) touch("mention", name);
    if (!/^(cd|pushd|popd)$/.test(program)) continue;
    const [folder = "", another] = args;
    if (another !== undefined || /^$|^[-+~]|[*?[]/.test(folder)) return undefined;
    folders = [...new Set([...folders, ...touch("enter", folder)])];
    if (folders.length > MAX_FOLDERS) return undefined;
  }
  return accesses;
}

/** Expanding it could hold up the worker for long. */
function isDeep(glob: string): boolean {
  return glob.split("/").filter((name) => /[*?[]/.test(name)).length > MAX_GLOB_LEVELS;
}

/** To the shell `**` is a plain `*`, while Node would walk the whole tree. */
function matchesOf(glob: string, folders: string[]): string[] {
  return folders.flatMap((cwd) => globSync(glob.replaceAll(/\*+/g, "*"), { cwd }));
}
