import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Repository } from "./repository.ts";
import type { ClassifiedFile } from "./classify-work.ts";

/** Works on a copy of the index, so that what the user has staged stays as it is. */
export async function withScratchIndex<Result>(
  checkout: Repository,
  use: (scratch: Repository, folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "aos-index-"));
  const index = join(folder, "index");
  try {
    // Git tells from the index's own time which entries it may trust.
    await cp(await checkout.gitPath("index"), index, { preserveTimestamps: true });
    return await use(checkout.with({ env: { GIT_INDEX_FILE: index } }), folder);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Puts the files that a branch can hold into the index, and gives their names. */
export async function stage(checkout: Repository, classified: ClassifiedFile[]): Promise<string[]> {
  const deleted = classified.filter(({ kind }) => kind === "deleted").map(({ file }) => file);
  const present = classified.filter(({ kind }) => kind === "present").map(({ file }) => file);
  await checkout.runWithPaths(["update-index", "--force-remove", "-z", "--stdin"], deleted);
  await checkout.runWithPaths(["update-index", "--add", "--replace", "-z", "--stdin"], present);
  return [...deleted, ...present];
}
