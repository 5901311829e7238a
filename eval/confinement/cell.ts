import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, relative } from "node:path";
import { rgPath } from "@vscode/ripgrep";
import { execa } from "execa";
import { bubblewrapFlags, CHECKOUT, INSIDE } from "./bubblewrap.ts";
import { copyFolder } from "./files.ts";

const KEPT_OUTPUT_BYTES = 64 * 1024 * 1024;

export interface Execution {
  exitCode: number | undefined;
  stdout: string;
  stderr: string;
}

interface RunOptions {
  env?: Record<string, string>;
  input?: string;
  signal: AbortSignal;
}

/** A scratch folder with a `project` and a `home`, in which whatever a model wrote is run. */
export class Cell {
  /** As this process sees it. */
  readonly root: string = realpathSync(mkdtempSync(join(tmpdir(), "aos-eval-")));
  readonly project: string = join(this.root, "project");
  readonly confined: boolean;

  constructor(confined: boolean) {
    this.confined = confined;
    for (const name of ["project", "home"]) mkdirSync(join(this.root, name));
  }

  /** A path in the scratch folder, as its commands see it. */
  scratch(path: string): string {
    return join(this.confined ? INSIDE.scratch : this.root, path);
  }

  /** A path in the checkout, likewise. */
  checkout(path: string): string {
    return join(this.confined ? INSIDE.checkout : CHECKOUT, path);
  }

  get node(): string {
    return this.checkout("node_modules/node/bin/node");
  }

  write(folder: "project" | "home", files: Record<string, string | null>): void {
    for (const [name, text] of Object.entries(files)) {
      const path = join(this.root, folder, name);
      mkdirSync(dirname(path), { recursive: true });
      if (text === null) rmSync(path);
      else writeFileSync(path, text);
    }
  }

  /** Lays a folder's contents over the project. */
  copyIn(folder: string): void {
    copyFolder(folder, this.project);
  }

  /** Runs a command in the project, with none of the user's environment. */
  async run(command: string[], { env, input = "", signal }: RunOptions): Promise<Execution> {
    const tools = [dirname(this.node), this.checkout(relative(CHECKOUT, dirname(rgPath)))];
    const [file = "", ...args] = this.confined ? ["bwrap", ...bubblewrapFlags(this.root), ...command] : command;
    const { exitCode, stdout, stderr } = await execa(file, args, {
      cwd: this.project,
      env: {
        HOME: this.scratch("home"),
        LANG: "C.UTF-8",
        PATH: [...tools, process.env.PATH].join(delimiter),
        ...env,
      },
      extendEnv: false,
      input,
      cancelSignal: signal,
      maxBuffer: KEPT_OUTPUT_BYTES,
      reject: false,
    });
    return { exitCode, stdout, stderr };
  }

  [Symbol.dispose](): void {
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }
}
