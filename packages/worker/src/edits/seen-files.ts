import { contentLines, type FileKnowledge, shownLines } from "@aos/guard";
import { type FileContent, versionOf } from "./file-content.ts";

/** For each real path that a session has seen whole, the version that it saw. It is stored with the session. */
export type SeenVersions = Record<string, string>;

const MAX_STORED = 200;
/** No model reads all of a larger file in parts, so aos does not check whether every line of it has been seen. */
const LARGEST_WHOLLY_SEEN = 2_000_000;

/** What a session has seen of each file. This goes by the lines that the model was really shown, not by its calls. */
export class SeenFiles {
  readonly #stored: SeenVersions;
  /** Without `lines`, all were seen. */
  readonly #seen: Map<string, { version: string; lines?: Set<string> }>;

  constructor(stored: SeenVersions) {
    this.#stored = stored;
    this.#seen = new Map(Object.entries(stored).map(([path, version]) => [path, { version }]));
  }

  knowledgeOf(path: string, file: FileContent): FileKnowledge {
    const seen = this.#seen.get(path);
    if (!seen) return { kind: "none" };
    if (seen.version !== versionOf(file)) return { kind: "outdated" };
    return seen.lines ? { kind: "part", lines: seen.lines } : { kind: "whole" };
  }

  sawWhole(path: string, file: FileContent): void {
    const version = versionOf(file);
    this.forget(path);
    this.#seen.set(path, { version });
    this.#stored[path] = version;
    for (const oldest of Object.keys(this.#stored).slice(0, -MAX_STORED)) delete this.#stored[oldest];
  }

  /** The read tool gave `output` for the file. */
  read(path: string, file: FileContent, output: string): void {
    // Of a picture the model gets all, and of a huge file only a few lines.
    if (file.kind !== "text") return file.kind === "bytes" ? this.sawWhole(path, file) : this.forget(path);
    const known = this.knowledgeOf(path, file);
    if (known.kind === "whole") return;
    const lines = shownLines(output).union(known.kind === "part" ? known.lines : new Set<string>());
    const isWhole = file.text.length <= LARGEST_WHOLLY_SEEN && contentLines(file.text).every((line) => lines.has(line));
    if (isWhole) return this.sawWhole(path, file);
    this.forget(path);
    this.#seen.set(path, { version: versionOf(file), lines });
  }

  /** The session's own edit leaves it knowing as much as it did, and the lines that it wrote. */
  edited(path: string, before: FileContent, after: FileContent, written: string): void {
    const known = this.knowledgeOf(path, before);
    if (known.kind === "whole" || before.kind === "missing") this.sawWhole(path, after);
    else if (known.kind === "part") {
      this.#seen.set(path, { version: versionOf(after), lines: new Set([...known.lines, ...contentLines(written)]) });
    }
  }

  forget(path: string): void {
    this.#seen.delete(path);
    delete this.#stored[path];
  }
}
