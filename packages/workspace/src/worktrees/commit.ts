import { readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { WorkspaceError } from "../errors.ts";
import type { Environment } from "../git.ts";
import type { Repository } from "./repository.ts";
import { stage, withScratchIndex } from "./scratch-index.ts";
import { type ClassifiedFile, classifyWork, includingIgnored } from "./classify-work.ts";
import { explainUncommittable, listed } from "./wording.ts";
import { pathsDownTo, type Work } from "./work.ts";
import { openCheckout, type Worktree } from "./worktree.ts";

interface CommitOptions {
  env: Environment;
  message: string;
  /** The root of the user's own checkout. */
  origin?: string;
  /** For a checkout that is deleted next, where nobody could add an ignored file by hand. */
  takesIgnored?: boolean;
  /** The work is an undo or a redo, which may bring back files that the branch has deleted. */
  isRestoration?: boolean;
}

const CONFLICT_MARKER = /^(<{7}|>{7})( |\r?$)/m;
const SWITCHES_BRANCH = /\bgit\s+(checkout|switch)\b/;
const CHANGES_ONLY_THE_INDEX = /\bgit\s+(rm|update-index)\b/;

/**
 * Commits the work on the worktree's branch, and nothing else that lies there or is staged. It commits all or nothing,
 * and throws a `WorkspaceError` that says why not. Gives the files that are local to the worktree, and stay behind.
 */
export async function commitWork(worktree: Worktree, work: Work, options: CommitOptions): Promise<string[]> {
  if (work.changed.length === 0 && work.commands.length === 0) return [];
  const checkout = await openCheckout(worktree.path, options.env);
  if (!checkout) throw new WorkspaceError("Git no longer knows that folder.");
  let found = await classifyWork(checkout, work, options.origin);
  if (options.isRestoration) found = await includingRestored(checkout, worktree, work, found);
  const classified = options.takesIgnored ? includingIgnored(found) : found;
  const local = classified.filter(({ kind }) => kind === "env_file" || kind === "borrowed_link");
  await refuseWorkElsewhere(checkout, worktree, work);
  const isMerging = (await checkout.commitOf("MERGE_HEAD")) !== undefined;
  const stagedByModel = await stagedByCommands(checkout, work);
  if (classified.length > local.length || stagedByModel.length > 0) {
    await refuseOtherBranch(checkout, worktree.branch);
    await refuseConflicts(checkout, work);
    const problem = explainUncommittable(classified);
    if (problem) throw new WorkspaceError(problem);
    const merged = isMerging
      ? await checkout.list(["diff", "--name-only", "--no-renames", "-z", "HEAD", "MERGE_HEAD"])
      : [];
    const files = [...(await stage(checkout, classified)), ...stagedByModel, ...merged];
    await commitOnly(checkout, new Set(files), options.message, isMerging);
  }
  return local.map(({ file }) => file);
}

/** An ignored or env file is no new one, if it is exactly what one of the branch's commits deleted. */
async function includingRestored(
  checkout: Repository,
  { base }: Worktree,
  { changed }: Work,
  classified: ClassifiedFile[],
): Promise<ClassifiedFile[]> {
  const byFile = new Map(classified.map((each) => [each.file, each]));
  const format = ["--format=", "--no-show-signature", "--raw", "--no-abbrev", "--no-renames", "-z"];
  const deletions = await checkout.list(["log", ...format, "--diff-filter=D", `${base}..HEAD`]);
  const paths = new Set(changed);
  for (let index = 0; index < deletions.length; index += 2) {
    const [entry = "", file = ""] = deletions.slice(index, index + 2);
    const kind = byFile.get(file)?.kind;
    if (!paths.has(join(checkout.path, file)) || (kind && kind !== "env_file")) continue;
    const [, , deletedId] = entry.split(" ");
    if (deletedId === (await checkout.tryRun("hash-object", "--", file))) byFile.set(file, { kind: "present", file });
  }
  return [...byFile.values()];
}

async function refuseOtherBranch(checkout: Repository, branch: string): Promise<void> {
  const current = await checkout.run("branch", "--show-current");
  if (current === branch) return;
  const where = current ? `on the branch ${current}` : "on no branch";
  throw new WorkspaceError(`That folder is now ${where}. Switch it back to ${branch}.`);
}

/** The model may have committed an edit on a branch of its own, and then have come back without it. */
async function refuseWorkElsewhere(checkout: Repository, { base }: Worktree, work: Work): Promise<void> {
  if (!work.commands.some(({ text }) => SWITCHES_BRANCH.test(text))) return;
  const here = new Set(await checkout.list(["diff", "--name-only", "--no-renames", "-z", base]));
  for (const { file } of await checkout.changes()) here.add(file);
  const missing = new Set(work.edited.map((path) => relative(checkout.path, path)).filter((file) => !here.has(file)));
  if (missing.size === 0) return;
  const madeHere = await checkout.run("rev-list", "--walk-reflogs", "--grep-reflog=^commit", "HEAD");
  for (const commit of madeHere.split("\n").filter(Boolean)) {
    const files = await checkout.list(["diff-tree", "-r", "--no-commit-id", "--name-only", "-z", commit]);
    const lost = files.filter((file) => missing.has(file));
    if (lost.length === 0 || (await checkout.containsCommit("HEAD", commit))) continue;
    const [other] = (await checkout.run("branch", "--format=%(refname:short)", "--contains", commit)).split("\n");
    if (other)
      throw new WorkspaceError(`The change to ${listed(lost)} is on the branch ${other}. Merge or delete that.`);
  }
}

/** A model that may not run git cannot mark a conflict as resolved, so a change that leaves no marker counts as that. */
async function refuseConflicts(checkout: Repository, { edited, changed }: Work): Promise<void> {
  const open: string[] = [];
  for (const file of await checkout.list(["diff", "--name-only", "--diff-filter=U", "-z"])) {
    const path = join(checkout.path, file);
    const isReworked = edited.includes(path) || (changed.includes(path) && (await changedSinceMerge(checkout, file)));
    const text = isReworked ? await readFile(path, "latin1").catch(() => "") : undefined;
    if (text === undefined || CONFLICT_MARKER.test(text)) open.push(file);
  }
  if (open.length > 0) throw new WorkspaceError(`A conflict in ${listed(open)} is not resolved.`);
}

/**
 * The command that changed a file may be the merge itself, which puts no marker in a binary file or in one that a side
 * deleted. AUTO_MERGE holds the files as the merge left them.
 */
async function changedSinceMerge(checkout: Repository, file: string): Promise<boolean> {
  const asMerged = await checkout.tryRun("rev-parse", "--quiet", "--verify", `AUTO_MERGE:${file}`);
  return asMerged !== undefined && asMerged !== (await checkout.tryRun("hash-object", "--", file));
}

/** `git rm --cached` changes no file, so no snapshot shows it. */
async function stagedByCommands(checkout: Repository, { commands }: Work): Promise<string[]> {
  const texts = commands.map(({ text }) => text).filter((text) => CHANGES_ONLY_THE_INDEX.test(text));
  if (texts.length === 0) return [];
  const words = new Set(texts.flatMap((text) => text.split(/[\s"';&]+/)).map((word) => word.replace(/^\.\/|\/$/g, "")));
  return (await stagedFiles(checkout, "DM")).filter((file) => pathsDownTo(file).some((path) => words.has(path)));
}

function commitOnly(checkout: Repository, files: Set<string>, message: string, isMerging: boolean): Promise<void> {
  return withScratchIndex(checkout, async (scratch) => {
    const staged = await stagedFiles(scratch);
    const others = staged.filter((file) => !files.has(file));
    if (others.length === staged.length && !isMerging) return;
    await scratch.runWithPaths(["reset", "--quiet", "--pathspec-from-file=-", "--pathspec-file-nul"], others);
    await scratch.runAsAuthor("commit", "--no-gpg-sign", "--cleanup=whitespace", `--message=${message}`);
  });
}

function stagedFiles(checkout: Repository, statuses = "ADMT"): Promise<string[]> {
  return checkout.list(["diff-index", "--cached", "--name-only", `--diff-filter=${statuses}`, "-z", "HEAD"]);
}
