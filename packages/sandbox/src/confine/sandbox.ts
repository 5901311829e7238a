import { execa } from "execa";
import { SandboxScope } from "./scope.ts";
import type { Environment } from "./confinement.ts";
import { SandboxError } from "./errors.ts";
import { findPrograms } from "./programs.ts";
import { hasGlob } from "./runtime-config.ts";
import { Runtime, type RuntimeOptions } from "./runtime.ts";

export interface ScopeOptions {
  /** The environment that the commands run in. */
  env: Environment;
  writable: string[];
  /** "example.com", "*.example.com" or "example.com:443". */
  hosts: string[];
}

const PROBE_MS = 20_000;
const NAMESPACE_ADVICE =
  "It needs user namespaces. On Ubuntu, give bwrap an AppArmor profile that allows them; in Docker, relax the container's seccomp and AppArmor profiles.";

/** Confines commands with the operating system's sandbox. It starts nothing until it is first used. */
export class Sandbox {
  readonly #entry: string;
  readonly #runtimes = new Map<string, { runtime: Runtime; probed: Promise<void> }>();

  /** `entry` is the file that `runtime-process.ts` was built into. */
  constructor(entry: string) {
    this.#entry = entry;
  }

  /** Rejects with a `SandboxError` unless a command has really run in such a sandbox. */
  async open({ env, writable, hosts }: ScopeOptions): Promise<SandboxScope> {
    const globLike = writable.find(hasGlob);
    if (globLike) throw new SandboxError(`It cannot make ${globLike} writable, as that path holds one of * ? [ ].`);
    const proxies = Object.fromEntries(Object.entries(env).filter(([name]) => /^(https?|all|no)_proxy$/i.test(name)));
    const options = { programs: findPrograms(env, writable), hosts, proxies };
    const key = JSON.stringify(options);
    const { runtime, probed } = this.#runtimes.get(key) ?? this.#start(key, options);
    await probed;
    return new SandboxScope(runtime, env, writable);
  }

  async close(): Promise<void> {
    await Promise.all(this.#runtimes.values().map(({ runtime }) => runtime.close()));
  }

  #start(key: string, options: RuntimeOptions): { runtime: Runtime; probed: Promise<void> } {
    const runtime = new Runtime(this.#entry, options);
    const probed = probe(runtime).catch(async (error: unknown) => {
      await runtime.close();
      throw error;
    });
    this.#runtimes.set(key, { runtime, probed });
    void runtime.exited.then(() => this.#runtimes.delete(key));
    return { runtime, probed };
  }
}

/** bubblewrap may be installed, and still be denied its namespaces. */
async function probe(runtime: Runtime): Promise<void> {
  await using scope = new SandboxScope(runtime, {}, []);
  const { line, finish } = await scope.confine("echo confined", { readOnly: [], hidden: [], masked: [] });
  const { stdout, stderr } = await execa("/bin/sh", ["-c", line], { cwd: "/", reject: false, timeout: PROBE_MS });
  await finish({ ok: true, output: "" });
  if (stdout === "confined") return;
  const advice = process.platform === "linux" ? NAMESPACE_ADVICE : "";
  throw new SandboxError(`A trial command failed in it (${stderr.trim() || "no output"}). ${advice}`.trim());
}
