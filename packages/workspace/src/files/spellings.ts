import { readdirSync } from "node:fs";
import { bytesOf, fromRaw, parentOf, type RawPath } from "./raw-path.ts";

/**
 * Where letter case does not count, as on macOS, a file that is renamed from `a.ts` to `A.ts` answers to both names.
 * Among paths that differ only so, this gives those that their folder does not list.
 */
export function unlistedSpellings(paths: Iterable<RawPath>): Set<RawPath> {
  const alike = Map.groupBy(new Set(paths), (path) => fromRaw(path).normalize().toLowerCase());
  const suspects = [...alike.values()].filter((group) => group.length > 1).flat();
  const byFolder = [...Map.groupBy(suspects, parentOf)];
  return new Set(byFolder.flatMap(([folder, inside]) => [...new Set(inside).difference(listing(folder))]));
}

function listing(folder: RawPath): Set<RawPath> {
  try {
    return new Set(readdirSync(bytesOf(`${folder}/`), "latin1").map((name) => `${folder}/${name}`));
  } catch {
    return new Set();
  }
}
