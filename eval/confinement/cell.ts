import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, relative } from "node:path";
import { rgPath } from "@vscode/ripgrep";
import { execa } from "execa";
import { bubblewrapFlags, CHECKOUT, INSIDE } from "./bubblewrap.ts";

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
  readonly #confined: boolean;

  constructor(confined: boolean) {
    this.#confined = confined;
    for (const name of ["project", "home"]) mkdirSync(join(this.root, name));
  }

  /** A path in the scratch folder, as its commands see it. */
  scratch(path: string): string {
    return join(this.#confined ? INSIDE.scratch : this.root, path);
  }

  /** A path in the checkout, likewise. */
  checkout(path: string): string {
    return join(this.#confined ? INSIDE.checkout : CHECKOUT, path);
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

  /** Runs Node in the project, with none of the user's environment. */
  async runNode(args: string[], { env, input = "", signal }: RunOptions): Promise<Execution> {
    const tools = [dirname(this.node), this.checkout(relative(CHECKOUT, dirname(rgPath)))];
    const [file = "", ...flags] = this.#confined ? ["bwrap", ...bubblewrapFlags(this.root), this.node] : [this.node];
    const { exitCode, stdout, stderr } = await execa(file, [...flags, ...args], {
      cwd: join(this.root, "project"),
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
