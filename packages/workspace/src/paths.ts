import { lstatSync, readlinkSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";

const MAX_LINKS = 40;

/**
 * Where a path really leads. Unlike realpath it also follows one whose end does not exist yet, or that is a dangling
 * link, since a write would create the file there.
 */
export function realTarget(path: string): string {
  const remaining = path.split(sep).reverse();
  let reached: string = sep;
  let links = 0;
  for (let name = remaining.pop(); name !== undefined; name = remaining.pop()) {
    const next = name === ".." ? dirname(reached) : join(reached, name);
    const target = links < MAX_LINKS ? linkTarget(next) : undefined;
    if (target === undefined) {
      reached = next;
      continue;
    }
    links++;
    if (isAbsolute(target)) reached = sep;
    remaining.push(...target.split(sep).reverse());
  }
  return reached;
}

export function linkTarget(path: string): string | undefined {
  try {
    // Most paths are no links, and an exception for each would be slow.
    return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync(path) : undefined;
  } catch {
    return undefined;
  }
}

export function isInside(folder: string, path: string): boolean {
  return relative(folder, path).split(sep)[0] !== "..";
}

/** Relative inside the project, and whole outside it. */
export function displayPath(project: string, path: string): string {
  return isInside(project, path) ? relative(project, path) || "." : path;
}
