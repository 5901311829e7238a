import { type Dirent, lstatSync, readdirSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, join, relative, sep } from "node:path";
import { looseName } from "@aos/guard";

const MAX_SEARCHED_ENTRIES = 20_000;
const MAX_TRIED_FOLDERS = 100;
const NOT_SOURCE = /^(\.(?!github$).*|node_modules|__pycache__|venv|dist|build|target|vendor|coverage)$/;

/** A dangling link exists too. So does a path that cannot be looked at, since nothing is known against it. */
export function exists(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return true;
  }
}

/** The path with each part that is missing replaced by the only entry that differs from it in spaces or case. */
export function respelled(project: string, path: string): string {
  let reached = project;
  for (const part of relative(project, path).split(sep)) {
    const entries = exists(join(reached, part)) ? [] : entriesOf(reached);
    const [alike, another] = entries.filter(({ name }) => looseName(name) === looseName(part));
    reached = join(reached, alike && !another ? alike.name : part);
  }
  return reached;
}

/** The files whose path is this one with one folder more or less. */
export function oneFolderOff(project: string, path: string): string[] {
  const parts = relative(project, path).split(sep);
  const variants = parts.flatMap((_, index) => {
    const [above, below] = [join(project, ...parts.slice(0, index)), parts.slice(index)];
    const folders = entriesOf(above).filter(isSourceFolder).slice(0, MAX_TRIED_FOLDERS);
    const withMore = folders.map(({ name }) => join(above, name, ...below));
    return below.length > 1 ? [join(above, ...below.slice(1)), ...withMore] : withMore;
  });
  return [...new Set(variants)].filter(isFile);
}

/** The files whose path is this one with another folder in place of one that does not exist. */
export function inOtherFolder(project: string, path: string): string[] {
  const parts = relative(project, path).split(sep);
  const index = parts.slice(0, -1).findIndex((_, at) => !exists(join(project, ...parts.slice(0, at + 1))));
  if (index < 0) return [];
  const above = join(project, ...parts.slice(0, index));
  const folders = entriesOf(above).filter(isSourceFolder).slice(0, MAX_TRIED_FOLDERS);
  return folders.map(({ name }) => join(above, name, ...parts.slice(index + 1))).filter(isFile);
}

/** The project's files of this path's name. Of several, those that share most of its folders. */
export async function filesNamedLike(project: string, path: string): Promise<string[]> {
  const wanted = looseName(basename(path));
  const found: string[] = [];
  const folders = [project];
  let searched = 0;
  for (const folder of folders) {
    const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
    for (const entry of entries) {
      if (isSourceFolder(entry)) folders.push(join(folder, entry.name));
      else if (entry.isFile() && looseName(entry.name) === wanted) found.push(join(folder, entry.name));
    }
    searched += entries.length;
    if (searched > MAX_SEARCHED_ENTRIES) break;
  }
  const best = Math.max(...found.map((file) => countSameEnd(file, path)));
  return found.filter((file) => countSameEnd(file, path) === best);
}

function countSameEnd(one: string, other: string): number {
  const [ones, others] = [one.split(sep).reverse(), other.split(sep).reverse()];
  return ones.findIndex((part, index) => looseName(part) !== looseName(others[index] ?? sep));
}

export function isSourceFolder(entry: Dirent): boolean {
  return entry.isDirectory() && !NOT_SOURCE.test(entry.name);
}

function isFile(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false })?.isFile() === true;
  } catch {
    return false;
  }
}

export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
