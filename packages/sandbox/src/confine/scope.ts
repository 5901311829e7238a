import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Denial, denialsOf, type CommandResult } from "./denials.ts";
import type { Confinement, Environment } from "./confinement.ts";
import { secretVariables, variablesInside } from "./environment.ts";
import type { Runtime } from "./runtime.ts";

export interface ConfinedCommand {
  /** One short line for any shell, which replaces that shell with the confined command. */
  line: string;
  /** Call it once the command has ended. Gives what the sandbox seems to have blocked. */
  finish(this: void, outcome: CommandResult): Promise<Denial[]>;
}

/** Confines a group of commands, such as a turn's. They share a temp folder that no other scope can see. */
export class SandboxScope {
  readonly temp: string;
  readonly #runtime: Runtime;
  readonly #env: Environment;
  readonly #writable: string[];
  readonly #folder: string;

  constructor(runtime: Runtime, env: Environment, writable: string[]) {
    this.#runtime = runtime;
    this.#env = env;
    this.#writable = writable;
    this.#folder = mkdtempSync(`${runtime.scopesFolder}/`);
    this.temp = join(this.#folder, "tmp");
    mkdirSync(this.temp);
  }

  async confine(command: string, limits: Omit<Confinement, "writable">): Promise<ConfinedCommand> {
    const runtime = this.#runtime;
    const commandId = randomUUID();
    const hidden = [...limits.hidden, runtime.scopesFolder];
    const confinement = { ...limits, hidden, writable: [...this.#writable, this.temp] };
    const variables = Object.entries(variablesInside(this.#env, this.temp, this.#writable));
    const exports = variables.map(([name, value]) => `${name}=${quote(value)}`).join(" ");
    // The runtime quotes its command three times over, which multiplies each quote. A variable arrives as it is.
    const inner = `export ${exports}; set -- "$AOS_COMMAND"; unset AOS_COMMAND; exec "$BASH" -c "$1" bash`;
    const wrapped = await runtime.ask("wrap", { commandId, command: inner, confinement });
    const script = join(this.#folder, `${commandId}.sh`);
    await writeFile(script, `export AOS_COMMAND=${quote(command)}\nexec ${wrapped}\n`, { mode: 0o600 });
    const unset = secretVariables(this.#env).flatMap((name) => ["-u", name]);
    return {
      line: `exec ${["/usr/bin/env", ...unset, "/bin/sh", script].map(quote).join(" ")}`,
      async finish(outcome) {
        await rm(script, { force: true });
        const refusedHosts = await runtime.ask("release", { commandId }).catch(() => []);
        return denialsOf(outcome, refusedHosts, confinement);
      },
    };
  }

  /** What a command has made undeletable in the temp folder is left to the system's own clean-up. */
  async [Symbol.asyncDispose](): Promise<void> {
    await rm(this.#folder, { recursive: true, force: true }).catch(() => {});
  }
}

function quote(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
