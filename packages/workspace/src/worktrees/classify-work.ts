import { existsSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { isEnvFile } from "../env-files.ts";
import { isInside, linkTarget, realTarget } from "../paths.ts";
import type { Repository, Status } from "./repository.ts";
import { holdsOnlyCopy, SUBMODULE_MODE } from "./submodules.ts";
import {
  type CommandRun,
  commandsBehind,
  isAuthored,
  isToolOutput,
  pathsDownTo,
  statOf,
  type Work,
  writtenByCommands,
} from "./work.ts";

/** What becomes of a changed file. Its name is relative to the checkout's root, unless it lies outside. */
export type ClassifiedFile = { file: string } & (
  | { kind: "present" | "deleted" }
  /** Local to this checkout. It stays behind, and the work is whole without it. */
  | { kind: "env_file" | "borrowed_link" }
  /** It is part of the work, but cannot be committed. */
  | { kind: "ignored" | "submodule" | "nested_repository" | "tracked_env_file" | "outside" }
);

/** Leaves out what is no work, such as build output. `origin` is the root of the user's own checkout, if there is one. */
export async function classifyWork(checkout: Repository, work: Work, origin?: string): Promise<ClassifiedFile[]> {
  const root = checkout.path;
  const tracked = await checkout.trackedFiles();
  const statuses = new Map((await checkout.changes()).map(({ file, status }) => [file, status]));
  const paths = [...work.changed, ...writtenByCommands(work), ...unrecordedChanges(root, statuses, work)];
  const located = [...new Set(paths.flatMap((path) => locate(root, path, work, tracked)))];
  const inside = located.filter((path) => isInside(root, path)).map((path) => relative(root, path));
  const files = inside.filter((file) => !file.split("/").includes(".git"));
  const ignored = await checkout.ignoredAmong(files.filter((file) => !tracked.has(file) && isThere(root, file)));
  const real = { ...work, edited: work.edited.flatMap((path) => [path, realTarget(path)]) };

  function classify(file: string): ClassifiedFile | undefined {
    const submodule = pathsDownTo(file).find((path) => tracked.get(path) === SUBMODULE_MODE);
    if (submodule) return { kind: "submodule", file: submodule };
    if (!isThere(root, file)) return { kind: "deleted", file };
    // What is merely staged, as after `git add --all`, is as new as what is not.
    const isCommitted = tracked.has(file) && statuses.get(file) !== "added";
    if (isCommitted) return { kind: isEnvFile(file) && statuses.has(file) ? "tracked_env_file" : "present", file };
    if (isEnvFile(file)) return { kind: "env_file", file };
    if (ignored.has(file)) return isAuthored(root, file, real) ? { kind: "ignored", file } : undefined;
    if (isToolOutput(file) && !real.edited.includes(join(root, file))) return undefined;
    if (origin && isBorrowedLink(root, file, origin)) return { kind: "borrowed_link", file };
    const nested = pathsDownTo(file).find((path) => isRepository(join(root, path)));
    return nested ? { kind: "nested_repository", file: nested } : { kind: "present", file };
  }

  const classified = new Map(files.flatMap((file) => classify(file) ?? []).map((each) => [each.file, each]));
  // A submodule that was only checked out, or moved to a published commit, is one entry like any other.
  for (const { kind, file } of classified.values()) {
    if (kind !== "submodule" || (await holdsOnlyCopy(checkout, file))) continue;
    classified.set(file, { kind: existsSync(join(root, file)) ? "present" : "deleted", file });
  }
  const strayed = located.filter((path) => origin && !isInside(root, path) && isInside(origin, path));
  return [...classified.values(), ...strayed.map((file) => ({ kind: "outside", file }) as const)];
}

export function includingIgnored(classified: ClassifiedFile[]): ClassifiedFile[] {
  return classified.map(({ kind, file }) => ({ kind: kind === "ignored" ? "present" : kind, file }));
}

/**
 * Snapshots leave out large files, what tools write, and all that is outside the task's folder. Git still sees what
 * changed there while a command ran.
 */
function unrecordedChanges(root: string, statuses: Map<string, Status>, work: Work): string[] {
  function wasMadeBy({ text, isRecorded }: CommandRun, file: string, status: Status): boolean {
    const path = join(root, file);
    if (!isRecorded || !isInside(work.folder, path) || isRepository(path)) return true;
    if (status === "changed" && isToolOutput(file)) return true;
    return statOf(path) !== undefined && text.includes(basename(file));
  }
  return [...statuses].flatMap(([file, status]) => {
    const path = join(root, file);
    return commandsBehind(path, work).some((command) => wasMadeBy(command, file, status)) ? [path] : [];
  });
}

/** Where a change really is: a link to a folder is followed, and an edit follows a link to a file too. */
function locate(root: string, path: string, work: Work, tracked: Map<string, string>): string[] {
  const own = tracked.has(relative(root, path)) ? path : join(realTarget(dirname(path)), basename(path));
  return linkTarget(path) !== undefined && work.edited.includes(path) ? [own, realTarget(path)] : [own];
}

/** False also if a plain folder has taken the file's place, or a link the place of one of its folders. */
function isThere(root: string, file: string): boolean {
  const path = join(root, file);
  const stats = statOf(path);
  if (!stats || realTarget(dirname(path)) !== dirname(path)) return false;
  return !stats.isDirectory() || isRepository(path);
}

function isRepository(path: string): boolean {
  return statOf(path)?.isDirectory() === true && existsSync(join(path, ".git"));
}

/** A link to the user's own data or dependencies. A merge would put it in the place of their real folder. */
function isBorrowedLink(root: string, file: string, origin: string): boolean {
  if (linkTarget(join(root, file)) === undefined) return false;
  const target = realTarget(join(root, file));
  return !isInside(root, target) && (isInside(origin, target) || existsSync(join(origin, file)));
}
