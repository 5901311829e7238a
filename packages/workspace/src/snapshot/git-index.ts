import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { FileState } from "../files/file-state.ts";
import { type ObjectStore, PRIVATE_FOLDER, writeAtomically } from "../files/object-store.ts";
import { joinByNul, PrivateGit, splitByNul } from "../files/private-git.ts";
import { type RawPath, toRaw } from "../files/raw-path.ts";
import type { FolderEntry } from "./walk.ts";

/** Git compares each object that it adds to a pack with all those before it. */
const FILES_PER_PACK = 10_000;
/** With this threshold git writes one pack, instead of a file for each object. */
const INTO_A_PACK = ["-c", "core.bigFileThreshold=1", "-c", "core.compression=1"];

/** Git knows only whether a file is executable. These are the modes that do not follow from that and the umask. */
interface Modes {
  umask: number;
  unusual: Record<RawPath, number>;
}

/** The bulk of a large project, in an index of aos's own, which git compares with the disk faster than Node could. */
export class GitIndex {
  readonly #folder: string;
  readonly #project: string;
  readonly #prefix: RawPath;
  readonly #modesFile: string;
  readonly #modes: Modes;

  constructor(folder: string, project: string) {
    this.#folder = folder;
    this.#project = project;
    this.#prefix = `${toRaw(project)}/`;
    this.#modesFile = join(folder, "modes.json");
    this.#modes = existsSync(this.#modesFile)
      ? (JSON.parse(readFileSync(this.#modesFile, "utf8")) as Modes)
      : { umask: ~statSync(project).mode & 0o777, unusual: {} };
    // Only a killed worker leaves this.
    rmSync(join(folder, "index.lock"), { force: true });
  }

  get exists(): boolean {
    return existsSync(join(this.#folder, "index"));
  }

  /** Gives the indexed states of the files that were touched since, and the outermost paths that are not indexed. */
  async compare(): Promise<{ touched: Map<RawPath, FileState>; others: FolderEntry[] }> {
    const [differences, others] = await Promise.all([
      this.#git.run(["diff-files", "--raw", "-z", "--ignore-submodules"]).then(splitByNul),
      this.#git.run(["ls-files", "--others", "--directory", "-z"]).then(splitByNul),
    ]);
    const touched = new Map<RawPath, FileState>();
    for (let index = 0; index < differences.length; index += 2) {
      const path = this.#prefix + differences[index + 1];
      const [gitMode = "", , id = ""] = differences[index]?.slice(1).split(" ") ?? [];
      touched.set(path, this.#stateOf(path, gitMode, id));
    }
    return {
      touched,
      others: others.map((name) => ({ path: this.#prefix + name.replace(/\/$/, ""), isFolder: name.endsWith("/") })),
    };
  }

  /** The indexed states of all the files below these folders. */
  async filesIn(folders: RawPath[]): Promise<[RawPath, FileState][]> {
    if (folders.length === 0 || !this.exists) return [];
    const entries = splitByNul(await this.#git.run(["ls-files", "--stage", "-z"]));
    return entries.flatMap((entry) => {
      const path = this.#prefix + entry.slice(entry.indexOf("\t") + 1);
      const [gitMode = "", id = ""] = entry.split(" ");
      return folders.some((folder) => path.startsWith(`${folder}/`)) ? [[path, this.#stateOf(path, gitMode, id)]] : [];
    });
  }

  /** Stores the files as they are now, each with its mode. */
  async update(files: Map<RawPath, number>, removed: RawPath[]): Promise<void> {
    this.#git.create();
    const { unusual } = this.#modes;
    for (const path of removed) delete unusual[path];
    for (const [path, mode] of files) {
      if (mode === this.#usualMode((mode & 0o100) !== 0)) delete unusual[path];
      else unusual[path] = mode;
    }
    writeAtomically(this.#modesFile, JSON.stringify(this.#modes));
    if (removed.length > 0) await this.#updateIndex(["--force-remove"], removed);
    const paths = [...files.keys()].sort();
    for (let start = 0; start < paths.length; start += FILES_PER_PACK) {
      await this.#updateIndex(["--add", "--remove", "--replace"], paths.slice(start, start + FILES_PER_PACK));
    }
  }

  async copy(ids: string[], target: ObjectStore): Promise<void> {
    mkdirSync(target.folder, PRIVATE_FOLDER);
    const pack = this.#git.start(["pack-objects", "--stdout", "--window=0", "-q"], {
      input: Buffer.from(`${ids.join("\n")}\n`),
    });
    const env = { GIT_OBJECT_DIRECTORY: target.folder };
    const unpacked = this.#git.run(["unpack-objects", "-q"], { input: pack.output, env });
    await Promise.all([pack.exited, unpacked.finally(() => pack.output.resume())]);
  }

  /** If a command has deleted the project's folder, an empty one stands in for it. */
  get #git(): PrivateGit {
    return new PrivateGit(this.#folder, existsSync(this.#project) ? this.#project : join(this.#folder, "refs"));
  }

  async #updateIndex(flags: string[], paths: RawPath[]): Promise<void> {
    const input = joinByNul(paths.map((path) => path.slice(this.#prefix.length)));
    await this.#git.run([...INTO_A_PACK, "update-index", ...flags, "-z", "--stdin"], { input });
  }

  #stateOf(path: RawPath, gitMode: string, id: string): FileState {
    if (gitMode === "120000") return { kind: "link", id };
    return { kind: "file", id, mode: this.#modes.unusual[path] ?? this.#usualMode(gitMode === "100755") };
  }

  #usualMode(isExecutable: boolean): number {
    return (isExecutable ? 0o777 : 0o666) & ~this.#modes.umask;
  }
}
