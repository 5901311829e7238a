import { mkdirSync, writeFileSync } from "node:fs";
import type { Change } from "../files/file-state.ts";
import { type ObjectStore, PRIVATE_FOLDER } from "../files/object-store.ts";
import { bytesOf, parentOf, toRaw } from "../files/raw-path.ts";

/** Writes the files that `changes` will replace into `folder`, where people can read them. Says whether there were any. */
export function copyReplaced(changes: Change[], objects: ObjectStore, project: string, folder: string): boolean {
  const inProject = `${toRaw(project)}/`;
  let hasCopied = false;
  for (const { path, before } of changes) {
    if (before.kind !== "file") continue;
    const name = path.startsWith(inProject) ? path.slice(inProject.length) : `outside-the-project${path}`;
    const copy = `${toRaw(folder)}/${name}`;
    mkdirSync(bytesOf(parentOf(copy)), PRIVATE_FOLDER);
    writeFileSync(bytesOf(copy), objects.read(before.id), { mode: 0o600 });
    hasCopied = true;
  }
  return hasCopied;
}
