import { existsSync } from "node:fs";
import { basename } from "node:path";
import { PathInspector } from "../files/file-state.ts";
import { forEachYielding } from "../files/for-each-yielding.ts";
import { bytesOf, fromRaw, parentOf, type RawPath, toRaw } from "../files/raw-path.ts";
import { MAX_FILE_BYTES, MAX_IGNORED_FILE_BYTES } from "../limits.ts";
import { Scope } from "./scope.ts";
import { entriesOf, walk } from "./walk.ts";

/** A folder with one of these was made by a tool, whatever its name: a virtual environment, a cache or a CMake build. */
const MARKS_OF_TOOLS = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG", "CMakeCache.txt"];
const CACHE_NAME = /^\.(yarn|pixi|bundle|angular|expo|vite|hypothesis)$|cache$/i;
/** Past this many large files, their folder stands for them. */
const MAX_FILES_OF_FOLDER = 20;

/** What a snapshot does not hold and no tool would make again: large files, and large ignored folders. */
export async function findIrreplaceable(project: string, aosHome: string): Promise<string[]> {
  const root = toRaw(project);
  const scope = new Scope(root, toRaw(aosHome));
  const { found, unkeptFolders } = await walk(entriesOf(root) ?? [], scope, () => false);
  const inspector = new PathInspector();
  const large: RawPath[] = [];
  await forEachYielding(found, (path) => {
    const size = inspector.stat(path)?.size ?? 0;
    if (size > MAX_FILE_BYTES || (size > MAX_IGNORED_FILE_BYTES && scope.rules.ignoresFile(path))) large.push(path);
  });
  const files = [...Map.groupBy(large, parentOf)].flatMap(([folder, paths]) =>
    folder !== root && paths.length > MAX_FILES_OF_FOLDER ? folder : paths,
  );
  const isWanted = (path: RawPath): boolean => !isMadeByTool(scope.rules.ignoredFolderAt(parentOf(path)) ?? path);
  return [...unkeptFolders, ...files].filter(isWanted).map(fromRaw);
}

export function isMadeByTool(folder: RawPath): boolean {
  return CACHE_NAME.test(basename(folder)) || MARKS_OF_TOOLS.some((name) => existsSync(bytesOf(`${folder}/${name}`)));
}
