import { rmSync } from "node:fs";
import { basename } from "node:path";
import PQueue from "p-queue";
import { TooLarge } from "../errors.ts";
import type { Change } from "../files/file-state.ts";
import type { ObjectStore } from "../files/object-store.ts";
import { fromRaw, type RawPath, toRaw } from "../files/raw-path.ts";
import { type ScanResult, Snapshot, type SnapshotOptions } from "../snapshot/snapshot.ts";
import { trackedThoughIgnored } from "../snapshot/tracked-files.ts";

/** A call that may change any file. */
export interface WatchedCommand {
  text: string;
  /** Commands of one owner count for the same turn. */
  owner: object;
  objects: ObjectStore;
  /** `wasShared` if a command of another owner ran meanwhile, which may have made these changes instead. */
  changed(scan: ScanResult, wasShared: boolean): void;
  /** Called if the command's changes cannot be determined. */
  failed(error: unknown): void;
}

/** Tells which changes in one project belong to which command. All sessions in that project share it. */
export class CommandWatcher {
  readonly #options: SnapshotOptions;
  readonly #queue = new PQueue({ concurrency: 1 });
  #snapshot: Snapshot | undefined;
  /** It stands until the next turn, so that not every command has to count the files again. */
  #refusal: TooLarge | undefined;
  #isUnwanted = false;
  /** The owners for which git was asked what it tracks. Once for each turn is enough, and spares the other commands. */
  readonly #askedFor = new WeakSet<object>();
  /** From `begin` until `end`. Those that are `running` have had their first scan. */
  readonly #watched = new Set<WatchedCommand>();
  readonly #running = new Set<WatchedCommand>();

  constructor(options: SnapshotOptions) {
    this.#options = options;
  }

  get isBusy(): boolean {
    return this.#watched.size > 0 || this.#queue.pending > 0;
  }

  /** Makes the first snapshot, which is the slow one. A failure is left for the first command to meet. */
  async warmUp(owner: object): Promise<void> {
    await this.#queue.add(async () => {
      this.#refusal = undefined;
      if (!this.#snapshot) await this.#catchUp(owner, []).catch((error: unknown) => this.#giveUp(error));
    });
  }

  /** Settles when the command may run. `also` are watched even if a snapshot would leave them out. */
  async begin(command: WatchedCommand, also: RawPath[]): Promise<void> {
    this.#watched.add(command);
    await this.#enqueue(async () => {
      await (this.#running.size > 0 ? this.#attribute() : this.#catchUp(command.owner, also));
      if (this.#watched.has(command)) this.#running.add(command);
    }, command);
  }

  async end(command: WatchedCommand): Promise<void> {
    if (this.#running.has(command)) {
      await this.#enqueue(async () => {
        if (this.#running.has(command)) await this.#attribute(command);
        this.#running.delete(command);
      });
    }
    this.#watched.delete(command);
    if (this.#isUnwanted) await this.clear();
  }

  /** Takes over a command that the last worker died in, from the snapshot that it left. */
  async endAbandoned(command: WatchedCommand): Promise<void> {
    await this.#enqueue(async () => {
      const snapshot = new Snapshot(this.#options);
      const scan = await snapshot.scan();
      await snapshot.copy(scan.changes, command.objects);
      command.changed(scan, false);
      snapshot.save();
    }, command);
  }

  /** Credits the running commands with what they have changed so far, so that the edit's change is not counted as theirs. */
  async beforeEdit(paths: RawPath[]): Promise<void> {
    if (this.#watched.size === 0 || this.#inProject(paths).length === 0) return;
    await this.#enqueue(async () => {
      if (this.#running.size > 0) await this.#attribute();
    });
  }

  afterEdit(paths: RawPath[]): void {
    if (this.#watched.size > 0) this.#snapshot?.accept(this.#inProject(paths));
  }

  /** Deletes the snapshot: now, or when the commands that need it have ended. */
  async clear(): Promise<void> {
    await this.#queue.add(() => {
      this.#isUnwanted = this.#running.size > 0;
      if (!this.#isUnwanted) this.#discard();
    });
  }

  async #catchUp(owner: object, also: RawPath[]): Promise<void> {
    const { project, userHome } = this.#options;
    if (project === "/" || project === userHome) throw new TooLarge("the project is the home or root folder");
    if (this.#refusal) throw this.#refusal;
    if (this.#snapshot?.exists && this.#askedFor.has(owner)) return this.#snapshot.catchUp(this.#inProject(also));
    if (!this.#snapshot?.exists) this.#snapshot = new Snapshot(this.#options);
    this.#askedFor.add(owner);
    const tracked = this.#snapshot.track(await trackedThoughIgnored(project));
    await this.#snapshot.catchUp([...this.#inProject(also), ...tracked]);
  }

  /** Gives each change since the last scan to one of the running commands. */
  async #attribute(ending?: WatchedCommand): Promise<void> {
    const snapshot = this.#snapshot;
    const running = [...this.#running];
    const likeliest = ending ?? running.at(-1);
    if (!snapshot || !likeliest) return;
    const { changes, passedOver } = await snapshot.scan();
    const wasShared = running.some(({ owner }) => owner !== likeliest.owner);
    // Where several sessions ran commands at once, a command that names a file is taken to have changed it.
    const authorOf = ({ path }: Change): WatchedCommand => {
      if (!wasShared) return likeliest;
      const name = fromRaw(basename(path));
      return [likeliest, ...running].find(({ text }) => text.includes(name)) ?? likeliest;
    };
    const byAuthor = Map.groupBy(changes, authorOf);
    for (const command of running) {
      const own = byAuthor.get(command) ?? [];
      await snapshot.copy(own, command.objects);
      command.changed({ changes: own, passedOver: command === likeliest ? passedOver : [] }, wasShared);
    }
    snapshot.save();
  }

  async #enqueue(work: () => Promise<void>, waiting?: WatchedCommand): Promise<void> {
    await this.#queue.add(() => work().catch((error: unknown) => this.#giveUp(error, waiting)));
  }

  /** A snapshot that failed cannot be trusted, so the next command starts a new one. */
  #giveUp(error: unknown, waiting?: WatchedCommand): void {
    for (const command of [...this.#running, waiting]) command?.failed(error);
    if (error instanceof TooLarge) this.#refusal = error;
    this.#running.clear();
    this.#discard();
  }

  #discard(): void {
    this.#snapshot = undefined;
    try {
      rmSync(this.#options.folder, { recursive: true, force: true });
    } catch {
      // A store that cannot be written to also fails the next scan, which reports it.
    }
  }

  #inProject(paths: RawPath[]): RawPath[] {
    const prefix = `${toRaw(this.#options.project)}/`;
    return paths.filter((path) => path.startsWith(prefix));
  }
}
