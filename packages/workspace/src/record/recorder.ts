import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Change } from "../files/file-state.ts";
import { ancestorsOf, bytesOf, type RawPath, toRaw } from "../files/raw-path.ts";
import { isInside, realTarget } from "../paths.ts";
import type { ChangeLog } from "./change-log.ts";
import type { WatchedCommand } from "./command-watcher.ts";
import { RecordGaps } from "./gaps.ts";
import { movedIn } from "./moved-in.ts";
import { type ChangeKind, kindOf, nameIn, NetChanges, textOf, withoutOwnChanges } from "./net-changes.ts";
import type { Watchers } from "./watchers.ts";

/** How often the log is touched while a step runs. After a crash, changes made later are known not to be the step's. */
export const HEARTBEAT_MS = 200;

/** An edit names its files by absolute paths. A command may change any. */
export type RecordedCall = { kind: "edit"; paths: string[] } | { kind: "command"; text: string };

/** A file as the turn found it and as it left it. There is no text of a binary, huge or missing file. */
export interface FileRevision {
  name: string;
  kind: ChangeKind;
  before(): Promise<string | undefined>;
  after(): Promise<string | undefined>;
}

export interface RecorderOptions {
  /** A real path. */
  project: string;
  turn: number;
  log: ChangeLog;
  watchers: Watchers;
  /** Whether a file takes the output of the program that follows the turn, and so grows whatever a command does. */
  isOutput?: (path: Buffer) => boolean;
}

/** Records what the steps of one turn change. No method rejects: what cannot be recorded becomes a warning. */
export class Recorder {
  readonly #options: RecorderOptions;
  readonly #leader: Recorder | undefined;
  readonly #net = new NetChanges();
  readonly #beganAt = Date.now();
  readonly #gaps: RecordGaps;
  readonly #named = new Set<RawPath>();
  /** For each step that is open, how to end it. */
  readonly #open = new Map<string, () => Promise<void>>();
  readonly #disowned = new Set<string>();
  readonly #ending = new Set<Promise<void>>();
  #files: string[] = [];
  #heartbeat: NodeJS.Timeout | undefined;

  constructor(options: RecorderOptions, leader?: Recorder) {
    this.#options = options;
    this.#leader = leader;
    this.#gaps = leader ? leader.#gaps : new RecordGaps(options.project);
  }

  /** Relative to the project. */
  get files(): string[] {
    return this.#files;
  }

  get warnings(): string[] {
    return this.#gaps.describe(this.#net.files);
  }

