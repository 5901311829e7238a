import { join } from "node:path";
import { WorkspaceError } from "../errors.ts";
import type { Change } from "../files/file-state.ts";
import type { RawPath } from "../files/raw-path.ts";
import type { ChangeLog, LogEntry } from "../record/change-log.ts";
import { listOf } from "../list-of.ts";
import { isOfAFile, nameIn, NetChanges, textOf, withoutOwnChanges } from "../record/net-changes.ts";
import type { Watchers } from "../record/watchers.ts";
import { copyReplaced } from "./copies.ts";
import { diffOf, type FileDiff, type Privacy } from "./diff.ts";
import { type RestoreTarget, planRestore, type RestorePlan, changesOfUndo } from "./plan-restore.ts";
import { RestoreError, restore } from "./restore.ts";

const WAS_MOVED_IN = "was moved here from elsewhere, and may be the only copy";

/** A turn in which a step could have changed files. */
export interface RecordedTurn {
  turn: number;
  /** Relative to the project. */
  files: string[];
  isUndone: boolean;
  /** Why some of its changes may be missing. */
  gap?: string;
}

export interface Restored {
  turn: number;
  files: string[];
  warnings: string[];
}

/** What a session has changed, as its log stood when this was made. */
export class History {
  readonly #project: string;
  readonly #log: ChangeLog;
  readonly #watchers: Watchers;
  readonly #byTurn = new Map<number, LogEntry[]>();
  /** What each undo that still stands has changed, the latest last. */
  readonly #undos = new Map<number, Change[]>();
  readonly #begunUndos = new Map<number, Change[]>();

