import { join } from "node:path";
import { isInside, linkTarget, realTarget } from "../paths.ts";
import { ignoredFiles } from "./ignored-files.ts";
import { leftoversIn } from "./leftovers.ts";
import type { Repository } from "./repository.ts";
import { classifyWork } from "./classify-work.ts";
import { holdsOnlyCopy, SUBMODULE_MODE } from "./submodules.ts";
import { commandsBehind, isToolOutput, type Work } from "./work.ts";

/** The files of the task or of the user that no commit holds, so that deleting the worktree would lose them. */
export async function unsavedFiles(checkout: Repository, work: Work): Promise<string[]> {
  const classified = await classifyWork(checkout, work);
  const ofTask = new Set(classified.map(({ file }) => file));
  const leftovers = await leftoversIn(checkout);

  function isDisposable(file: string): boolean {
    const path = join(checkout.path, file);
    if (linkTarget(path) !== undefined && !isInside(checkout.path, realTarget(path))) return true;
    if (ofTask.has(file)) return false;
    return leftovers.has(file) || (isToolOutput(file) && commandsBehind(path, work).length > 0);
  }

  const changes = (await checkout.changes()).filter(({ file, status }) => status === "changed" || !isDisposable(file));
  const unseen = classified.filter(({ kind }) => kind === "ignored" || kind === "env_file");
  // An ignored file that none of the model's commands and no check left is the user's.
  const ofUser = (await ignoredFiles(checkout)).filter(
    (file) => !isDisposable(file) && commandsBehind(join(checkout.path, file), work).length === 0,
  );
  const files = [...changes, ...unseen].map(({ file }) => file).concat(ofUser);
  for (const [file, mode] of await checkout.trackedFiles()) {
    if (mode === SUBMODULE_MODE && (await holdsOnlyCopy(checkout, file))) files.push(file);
  }
  return [...new Set(files)];
}
