import { accessSync, constants, type Stats } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { TooLarge, WorkspaceError } from "../errors.ts";
import {
  capture,
  type Change,
  contentIdsOf,
  type FileState,
  fingerprintOf,
  isSame,
  MISSING,
  modeOf,
  PathInspector,
} from "../files/file-state.ts";
import type { ObjectStore } from "../files/object-store.ts";
import { forEachYielding } from "../files/for-each-yielding.ts";
import { ancestorsOf, bytesOf, type RawPath, toRaw } from "../files/raw-path.ts";
import { unlistedSpellings } from "../files/spellings.ts";
import { MAX_FILE_BYTES, MAX_IGNORED_FILE_BYTES, MAX_PROJECT_BYTES } from "../limits.ts";
import { GitIndex } from "./git-index.ts";
import { KnownFiles } from "./known-files.ts";
import { Scope } from "./scope.ts";
import { entriesOf, walk, type Walk } from "./walk.ts";

/** Node checks this many files in the time that it takes to start git. */
const MAX_FILES_WITHOUT_GIT = 500;
/** Some file systems keep times no finer than this, so a second write within it may leave a fingerprint as it was. */
const CLOCK_TICK_MS = 2000;
/** Git's second, and a margin for the file system's coarser clock. */
const GIT_TICK_MS = 1020;

/** The paths that may have changed since the last scan. */
interface Candidates extends Walk {
  stats: Map<RawPath, Stats | undefined>;
  indexed: Map<RawPath, FileState>;
  unlisted: Set<RawPath>;
  scope: Scope;
}

export interface ScanResult {
  changes: Change[];
  /** Ignored files and folders that changed, and are too large to be kept. */
  passedOver: RawPath[];
}

export interface SnapshotOptions {
  /** Where the copy is kept. */
  folder: string;
  /** A real path. */
  project: string;
  aosHome: string;
  userHome: string;
  /** A scan leaves such a file to the edit step that is writing it. */
  isBeingEdited(path: RawPath): boolean;
}

/** A copy of a project as of the last scan, from which to tell what a command has changed. Scans must not overlap. */
export class Snapshot {
  readonly #options: SnapshotOptions;
  readonly #project: RawPath;
  readonly #index: GitIndex;
  readonly #known: KnownFiles;
  #tracked = new Set<RawPath>();

  constructor(options: SnapshotOptions) {
    this.#options = options;
    this.#project = toRaw(options.project);
    this.#index = new GitIndex(options.folder, options.project);
    this.#known = new KnownFiles(options.folder);
  }

  /** False before the first `catchUp`, and if the copy was deleted. */
  get exists(): boolean {
    return this.#known.isOnDisk;
  }

