import { basename, dirname, join, resolve } from "node:path";
import {
  contentLines,
  isCommonName,
  type WriteObjection,
  placeholderRootOf,
  undecoratePath,
  unwrapPath,
} from "@aos/guard";
import { foldersUp } from "@aos/protocol";
import { displayPath, isInside } from "@aos/workspace";
import { exists, inOtherFolder, filesNamedLike, oneFolderOff, respelled } from "./project-files.ts";
import { readContent, textOf } from "./file-content.ts";

export interface PathContext {
  project: string;
  /** A path that the user named is meant, however it looks. */
  prompt: string;
}

/** Where a call is to go, and what speaks against it. */
export interface LocatedPath {
  path: string;
  objection?: WriteObjection;
}

/** Nobody keeps files directly in these, so a path whose only existing folder is one of them was made up. */
const BARE_ROOTS = new Set(["/", "/home", "/Users"]);
const MAX_OFFERED = 5;
const LARGEST_COMPARED_BYTES = 1_000_000;

/** For a file or folder that must be there already. */
export async function locateExisting(given: string, context: PathContext): Promise<LocatedPath> {
  const { project } = context;
  const { path, isInvented } = reinterpret(given, context);
  if (exists(path)) return { path };
  const spelled = isInside(project, path) ? respelled(project, path) : path;
  if (exists(spelled)) return { path: spelled };

  const real = await filesNamedLike(project, path);
  if (isInvented && real.length === 1 && real[0]) return { path: real[0] };
  if (real.length === 0 && !isInvented) return { path };
  const offered = real.slice(0, MAX_OFFERED).map((file) => displayPath(project, file));
  return { path: given, objection: { kind: "no_such_file", offered, project } };
}

/** For a write, which may make a new file. */
export function locateWritten(given: string, content: string, context: PathContext): LocatedPath {
  const { project, prompt } = context;
  const { path, isInvented } = reinterpret(given, context);
  if (exists(path)) return { path };
  if (!isInside(project, path))
    return { path, objection: isInvented ? { kind: "invented_folder", project } : undefined };

  const name = displayPath(project, path);
  // A bare name in a prompt often stands for a file that lies deeper.
  const isNamed = prompt.includes(name);
  const spelled = respelled(project, path);
  const misspelled = spelled !== path && !isNamed ? spelled : undefined;
  const isNamedInFull = isNamed && name.includes("/");
  const real = isNamedInFull ? undefined : (misspelled ?? findIntendedFile(path, content, isNamed, project));
  return { path, objection: real === undefined ? undefined : { kind: "twin", real: displayPath(project, real) } };
}

function findIntendedFile(path: string, content: string, isNamed: boolean, project: string): string | undefined {
  const near = oneFolderOff(project, path);
  const original = [...near, ...inOtherFolder(project, path)].slice(0, 20).find((file) => isRevisionOf(file, content));
  if (isCommonName(basename(path))) return original;
  return original ?? (near.length === 1 && !isNamed ? near[0] : undefined);
}

function isRevisionOf(file: string, content: string): boolean {
  const lines = contentLines(textOf(readContent(file, LARGEST_COMPARED_BYTES)) ?? "").filter((line) => line.length > 3);
  const kept = new Set(contentLines(content));
  return lines.length > 0 && lines.filter((line) => kept.has(line)).length >= lines.length / 2;
}

/** The one thing that a path can mean once its quotes are off, and the project stands in place of a made-up folder. */
function reinterpret(given: string, { project, prompt }: PathContext): { path: string; isInvented: boolean } {
  if (exists(given)) return { path: given, isInvented: false };
  const typed = unwrapPath(displayPath(project, given));
  const undecorated = resolve(project, undecoratePath(typed));
  if (exists(undecorated)) return { path: undecorated, isInvented: false };

  const lostItsSlash = `/${typed}`.startsWith(`${project}/`) || typed.startsWith("path/to/");
  const path = lostItsSlash && !exists(join(project, dirname(typed))) ? `/${typed}` : resolve(project, typed);
  const folder = dirname(path);
  const isNamed = prompt.includes(path) || (folder !== "/" && prompt.includes(folder));
  if (isInside(project, path) || exists(path)) return { path, isInvented: false };
  if (isNamed) return { path: resolve(project, typed), isInvented: false };

  const placeholder = placeholderRootOf(path);
  if (placeholder !== undefined && !exists(placeholder))
    return { path: join(project, path.slice(placeholder.length)), isInvented: true };
  const lastReal = foldersUp(folder).find(exists) ?? "/";
  if (!BARE_ROOTS.has(lastReal)) return { path, isInvented: false };
  const parts = path.split("/");
  const inProject = join(project, ...parts.slice(parts.indexOf(basename(project)) + 1));
  const fits = parts.includes(basename(project)) || exists(dirname(inProject));
  return { path: fits ? inProject : path, isInvented: true };
}
