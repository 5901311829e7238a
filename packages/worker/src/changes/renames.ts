import type { FileDiff } from "@aos/workspace";

/** Git names the content before and after in a patch's header, and gives zeros for a side that has none. */
const CONTENT_ID = { deleted: /^index ([\da-f]+)\.\.0+$/m, added: /^index 0+\.\.([\da-f]+)$/m };
const EMPTY_FILE = "e69de29";

/** Lists a file that was deleted and one that was added with the same content as one. Both patches stay as they are. */
export function pairRenames(files: FileDiff[]): FileDiff[] {
  const deleted = Map.groupBy(files, (file) => contentOf(file, "deleted"));
  const moved = new Set<FileDiff>();
  const paired = files.map((file): FileDiff => {
    const content = contentOf(file, "added");
    const origin = content && deleted.get(content)?.shift();
    if (!origin) return file;
    moved.add(origin);
    const text = origin.text + file.text;
    return { name: file.name, kind: "modified", renamedFrom: origin.name, added: 0, removed: 0, text };
  });
  return paired.filter((file) => !moved.has(file));
}

function contentOf({ kind, text, added, removed }: FileDiff, wanted: "added" | "deleted"): string | undefined {
  const id = kind === wanted ? CONTENT_ID[wanted].exec(text)?.[1] : undefined;
  // The ids are abbreviated, so the number of lines has to agree too.
  return id && !id.startsWith(EMPTY_FILE) ? `${id.slice(0, EMPTY_FILE.length)} ${added + removed}` : undefined;
}
