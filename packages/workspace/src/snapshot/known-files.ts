import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { contentIdOf, type FileState } from "../files/file-state.ts";
import { ObjectStore, writeAtomically } from "../files/object-store.ts";
import type { RawPath } from "../files/raw-path.ts";

export interface KnownFile {
  state: FileState;
  /** While this holds the file is not read again. A file that had only just been written has none. */
  fingerprint?: string;
}

interface Saved {
  files: [RawPath, KnownFile][];
  leftOut: RawPath[];
}

/** The part of a snapshot that git's index does not hold, or holds in an older state. For a small project, all of it. */
export class KnownFiles {
  readonly objects: ObjectStore;
  readonly #file: string;
  readonly #files: Map<RawPath, KnownFile>;
  #leftOut: Set<RawPath>;
  #isSaved: boolean;
  readonly #replacedIds = new Set<string>();

  constructor(folder: string) {
    this.objects = new ObjectStore(join(folder, "recent"));
    this.#file = join(folder, "known.json");
    const saved = existsSync(this.#file) ? (JSON.parse(readFileSync(this.#file, "utf8")) as Saved) : undefined;
    this.#files = new Map(saved?.files);
    this.#leftOut = new Set(saved?.leftOut);
    this.#isSaved = saved !== undefined;
  }

  get isOnDisk(): boolean {
    return existsSync(this.#file);
  }

  /** What the last scan passed over. */
  get leftOut(): Set<RawPath> {
    return this.#leftOut;
  }

  set leftOut(paths: Set<RawPath>) {
    if (paths.symmetricDifference(this.#leftOut).size > 0) this.#isSaved = false;
    this.#leftOut = paths;
  }

  paths(): Iterable<RawPath> {
    return this.#files.keys();
  }

  get(path: RawPath): KnownFile | undefined {
    return this.#files.get(path);
  }

  set(path: RawPath, known: KnownFile): void {
    this.delete(path);
    this.#files.set(path, known);
  }

  delete(path: RawPath): void {
    const old = this.#files.get(path);
    const id = old && contentIdOf(old.state);
    if (id) this.#replacedIds.add(id);
    this.#files.delete(path);
    this.#isSaved = false;
  }

  /** Lets the next worker tell what a command did that this one died in. Content that no file has any more is deleted. */
  save(): void {
    if (this.#isSaved) return;
    writeAtomically(
      this.#file,
      JSON.stringify({ files: [...this.#files], leftOut: [...this.#leftOut] } satisfies Saved),
    );
    this.#isSaved = true;
    for (const { state } of this.#files.values()) this.#replacedIds.delete(contentIdOf(state) ?? "");
    for (const id of this.#replacedIds) this.objects.delete(id);
    this.#replacedIds.clear();
  }
}
