import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { buffer, text } from "node:stream/consumers";
import { WorkspaceError } from "../errors.ts";
import { PRIVATE_FOLDER } from "./object-store.ts";
import { bytesOf, type RawPath } from "./raw-path.ts";

interface PrivateGitOptions {
  input?: Buffer | Readable;
  env?: Record<string, string>;
}

/** These outrank the project's .gitattributes, so that no filter runs and no byte is converted. */
const EXACT_BYTES = "* -text -eol -filter -ident -working-tree-encoding\n";

/** Otherwise glibc gives zlib's buffers back to the system after each file, which triples the cost of a first snapshot. */
const KEEP_FREED_MEMORY = { MALLOC_TRIM_THRESHOLD_: "8000000", MALLOC_TOP_PAD_: "2000000" };

/** A git repository of aos's own. It reads no config of the user's or the project's, so it has no hooks to run. */
export class PrivateGit {
  readonly folder: string;
  readonly #workTree: string;

  constructor(folder: string, workTree = folder) {
    this.folder = folder;
    this.#workTree = workTree;
  }

  /** This is all that git asks of a repository, and `git init` would cost a process. */
  create(attributes = ""): void {
    for (const name of ["objects", "refs", "info"]) mkdirSync(join(this.folder, name), PRIVATE_FOLDER);
    writeFileSync(join(this.folder, "HEAD"), "ref: refs/heads/main\n");
    writeFileSync(join(this.folder, "info/attributes"), EXACT_BYTES + attributes);
  }

  async run(args: string[], options?: PrivateGitOptions): Promise<Buffer> {
    const { output, exited } = this.start(args, options);
    const [bytes] = await Promise.all([buffer(output), exited]);
    return bytes;
  }

  start(
    args: string[],
    { input = Buffer.alloc(0), env }: PrivateGitOptions = {},
  ): { output: Readable; exited: Promise<void> } {
    const child = spawn("git", args, {
      cwd: this.#workTree,
      env: {
        PATH: process.env.PATH,
        GIT_CONFIG_NOSYSTEM: "1",
        GIT_DIR: this.folder,
        GIT_WORK_TREE: this.#workTree,
        ...KEEP_FREED_MEMORY,
        ...env,
      },
    });
    // If git stops reading, its exit code tells why.
    child.stdin.on("error", () => {});
    (input instanceof Readable ? input : Readable.from(input)).pipe(child.stdin);
    const exited = Promise.all([text(child.stderr), once(child, "close")]).then(
      ([complaint]) => {
        if (child.exitCode !== 0) throw new WorkspaceError(`git failed: ${complaint.trim().split("\n").at(-1)}`);
      },
      (error: Error) => {
        throw new WorkspaceError(`git could not be started: ${error.message}`);
      },
    );
    return { output: child.stdout, exited };
  }
}

/** The form in which git's `-z` takes a list. */
export function joinByNul(items: RawPath[]): Buffer {
  return bytesOf(items.map((item) => `${item}\0`).join(""));
}

export function splitByNul(output: Buffer): RawPath[] {
  return output.toString("latin1").split("\0").slice(0, -1);
}
