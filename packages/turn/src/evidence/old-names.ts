import type { Project, Revision } from "../ports.ts";

/** These tell of the past, or are made by a program. */
const KEEPS_OLD_NAMES =
  /\.(?:mdx?|rst|txt|log|lock|snap|map)$|-lock\.|\.min\.|(?:^|\/)(?:changelog|history|(?:migrations?|versions)\/)/i;

/** The files that still hold a name which was to be replaced everywhere. */
export async function filesWithOldName(
  oldName: string | undefined,
  revisions: Revision[],
  project: Project,
): Promise<string[]> {
  if (oldName === undefined) return [];
  // A new file that holds it is a migration or the like.
  const added = revisions.filter(({ kind }) => kind === "added").map(({ name }) => name);
  const paths = project.list().filter((path) => !added.includes(path) && !KEEPS_OLD_NAMES.test(path));
  const use = new RegExp(`(?<![\\w/-])${RegExp.escape(oldName)}(?![\\w/-]|\\.[cm]?[jt]sx?\\b)`);
  const texts = await Promise.all(paths.map((path) => project.read(path)));
  return paths.filter((_path, index) => use.test(texts[index] ?? ""));
}
