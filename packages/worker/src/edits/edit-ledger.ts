import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { changedLines, type Edit, looseName, MissedEdit } from "@aos/guard";
import type { UnresolvedEdit } from "@aos/turn";
import type { Target } from "./pending-write.ts";
import { type Snapshot, takeSnapshot, textOf, versionOf } from "./snapshot.ts";

/** One edit or write that did not land. */
interface Debt extends Omit<Target, "found"> {
  kind: UnresolvedEdit["kind"];
  /** The reply that held it. The other calls of that reply were sent before the model knew. */
  reply: number;
  /** The file's version that it failed on. */
  version: string;
  wasMissing: boolean;
  /** None if any change to the file makes it good. */
  miss: MissedEdit | undefined;
}

/** The edits that a turn meant to make, and has not made good since. */
export class EditLedger {
  #debts: Debt[] = [];
  readonly #changed = new Set<string>();

  /** As of the last edit, without a look at the disk. */
  get failed(): string[] {
    return [...new Set(this.#debts.map(({ name }) => name))];
  }

  /** Whether the same edits have already failed on this version of the file. */
  isRepeat({ realPath, change }: Target, file: Snapshot): boolean {
    const version = versionOf(file);
    const isSame = (debt: Debt): boolean =>
      debt.realPath === realPath && isDeepStrictEqual(debt.change.edits, change.edits);
    return change.edits !== undefined && this.#debts.some((debt) => debt.version === version && isSame(debt));
  }

  recordFailure(kind: Debt["kind"], { name, realPath, change }: Target, file: Snapshot, reply: number): void {
    // After a real change to the file, an edit that changes nothing is only the model making sure.
    if (kind === "changed_nothing" && this.#changed.has(realPath)) return;
    const debt = { kind, name, realPath, change, reply, version: versionOf(file), wasMissing: file.kind === "missing" };
    const text = kind === "changed_nothing" ? undefined : textOf(file);
    const misses = text === undefined ? [] : (change.edits ?? []).map((edit) => new MissedEdit(edit, text));
    this.#debts.push(...(misses.length > 0 ? misses : [undefined]).map((miss) => ({ ...debt, miss })));
  }

  /** The file already is as these edits would leave it, so earlier tries at them are not owed either. */
  recordAlreadyThere({ realPath, change }: Target): void {
    const wanted = new Set(change.edits?.map(({ newText }) => newText));
    const isTry = (debt: Debt): boolean => debt.change.edits?.every(({ newText }) => wanted.has(newText)) === true;
    this.#debts = this.#debts.filter((debt) => debt.realPath !== realPath || !isTry(debt));
  }

  recordSuccess(target: Target, now: Snapshot, reply: number): void {
    this.#changed.add(target.realPath);
    if (this.#debts.length === 0) return;
    const landed = [...(target.change.edits ?? []), changedLines(textOf(target.found) ?? "", textOf(now) ?? "")];
    this.#debts = this.#debts.flatMap((debt) => {
      const isLater = reply > debt.reply;
      if (debt.realPath !== target.realPath) return isLater && isReplaced(debt, target, landed) ? [] : [debt];
      if (target.change.content !== undefined) return [];
      if (!isLater) return afterSibling(debt, now);
      return isMadeGood(debt, now) ? [] : [debt];
    });
  }

  /** Looks at the disk, since a command may have made an edit good. For each file, its last failure. */
  unresolved(): UnresolvedEdit[] {
    this.#debts = this.#debts.filter((debt) => !isMadeGood(debt, takeSnapshot(debt.realPath)));
    const last = new Map(this.#debts.map((debt) => [debt.name, debt]));
    return [...last.values()].map(({ kind, name, realPath }) => ({
      kind,
      file: name,
      othersLanded: this.#changed.has(realPath),
    }));
  }
}

function isMadeGood({ miss, version }: Debt, now: Snapshot): boolean {
  return versionOf(now) !== version && (!miss || now.kind !== "text" || miss.isResolvedBy(now.text));
}

/** Another edit of the same reply makes an edit good only by doing the very same. */
function afterSibling(debt: Debt, now: Snapshot): Debt[] {
  const text = textOf(now) ?? "";
  if (debt.kind === "changed_nothing" || debt.miss?.isIn(text)) return [];
  return [{ ...debt, version: versionOf(now), miss: debt.miss?.against(text) }];
}

/** Whether a change that landed in another file is the one that failed, now at the right address. */
function isReplaced(debt: Debt, { name, change }: Target, landed: Edit[]): boolean {
  const isNamesake = looseName(basename(debt.name)) === looseName(basename(name));
  if (isNamesake && (debt.wasMissing || debt.kind === "failed")) return true;
  if (debt.miss) return landed.some((edit) => debt.miss?.isReplacedBy(edit));
  return debt.kind === "changed_nothing" || (change.content !== undefined && change.content === debt.change.content);
}
