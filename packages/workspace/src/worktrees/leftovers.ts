import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Environment } from "../git.ts";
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
  const result = await run();
  // The command may have broken the checkout, which the commit then reports.
  await save(checkout, others).catch(() => {});
  return result;
}

/** The files that were noted as leftovers, and have not changed since. */
export async function leftoversIn(checkout: Repository): Promise<Set<string>> {
  const noted = await readFile(await checkout.gitPath(LIST), "utf8")
    .then((json) => JSON.parse(json) as [file: string, changedAt: number][])
    .catch(() => []);
  const unchanged = noted.filter(([file, changedAt]) => statOf(join(checkout.path, file))?.ctimeMs === changedAt);
  return new Set(unchanged.map(([file]) => file));
}

async function save(checkout: Repository, others: Set<string>): Promise<void> {
  const added = (await checkout.changes()).filter(({ file, status }) => status !== "changed" && !others.has(file));
  const noted = added.map(({ file }) => [file, statOf(join(checkout.path, file))?.ctimeMs]);
  await writeFile(await checkout.gitPath(LIST), JSON.stringify(noted));
}
