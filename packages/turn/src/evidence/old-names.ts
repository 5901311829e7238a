import type { Project } from "../ports.ts";
import { isCalled } from "../reading/prose.ts";
import type { UserRequest } from "../reading/request.ts";

/** These tell of the past, or are made by a program. */
const KEEPS_OLD_NAMES =
  /\.(?:mdx?|rst|txt|log|lock|snap|map)$|-lock\.|\.min\.|(?:^|\/)(?:changelog|history|migrations?\/)/i;
const FOLDER = /\b(?:in|under|inside|across) [`"']?(?:\.\/)?((?:[\w.-]+\/)+)(?![\w.-]*\w)/;

/** The files that still hold a name which was to be replaced everywhere. */
export async function filesWithOldName({ oldName, files, text }: UserRequest, project: Project): Promise<string[]> {
  if (oldName === undefined) return [];
  const folder = FOLDER.exec(text)?.[1] ?? "";
  const isInScope = (path: string): boolean =>
    path.startsWith(folder) && (!/\bin \S+\.\w/.test(text) || files.named.some((name) => isCalled(path, name)));
  const paths = project.list().filter((path) => isInScope(path) && !KEEPS_OLD_NAMES.test(path));
  const use = new RegExp(`(?<![\\w/-])${RegExp.escape(oldName)}(?![\\w/-]|\\.[cm]?[jt]sx?\\b)`);
  const texts = await Promise.all(paths.map((path) => project.read(path)));
  return paths.filter((_path, index) => use.test(texts[index] ?? ""));
}
