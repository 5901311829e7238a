import { type ChildProcess, fork } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Environment, Programs, RuntimeRequests } from "./confinement.ts";
import { SandboxError } from "./errors.ts";

export interface RuntimeOptions {
  programs: Programs;
  hosts: string[];
  /** The variables that name the user's own proxy, through which allowed hosts are then reached. */
  proxies: Environment;
}

/** A process that runs `runtime-process.ts`. */
export class Runtime {
  readonly programs: Programs;
  /** Holds a folder for each scope, and is hidden from all of them. */
  readonly scopesFolder: string;
  readonly exited: Promise<void>;
  readonly #child: ChildProcess;
  readonly #waiting = new Map<number, PromiseWithResolvers<unknown>>();
  #requests = 0;

  constructor(entry: string, { programs, hosts, proxies }: RuntimeOptions) {
    const root = realpathSync(mkdtempSync(join(tmpdir(), "aos-sandbox-")));
    const empty = join(root, "empty");
    this.programs = programs;
    this.scopesFolder = join(root, "scopes");
    for (const folder of [empty, this.scopesFolder]) mkdirSync(folder);
    this.#child = fork(entry, [JSON.stringify({ programs, hosts, root })], {
      cwd: empty,
      // With the real home, the runtime would make some folders in it writable.
      env: { ...proxies, HOME: empty, TMPDIR: root, PATH: "/usr/bin:/bin" },
      execArgv: [],
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      detached: true,
    });
    this.#child.setMaxListeners(0);
    this.#child.on("message", ({ id, result, error }: { id: number; result: unknown; error?: string }) => {
      if (error === undefined) this.#waiting.get(id)?.resolve(result);
      else this.#waiting.get(id)?.reject(new SandboxError(error));
    });
    this.exited = new Promise((resolve) => this.#child.on("exit", () => resolve()).on("error", () => resolve()));
  }

  async ask<Name extends keyof RuntimeRequests>(
    name: Name,
    params: Parameters<RuntimeRequests[Name]>[0],
  ): Promise<Awaited<ReturnType<RuntimeRequests[Name]>>> {
    const id = ++this.#requests;
    const answer = Promise.withResolvers<unknown>();
    const fail = (): void => answer.reject(new SandboxError("The sandbox's own process has ended."));
    this.#waiting.set(id, answer);
    this.#child.once("exit", fail).send({ id, name, params }, (error) => error && fail());
    try {
      return (await answer.promise) as never;
    } finally {
      this.#waiting.delete(id);
      this.#child.off("exit", fail);
    }
  }

  close(): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    return this.exited;
  }
}