  /** Notes which files git tracks although they are ignored. Gives the new ones, which `catchUp` has to be told of. */
  track(paths: RawPath[]): RawPath[] {
    const added = paths.filter((path) => !this.#tracked.has(path));
    this.#tracked = new Set(paths);
    // One that was too large as an ignored file has to be read again.
    for (const path of added) if (this.#known.get(path)?.state.kind === "unkept") this.#known.delete(path);
    return added;
  }

  /** Brings the copy up to date, when nobody needs to know what has changed. `also` are held even if out of scope. */
  async catchUp(also: RawPath[] = []): Promise<void> {
    let candidates = await this.#findCandidates(also);
    if (await this.#moveToIndex(candidates)) {
      // Git lists no folder that holds an indexed file, and what it did not take may be out of a walk's scope.
      const folders = [...candidates.stats].flatMap(([path, stats]) => (stats?.isDirectory() ? [path] : []));
      candidates = await this.#findCandidates([...folders, ...also]);
    }
    await this.#readAll(candidates);
    this.save();
  }

  /** Brings the copy up to date. Whoever wants the content of the changes must `copy` it before the next `save`. */
  async scan(): Promise<ScanResult> {
    // Without the copy, every file would look new.
    if (!this.exists) throw new WorkspaceError("the project's snapshot was deleted");
    return this.#readAll(await this.#findCandidates([]));
  }

  /** Takes these paths as they are now, so that no scan reports how they came to be so. */
  accept(paths: RawPath[]): void {
    const inspector = new PathInspector();
    for (const path of paths) this.#read(path, inspector.stat(path), MAX_FILE_BYTES);
  }

  async copy(changes: Change[], target: ObjectStore): Promise<void> {
    const ids = new Set(contentIdsOf(changes));
    const packed: string[] = [];
    await forEachYielding(ids, (id) => {
      if (this.#known.objects.has(id)) this.#known.objects.share(id, target);
      else if (!target.has(id)) packed.push(id);
    });
    if (packed.length > 0) await this.#index.copy(packed, target);
  }

  save(): void {
    this.#known.save();
  }

  async #findCandidates(also: RawPath[]): Promise<Candidates> {
    const scope = new Scope(this.#project, toRaw(this.#options.aosHome));
    const { touched, others } = this.#index.exists
      ? await this.#index.compare()
      : { touched: new Map<RawPath, FileState>(), others: entriesOf(this.#project) ?? [] };
    // Git does not list a folder that has taken the place of an indexed file.
    const anySpelling = new PathInspector();
    for (const path of touched.keys()) if (anySpelling.stat(path)?.isDirectory()) others.push({ path, isFolder: true });
    const walked = await walk(others, scope, (folder) => this.#known.get(folder)?.state.kind === "unkept");

    const paths = [...touched.keys(), ...walked.found, ...walked.unkeptFolders, ...this.#known.paths(), ...also];
    const unlisted = unlistedSpellings(paths);
    // Git still finds a renamed folder's files under their old names, and takes them for untouched.
    const renamed = [...unlisted].filter((path) => this.#known.get(path)?.state.kind === "folder");
    for (const [path, state] of await this.#index.filesIn(renamed)) touched.set(path, state);

    const inspector = new PathInspector(unlisted);
    const stats = new Map<RawPath, Stats | undefined>();
    let bytes = 0;
    await forEachYielding(new Set([...touched.keys(), ...paths]), (path) => {
      const found = inspector.stat(path);
      stats.set(path, found);
      if (found?.isFile() && found.size <= this.#sizeLimit(path, found, scope, touched)) bytes += found.size;
      if (bytes > MAX_PROJECT_BYTES) throw new TooLarge(`the project is over ${MAX_PROJECT_BYTES / 1e9} GB`);
    });
    return { ...walked, stats, indexed: touched, unlisted, scope };
  }

  /** An ignored file that is already held stays so when it grows. */
  #sizeLimit(path: RawPath, { size }: Stats, scope: Scope, indexed: Candidates["indexed"]): number {
    if (size <= MAX_IGNORED_FILE_BYTES || this.#tracked.has(path)) return MAX_FILE_BYTES;
    const isHeld = (this.#known.get(path)?.state ?? indexed.get(path))?.kind === "file";
    return isHeld || !scope.rules.ignoresFile(path) ? MAX_FILE_BYTES : MAX_IGNORED_FILE_BYTES;
  }

  async #readAll({ stats, indexed, unlisted, scope, leftOut, unkeptFolders }: Candidates): Promise<ScanResult> {
    const scan: ScanResult = { changes: [], passedOver: [] };
    const inspector = new PathInspector(unlisted);
    const wasLeftOut = (path: RawPath): boolean =>
      [path, ...ancestorsOf(path)].some((each) => this.#known.leftOut.has(each));
    await forEachYielding(stats, ([path, earlier]) => {
      const known = this.#known.get(path);
      if (known?.fingerprint === fingerprintOf(earlier) || this.#options.isBeingEdited(path)) return;
      const held = known?.state ?? indexed.get(path);
      // The path is read again, because other work may have run since the candidates were found.
      const now = inspector.stat(path);
      const limit = now ? this.#sizeLimit(path, now, scope, indexed) : 0;
      const isUnkeptFolder = unkeptFolders.has(path) && now?.isDirectory();
      const after = this.#read(path, now, isUnkeptFolder ? "unkept" : limit);
      const before = held ?? MISSING;
      // A file that has only come into scope is not new, and an undo must not delete it.
      if (isSame(before, after) || (!held && wasLeftOut(path))) return;
      const isPassedOver = after.kind === "unkept" && (isUnkeptFolder || limit === MAX_IGNORED_FILE_BYTES);
      if (isPassedOver) scan.passedOver.push(path);
      else if (before.kind !== "unkept" || after.kind !== "folder") scan.changes.push({ path, before, after });
    });
    this.#known.leftOut = leftOut;
    return scan;
  }

  #read(path: RawPath, stats: Stats | undefined, limit: number | "unkept"): FileState {
    const fingerprint = fingerprintOf(stats);
    const state: FileState =
      limit === "unkept" ? { kind: "unkept", fingerprint } : capture(path, stats, this.#known.objects, limit);
    const wasJustWritten = stats !== undefined && Date.now() - stats.ctimeMs < CLOCK_TICK_MS;
    const known = { state, fingerprint: wasJustWritten ? undefined : fingerprint };
    const old = this.#known.get(path);
    if (!old || old.fingerprint !== known.fingerprint || !isSame(old.state, state)) this.#known.set(path, known);
    return state;
  }

  /** Hands the files over to git's index if there are many, and tells whether it did. Git checks them from then on. */
  async #moveToIndex({ stats, indexed, scope }: Candidates): Promise<boolean> {
    if (stats.size <= MAX_FILES_WITHOUT_GIT) return false;
    const files: [RawPath, Stats][] = [];
    const removed: RawPath[] = [];
    await forEachYielding(stats, ([path, found]) => {
      if (found && canBeIndexed(path, found, this.#sizeLimit(path, found, scope, indexed))) files.push([path, found]);
      else if (indexed.has(path) || !found) removed.push(path);
    });
    if (files.length + removed.length <= MAX_FILES_WITHOUT_GIT) return false;
    // Git compares times in whole seconds, so it would miss a change in the second of a file's last one.
    const isSettled = ({ ctimeMs }: Stats): boolean => Math.floor(ctimeMs / 1000) * 1000 + GIT_TICK_MS <= Date.now();
    const unsettled = files.filter(([, file]) => !isSettled(file));
    if (unsettled.length > MAX_FILES_WITHOUT_GIT) await sleep(GIT_TICK_MS);
    const settled = new Map(files.filter(([, file]) => isSettled(file)).map(([path, file]) => [path, modeOf(file)]));
    for (const path of settled.keys()) this.#known.delete(path);
    for (const path of removed) if (!stats.get(path)) this.#known.delete(path);
    await this.#index.update(settled, removed);
    return true;
  }
}

function canBeIndexed(path: RawPath, stats: Stats, limit: number): boolean {
  if (!stats.isFile() || stats.size > limit) return stats.isSymbolicLink();
  try {
    accessSync(bytesOf(path), constants.R_OK);
    return true;
  } catch {
    return false;
  }
}