  constructor(project: string, log: ChangeLog, watchers: Watchers) {
    this.#project = project;
    this.#log = log;
    this.#watchers = watchers;
    for (const entry of log.read()) {
      if (!this.#byTurn.has(entry.turn) || entry.type === "discarded") this.#byTurn.set(entry.turn, []);
      this.#byTurn.get(entry.turn)?.push(entry);
      if (entry.type === "undoing") this.#begunUndos.set(entry.turn, entry.changes);
      if (entry.type === "undone") {
        this.#undos.set(entry.turn, this.#begunUndos.get(entry.turn) ?? []);
        this.#begunUndos.delete(entry.turn);
      }
      if (entry.type === "redone") this.#undos.delete(entry.turn);
    }
  }

  get turns(): RecordedTurn[] {
    return [...this.#byTurn].map(([turn, entries]) => ({
      turn,
      files: this.#names(this.#net([turn]).files.map(({ path }) => path)),
      isUndone: this.#undos.has(turn),
      gap: entries.find((entry) => entry.type === "incomplete")?.why,
    }));
  }

  /** Of one turn, or of all that are not undone. */
  diff(privacy: Privacy, turn?: number): Promise<FileDiff[]> {
    const turns = turn === undefined ? [...this.#byTurn.keys()].filter((each) => !this.#undos.has(each)) : [turn];
    return diffOf(this.#net(turns).files, this.#project, this.#log, privacy);
  }

  /** A file's text before the first change that this turn or a later one made to it. */
  textBefore(turn: number, name: string): string | undefined {
    const { files } = this.#net([...this.#byTurn.keys()].filter((each) => each >= turn));
    const change = files.find(({ path }) => nameIn(this.#project, path) === name);
    return change && textOf(change.before, this.#log);
  }

  /** Puts back the files of a turn, by default the latest that changed any and is not undone. */
  async undo({ turn: wanted, force = false }: { turn?: number; force?: boolean } = {}): Promise<Restored> {
    const standing = this.turns.filter(({ turn, isUndone }) => !isUndone && (wanted === undefined || turn === wanted));
    const turn = standing.findLast(({ files }) => files.length > 0)?.turn;
    const gaps = standing
      .filter((each) => each.gap && each.turn >= (turn ?? 0))
      .map((each) => `Turn ${each.turn} may have changed files that were not recorded, because ${each.gap}.`);
    if (turn === undefined) {
      const where = wanted ? ` in turn ${wanted}` : "";
      throw new WorkspaceError([`There is nothing to undo${where}.`, ...gaps.slice(-1)].join(" "));
    }
    const targets = await this.#targetsOfUndoing(turn);
    let changes: Change[] = [];
    const { unkept } = await this.#restore(targets, "undone", (plan) => {
      if (!force) this.#refuseLosses(plan, turn);
      changes = changesOfUndo(targets, this.#begunUndos.get(turn) ?? [], plan.changes);
      this.#log.append({ type: "undoing", turn, changes });
    });
    this.#log.append({ type: "undone", turn });
    const losses = unkept.length > 0 ? [`There was no copy of ${this.#list(unkept)}, which is left as it is.`] : [];
    return { turn, files: this.#filesOf(changes), warnings: [...losses, ...gaps] };
  }

  /** Takes back an undo, by default the latest. Whatever that replaced comes back, also if it was forced. */
  async redo({ turn = [...this.#undos.keys()].at(-1) }: { turn?: number } = {}): Promise<Restored> {
    const undo = turn === undefined ? undefined : this.#undos.get(turn);
    if (turn === undefined || !undo)
      throw new WorkspaceError(`There is nothing to redo${turn ? ` in turn ${turn}` : ""}.`);
    const targets = undo.map(({ path, before, after }) => ({ path, expected: after, target: before }));
    await this.#restore(targets, "redone", ({ conflicts }) => {
      if (conflicts.length > 0)
        throw new WorkspaceError(`Nothing was redone: ${this.#list(conflicts)} changed after the undo.`);
    });
    this.#log.append({ type: "redone", turn });
    return { turn, files: this.#filesOf(undo), warnings: [] };
  }

  /**
   * Reverts all that a running turn has changed so far, before a fresh attempt, or else reverts nothing. This has no
   * redo, and a file that a person saved during a command counts as the turn's. So the files that it replaces are
   * kept in the folder `copies`.
   */
  async discard(turn: number, attempt: number): Promise<{ files: string[]; copies?: string }> {
    const recorded = this.turns.find((each) => each.turn === turn);
    if (!recorded) return { files: [] };
    if (recorded.gap) throw new WorkspaceError(`They were not all recorded, because ${recorded.gap}.`);
    const folder = join(this.#log.folder, `turn-${turn}-attempt-${attempt}`);
    let copies: string | undefined;
    await this.#restore(await this.#targetsOfUndoing(turn), "put back", ({ changes, conflicts, unkept }) => {
      const movedIn = this.#movedInAmong(changes, turn);
      if (movedIn.length > 0) throw new WorkspaceError(`${this.#list(movedIn)} ${WAS_MOVED_IN}.`);
      if (conflicts.length > 0) throw new WorkspaceError(`Somebody else has changed ${this.#list(conflicts)}.`);
      if (unkept.length > 0) throw new WorkspaceError(`There is no copy of ${this.#list(unkept)}.`);
      if (copyReplaced(changes, this.#log.objects, this.#project, folder)) copies = folder;
    });
    this.#log.append({ type: "discarded", turn });
    return { files: recorded.files, copies };
  }

  async #targetsOfUndoing(turn: number): Promise<RestoreTarget[]> {
    const targets: RestoreTarget[] = [];
    for (const change of this.#net([turn]).all) {
      const target = await withoutOwnChanges(change, this.#log);
      targets.push({
        path: change.path,
        expected: change.after,
        target: target ?? change.before,
        hasOthersChanges: !target,
      });
    }
    return targets;
  }

  #refuseLosses({ changes, conflicts, unkept }: RestorePlan, turn: number): void {
    if (conflicts.length > 0) {
      const wayOut = "With --force it is undone anyway, and a redo brings back what that replaces.";
      throw new WorkspaceError(
        `Nothing was undone: ${this.#list(conflicts)} changed since turn ${turn} wrote it. ${wayOut}`,
      );
    }
    if (unkept.length > 0) {
      const why = `${this.#list(unkept)} was too large or unreadable for a snapshot`;
      throw new WorkspaceError(`Nothing was undone: ${why}. With --force the other files are put back.`);
    }
    const movedIn = this.#movedInAmong(changes, turn);
    if (movedIn.length > 0) {
      const wayOut = "Move it back first. With --force it is deleted, and a redo brings it back.";
      throw new WorkspaceError(`Nothing was undone: ${this.#list(movedIn)} ${WAS_MOVED_IN}. ${wayOut}`);
    }
  }

  #movedInAmong(changes: Change[], turn: number): RawPath[] {
    const entries = this.#byTurn.get(turn) ?? [];
    const paths = new Set(entries.flatMap((entry) => (entry.type === "moved.in" ? entry.paths : [])));
    return changes.map(({ path }) => path).filter((path) => paths.has(path));
  }

  async #restore(targets: RestoreTarget[], verb: string, approve: (plan: RestorePlan) => void): Promise<RestorePlan> {
    const { objects } = this.#log;
    try {
      return await this.#watchers.whileRestoring(
        targets.map(({ path }) => path),
        async () => {
          const plan = await planRestore(targets, objects);
          approve(plan);
          await restore(plan.changes, objects);
          return plan;
        },
      );
    } catch (error) {
      if (!(error instanceof RestoreError)) throw error;
      throw new WorkspaceError(`Nothing was ${verb}: ${this.#list([error.path])} ${error.message}.`);
    }
  }

  #net(turns: number[]): NetChanges {
    const entries = turns.flatMap((turn) => this.#byTurn.get(turn) ?? []);
    return new NetChanges(entries.flatMap((entry) => (entry.type === "changed" ? entry.changes : [])));
  }

  #filesOf(changes: Change[]): string[] {
    return this.#names(changes.filter(isOfAFile).map(({ path }) => path));
  }

  #names(paths: RawPath[]): string[] {
    return paths.map((path) => nameIn(this.#project, path));
  }

  #list(paths: RawPath[]): string {
    return listOf(this.#names(paths));
  }
}
