import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { changedLines, type Edit, looseName, MissedEdit } from "@aos/guard";
import type { UnresolvedEdit } from "@aos/turn";
import type { EditTarget } from "./pending-write.ts";
import { type FileContent, readContent, textOf, versionOf } from "./file-content.ts";

/** One edit or write that did not land. */
interface FailedEdit extends Omit<EditTarget, "found"> {
  kind: UnresolvedEdit["kind"];
  /** The reply that held it. The other calls of that reply were sent before the model knew. */
  reply: number;
  /** The file's version that it failed on. */
  version: string;
  wasMissing: boolean;
  /** Where in the file it was aimed. Without this, any change to the file resolves it. */
  miss: MissedEdit | undefined;
}

/** The edits that a turn meant to make, and has not made good since. */
export class EditLedger {
  #failures: FailedEdit[] = [];
  readonly #changed = new Set<string>();

  /** As of the last edit, without a look at the disk. */
  get failed(): string[] {
    return [...new Set(this.#failures.map(({ name }) => name))];
  }

  /** Whether the same edits have already failed on this version of the file. */
  isRepeat({ realPath, change }: EditTarget, file: FileContent): boolean {
    const version = versionOf(file);
    const isSame = (failure: FailedEdit): boolean =>
      failure.realPath === realPath && isDeepStrictEqual(failure.change.edits, change.edits);
    return (
      change.edits !== undefined && this.#failures.some((failure) => failure.version === version && isSame(failure))
    );
  }

  recordFailure(
    kind: FailedEdit["kind"],
    { name, realPath, change }: EditTarget,
    file: FileContent,
    reply: number,
  ): void {
    // After a real change to the file, an edit that changes nothing is only the model making sure.
    if (kind === "changed_nothing" && this.#changed.has(realPath)) return;
    const failure = {
      kind,
      name,
      realPath,
      change,
      reply,
      version: versionOf(file),
      wasMissing: file.kind === "missing",
    };
    const text = kind === "changed_nothing" ? undefined : textOf(file);
    const misses = text === undefined ? [] : (change.edits ?? []).map((edit) => new MissedEdit(edit, text));
    if (misses.length === 0) this.#failures.push({ ...failure, miss: undefined });
    // A model that sends the call again leaves out the edits that were not needed.
    const needed = misses.filter(({ isNeedless }) => !isNeedless);
    for (const miss of needed.length > 0 ? needed : misses) this.#failures.push({ ...failure, miss });
  }

  /** The file already is as these edits would leave it, so earlier failed tries at them are resolved too. */
  recordAlreadyThere({ realPath, change }: EditTarget): void {
    const wanted = new Set(change.edits?.map(({ newText }) => newText));
    const isTry = (failure: FailedEdit): boolean =>
      failure.change.edits?.every(({ newText }) => wanted.has(newText)) === true;
    this.#failures = this.#failures.filter((failure) => failure.realPath !== realPath || !isTry(failure));
  }

  recordSuccess(target: EditTarget, now: FileContent, reply: number): void {
    this.#changed.add(target.realPath);
    if (this.#failures.length === 0) return;
    const landed = [...(target.change.edits ?? []), changedLines(textOf(target.found) ?? "", textOf(now) ?? "")];
    this.#failures = this.#failures.flatMap((failure) => {
      const isLater = reply > failure.reply;
      if (failure.realPath !== target.realPath) return isLater && isReplaced(failure, target, landed) ? [] : [failure];
      if (target.change.content !== undefined) return [];
      if (!isLater) return afterSibling(failure, now);
      return isResolved(failure, now) ? [] : [failure];
    });
  }

  /** Looks at the disk, since a command may have made an edit good. For each file, its last failure. */
  unresolved(): UnresolvedEdit[] {
    this.#failures = this.#failures.filter((failure) => !isResolved(failure, readContent(failure.realPath)));
    const last = new Map(this.#failures.map((failure) => [failure.name, failure]));
    return [...last.values()].map(({ kind, name, realPath }) => ({
      kind,
      file: name,
      othersLanded: this.#changed.has(realPath),
    }));
  }
}

function isResolved({ miss, version }: FailedEdit, now: FileContent): boolean {
  return versionOf(now) !== version && (!miss || now.kind !== "text" || miss.isResolvedBy(now.text));
}

/** An edit in the same reply was sent before the model knew of the failure, so it resolves that only by adding the same lines. */
function afterSibling(failure: FailedEdit, now: FileContent): FailedEdit[] {
  const text = textOf(now) ?? "";
  if (failure.kind === "changed_nothing" || failure.miss?.isIn(text)) return [];
  return [{ ...failure, version: versionOf(now), miss: failure.miss?.against(text) }];
}

/** Whether a change that landed in another file is the one that failed, now sent to the right file. */
function isReplaced(failure: FailedEdit, { name, change }: EditTarget, landed: Edit[]): boolean {
  const hasSameName = looseName(basename(failure.name)) === looseName(basename(name));
  if (hasSameName && (failure.wasMissing || failure.kind === "failed")) return true;
  if (failure.miss) return landed.some((edit) => failure.miss?.isReplacedBy(edit));
  return (
    failure.kind === "changed_nothing" || (change.content !== undefined && change.content === failure.change.content)
  );
}
