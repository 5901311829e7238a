import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Change, type FileState, isFile, isSame } from "../files/file-state.ts";
import { PrivateGit } from "../files/private-git.ts";
import { fromRaw, type RawPath } from "../files/raw-path.ts";
import { displayPath } from "../paths.ts";
import type { ChangeLog } from "./change-log.ts";

/** What a series of changes comes to for one path. */
export interface NetChange extends Change {
  /** Several, if somebody else changed the file in between. */
  parts: Change[];
}

export type ChangeKind = "added" | "modified" | "deleted";

export function kindOf({ before, after }: Change): ChangeKind {
  if (!isFile(before)) return "added";
  return isFile(after) ? "modified" : "deleted";
}

export function isOfAFile({ before, after }: Change): boolean {
  return isFile(before) || isFile(after);
}

export function nameIn(project: string, path: RawPath): string {
  return displayPath(project, fromRaw(path));
}

/** A binary, huge or missing file has none. */
export function textOf(state: FileState, log: ChangeLog): string | undefined {
  const content = state.kind === "file" ? log.objects.read(state.id) : undefined;
  return content?.includes(0) ? undefined : content?.toString();
}

/** Sums up changes. Those that cancel each other leave nothing. */
export class NetChanges {
  readonly #parts = new Map<RawPath, Change[]>();

  constructor(changes: Change[] = []) {
    this.add(changes);
  }

  add(changes: Change[]): void {
    for (const change of changes) {
      const parts = this.#parts.get(change.path) ?? [];
      const last = parts.at(-1);
      const continued = last && isSame(last.after, change.before) ? parts.pop() : undefined;
      const joined = { ...change, before: (continued ?? change).before };
      if (!isSame(joined.before, joined.after)) parts.push(joined);
      this.#parts.set(change.path, parts);
    }
  }

  /** In the order in which they were first changed. */
  get all(): NetChange[] {
    return [...this.#parts].flatMap(([path, parts]) => {
      const [first, last] = [parts[0], parts.at(-1)];
      return first && last ? [{ path, before: first.before, after: last.after, parts }] : [];
    });
  }

  get files(): NetChange[] {
    return this.all.filter(({ parts }) => parts.some(isOfAFile));
  }
}

/** The file as it would be with only what others did to it in between. Gives nothing if the two cannot be told apart. */
export async function withoutOwnChanges({ parts }: NetChange, log: ChangeLog): Promise<FileState | undefined> {
  let [previous] = parts;
  let result = previous?.before;
  for (const part of parts.slice(1)) {
    if (!previous || !result) return undefined;
    result = await merge(previous.after, result, part.before, log);
    previous = part;
  }
  return result;
}

async function merge(
  base: FileState,
  ours: FileState,
  theirs: FileState,
  log: ChangeLog,
): Promise<FileState | undefined> {
  if (isSame(ours, theirs)) return ours;
  if (base.kind !== "file" || ours.kind !== "file" || theirs.kind !== "file") return undefined;
  const mode = theirs.mode === base.mode ? ours.mode : theirs.mode;
  if (theirs.id === base.id) return { ...ours, mode };
  if (ours.id === base.id) return { ...theirs, mode };
  const scratch = mkdtempSync(join(log.folder, "merge-"));
  try {
    const git = new PrivateGit(scratch);
    git.create();
    const versions = { ours, base, theirs };
    for (const [name, { id }] of Object.entries(versions)) writeFileSync(join(scratch, name), log.objects.read(id));
    // It fails on a conflict, and on a binary file.
    const merged = await git.run(["merge-file", "--stdout", ...Object.keys(versions)]).catch(() => undefined);
    return merged && { kind: "file", id: log.objects.write(merged), mode };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