  /** Those of `files` that a command of another session may have changed. */
  get disputed(): string[] {
    const shared = new Set(this.#gaps.shared);
    return this.#files.filter((file) => shared.has(file));
  }

  /** For a team member, whose changes also count for this turn. */
  forMember(): Recorder {
    return new Recorder(this.#options, this);
  }

  warmUp(): Promise<void> {
    return this.#options.watchers.of(this.#options.project).warmUp(this.#leader ?? this);
  }

  /** Settles when the step may run. */
  async begin(callId: string, step: RecordedCall): Promise<void> {
    await this.end(callId);
    this.#disowned.delete(callId);
    this.#heartbeat ??= setInterval(() => this.#beat(), HEARTBEAT_MS).unref();
    const begun = step.kind === "edit" ? this.#beginEdit(callId, step.paths) : this.#beginCommand(callId, step.text);
    await begun.catch((error: unknown) => this.#fail(error));
  }

  /** An open edit wrote nothing, so whatever its files show when it ends is not recorded. */
  disown(callId: string): void {
    this.#disowned.add(callId);
  }

  async end(callId: string): Promise<void> {
    const ending = this.#open
      .get(callId)?.()
      .catch((error: unknown) => this.#fail(error));
    if (!ending) return;
    this.#open.delete(callId);
    this.#ending.add(ending);
    await ending;
    this.#ending.delete(ending);
  }

  /** Ends the steps that were cut short. */
  async close(): Promise<void> {
    await Promise.all([...this.#ending, ...[...this.#open.keys()].map((callId) => this.end(callId))]);
    clearInterval(this.#heartbeat);
  }

  revisions(): FileRevision[] {
    const { project, log } = this.#options;
    return this.#net.files.map((change) => ({
      name: nameIn(project, change.path),
      kind: kindOf(change),
      before: async () => textOf((await withoutOwnChanges(change, log)) ?? change.before, log),
      after: async () => textOf(change.after, log),
    }));
  }

  async #beginEdit(callId: string, named: string[]): Promise<void> {
    const { watchers, log, turn } = this.#options;
    const files = named.map((path) => toRaw(realTarget(path)));
    const newFolders = files.flatMap(ancestorsOf).filter((folder) => !existsSync(bytesOf(folder)));
    // A patch that deletes a link removes the link itself, while a write goes through it.
    const links = named.map((path) => toRaw(join(realTarget(dirname(path)), basename(path))));
    for (const file of files) this.#named.add(file);
    const step = randomUUID();
    const beginning = watchers.beginEdit([...new Set([...newFolders, ...files, ...links])], log.objects);
    this.#open.set(callId, async () => {
      if (this.#disowned.has(callId)) watchers.dropEdit(await beginning);
      else this.#add(watchers.endEdit(await beginning));
      log.append({ type: "step.ended", turn, step });
    });
    log.append({ type: "edit.began", turn, step, states: [...(await beginning).states] });
  }

  async #beginCommand(callId: string, text: string): Promise<void> {
    const { watchers, log, turn, project, isOutput } = this.#options;
    const watcher = watchers.of(project);
    const step = randomUUID();
    const open = watchers.beginCommand(project);
    const isInSharedFolder = ({ path }: Change): boolean =>
      open.sharedFolders.values().some((folder) => isInside(toRaw(folder), path));
    let hasFailed = false;
    const command: WatchedCommand = {
      text,
      owner: this.#leader ?? this,
      objects: log.objects,
      changed: ({ changes: found, passedOver }, wasShared) => {
        const changes = found.filter(({ path }) => !isOutput?.(bytesOf(path)));
        this.#add(changes);
        this.#noteMovedIn(changes);
        this.#gaps.passOver(passedOver);
        const shared = wasShared ? changes : changes.filter(isInSharedFolder);
        this.#gaps.share(shared.filter(({ path }) => !text.includes(nameIn(project, path))));
      },
      failed: (error) => {
        hasFailed = true;
        this.#fail(error);
      },
    };
    this.#open.set(callId, async () => {
      await watcher.end(command).finally(() => watchers.endCommand(open));
      log.append({ type: "step.ended", turn, step });
    });
    await watcher.begin(command, [...this.#named]);
    if (!hasFailed && this.#open.has(callId)) log.append({ type: "command.began", turn, step });
  }

  #add(changes: Change[]): void {
    if (changes.length === 0) return;
    const { log, turn, project } = this.#options;
    for (const recorder of this.#leader ? [this, this.#leader] : [this]) {
      recorder.#net.add(changes);
      recorder.#files = recorder.#net.files.map(({ path }) => nameIn(project, path));
    }
    log.append({ type: "changed", turn, changes });
  }

  #noteMovedIn(changes: Change[]): void {
    if (changes.length === 0) return;
    const { log, turn } = this.#options;
    const whole = this.#leader ?? this;
    const paths = movedIn(changes, whole.#net.files, whole.#beganAt);
    if (paths.length > 0) log.append({ type: "moved.in", turn, paths });
  }

  #fail(error: unknown): void {
    const why = error instanceof Error ? error.message : String(error);
    const { log, turn } = this.#options;
    if (this.#gaps.fail(why)) ignoringFailure(() => log.append({ type: "incomplete", turn, why }));
  }

  #beat(): void {
    if (this.#open.size + this.#ending.size > 0) ignoringFailure(() => this.#options.log.touch());
  }
}

function ignoringFailure(writeToLog: () => void): void {
  try {
    writeToLog();
  } catch {
    // A log that cannot be written to has already caused a warning.
  }
}
