import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Environment } from "../git.ts";
import { ignoredFiles } from "./ignored-files.ts";
import type { Repository } from "./repository.ts";
import { statOf } from "./work.ts";
import { openCheckout } from "./worktree.ts";

/** In the worktree's own git folder, so that it goes with the worktree. It has each file's time of change. */
const LIST = "aos-leftovers.json";

/** Runs the check or the set-up, and notes the new files that it leaves. They are nobody's work, so they may be deleted. */
export async function noteLeftovers<Result>(
  path: string,
  env: Environment,
  run: () => Promise<Result>,
): Promise<Result> {
  const checkout = await openCheckout(path, env);
  if (!checkout) return run();
  const known = await leftoversIn(checkout);
  const others = new Set((await checkout.changes()).map(({ file }) => file).filter((file) => !known.has(file)));
  const ignored = new Map((await ignoredFiles(checkout)).map((file) => [file, changeTimeOf(checkout, file)]));
  // An ignored file that the command writes anew is its output, whoever made the first one.
  const isUntouched = (file: string): boolean => !known.has(file) && ignored.get(file) === changeTimeOf(checkout, file);
  const result = await run();
  // The command may have broken the checkout, which the commit then reports.
  await save(checkout, others, isUntouched).catch(() => {});
  return result;
}

/** The files that were noted as leftovers, and have not changed since. */
export async function leftoversIn(checkout: Repository): Promise<Set<string>> {
  const noted = await readFile(await checkout.gitPath(LIST), "utf8")
    .then((json) => JSON.parse(json) as [file: string, changedAt: number][])
    .catch(() => []);
  const unchanged = noted.filter(([file, changedAt]) => changeTimeOf(checkout, file) === changedAt);
  return new Set(unchanged.map(([file]) => file));
}

async function save(checkout: Repository, others: Set<string>, isUntouched: (file: string) => boolean): Promise<void> {
  const added = (await checkout.changes()).filter(({ file, status }) => status !== "changed" && !others.has(file));
  const ignored = (await ignoredFiles(checkout)).filter((file) => !isUntouched(file));
  const noted = [...added.map(({ file }) => file), ...ignored].map((file) => [file, changeTimeOf(checkout, file)]);
  await writeFile(await checkout.gitPath(LIST), JSON.stringify(noted));
}

function changeTimeOf(checkout: Repository, file: string): number | undefined {
  return statOf(join(checkout.path, file))?.ctimeMs;
}
