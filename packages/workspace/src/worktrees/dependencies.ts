import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import { readdir, readFile, readlink, realpath, rename, rm, symlink, writeFile } from "node:fs/promises";
import { basename, delimiter, dirname, isAbsolute, join, relative, resolve } from "node:path";
import type { Environment } from "../git.ts";
import { realTarget } from "../paths.ts";
import { Repository } from "./repository.ts";
import { pathsDownTo, statOf } from "./work.ts";

/** The user's own checkout, and a task's worktree. */
interface Roots {
  origin: string;
  worktree: string;
}

// Both share the blocks where the file system can. A hard link would let a change reach the original.
const COPY_FLAGS = process.platform === "darwin" ? ["-cRp"] : ["-a", "--reflink=auto"];
/** Installers write the checkout's own path into these: scripts, and Python's editable installs. */
const HOLDS_OWN_PATH = /(^|\/)\.bin\/[^/]+$|^bin\/[^/]+$|^pyvenv\.cfg$|\.(pth|egg-link)$|\/__editable__[^/]*\.py$/;
const MAX_SCRIPT_BYTES = 1024 * 1024;
const SEARCH_PATHS = ["PATH", "NODE_PATH", "PYTHONPATH", "VIRTUAL_ENV"];

/** Gives a worktree its own copy of each `node_modules` and Python virtual environment. Gives their names. */
export async function copyDependencies(roots: Roots, env: Environment, cancelSignal?: AbortSignal): Promise<string[]> {
  const { execa } = await import("execa");
  const untracked = await new Repository(roots.origin, env).list(["ls-files", "-z", "--others", "--directory"]);
  const folders = untracked.map((entry) => entry.replace(/\/$/, "")).filter((folder) => isWanted(roots, folder));
  const copy = `${roots.worktree}.copy`;
  for (const folder of folders) {
    const source = await realpath(join(roots.origin, folder));
    // A worker that died may have left a part of a copy.
    await rm(copy, { recursive: true, force: true });
    try {
      await execa("cp", [...COPY_FLAGS, source, copy], { env, extendEnv: false, cancelSignal });
      await relocate(copy, source, folder, roots);
      // It stays out of commits even if the project's own rules do not ignore it.
      await rm(join(copy, ".gitignore"), { force: true });
      await writeFile(join(copy, ".gitignore"), "*\n");
      await rename(copy, join(roots.worktree, folder));
    } finally {
      await rm(copy, { recursive: true, force: true });
    }
  }
  return folders;
}

/** With the user's environment activated, `pip install` would otherwise change theirs, and tests run their sources. */
export function environmentIn({ origin, worktree }: Roots, env: Environment): Environment {
  function moved(path: string): string {
    // The end is left as it is, since a virtual environment may itself be a link.
    const own = foldersDownTo(path).find((folder) => realTarget(folder) === origin);
    const copy = own && join(worktree, relative(own, path));
    return copy && existsSync(copy) ? copy : path;
  }
  const changed = SEARCH_PATHS.flatMap((name) => {
    const paths = env[name]?.split(delimiter).map((path) => (isAbsolute(path) ? moved(path) : path));
    return paths ? [[name, paths.join(delimiter)] as const] : [];
  });
  return { ...env, ...Object.fromEntries(changed) };
}

function foldersDownTo(path: string): string[] {
  return pathsDownTo(relative("/", path) || ".").map((folder) => `/${folder}`);
}

function isWanted({ origin, worktree }: Roots, folder: string): boolean {
  const parent = join(worktree, dirname(folder));
  if (statOf(join(worktree, folder)) || !existsSync(parent) || realTarget(parent) !== parent) return false;
  if (basename(folder) !== "node_modules") return existsSync(join(origin, folder, "pyvenv.cfg"));
  return existsSync(join(parent, "package.json")) && existsSync(join(origin, folder));
}

/** Makes the links and scripts in a copy lead into the worktree, where they led into the user's checkout. */
async function relocate(copy: string, source: string, folder: string, { origin, worktree }: Roots): Promise<void> {
  const target = join(worktree, folder);
  const moves = new Map([
    [source, target],
    [await originalLocation(source), target],
    [origin, worktree],
  ] as const);
  const olds = [...moves.keys()].toSorted((a, b) => b.length - a.length);
  const anyOld = olds.map((old) => RegExp.escape(old)).join("|");
  const oldPlace = new RegExp(`(?<![\\w./-])(${anyOld})(?![\\w.-])`, "g");
  const moved = (text: string): string => text.replaceAll(oldPlace, (old) => moves.get(old) ?? old);

  for (const entry of await readdir(copy, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    const file = path.slice(copy.length + 1);
    if (entry.isSymbolicLink()) {
      const link = await readlink(path);
      const wanted = moved(resolve(source, dirname(file), link));
      if (resolve(target, dirname(file), link) === wanted) continue;
      await rm(path);
      await symlink(wanted, path);
    } else if (entry.isFile() && HOLDS_OWN_PATH.test(file) && (statOf(path)?.size ?? 0) < MAX_SCRIPT_BYTES) {
      const bytes = await readFile(path);
      const text = isUtf8(bytes) ? bytes.toString() : "";
      if (moved(text) !== text) await writeFile(path, moved(text));
    }
  }
}

/** A virtual environment keeps the path under which it was made, which may have led through a link. */
async function originalLocation(source: string): Promise<string> {
  const script = await readFile(join(source, "bin/activate"), "utf8").catch(() => "");
  return /^\s*(?:export )?VIRTUAL_ENV=["']?(\/[^"'\n]+)/m.exec(script)?.[1] ?? source;
}
