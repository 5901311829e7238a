import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LARGEST_CHECKED_FILE, languageOf, type TextRevision } from "@aos/guard";
import PQueue from "p-queue";

export interface SyntaxRequest extends TextRevision {
  /** Use the `typescript` that this file would import. Loading it runs the project's code. */
  typescriptFrom?: string | undefined;
}

interface Parser {
  child: ChildProcess;
  ended: AbortSignal;
}

const LIMITS = { checkMs: 10_000, idleMs: 10_000 };

/**
 * Runs syntax checks in a process of their own, which starts on first use and ends when idle. A thread would not do:
 * the compiler's memory stays with the worker after its thread has ended.
 */
export class SyntaxChecker {
  readonly #entry: string;
  readonly #limits: typeof LIMITS;
  readonly #queue = new PQueue({ concurrency: 1 });
  /** Files for which the project's compiler hung or crashed. */
  readonly #failedOrigins = new Set<string>();
  #parser: Parser | undefined;
  /** Ends the process when a check hangs, or when none has come for a while. */
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(assetsDir: string, limits = LIMITS) {
    this.#entry = join(assetsDir, "syntax", "process.mjs");
    this.#limits = limits;
  }

  /** Starts loading the parser for a file of this name. */
  warm(name = "file.ts", typescriptFrom?: string): void {
    if (!this.#parser && this.#queue.pending === 0) void this.check({ name, before: "", after: "", typescriptFrom });
  }

  /** The new problems. Never rejects: a check that cannot be made finds nothing. */
  async check({ typescriptFrom, ...revision }: SyntaxRequest): Promise<string[]> {
    const language = languageOf(revision.name);
    if (!language || Math.max(revision.before.length, revision.after.length) > LARGEST_CHECKED_FILE) return [];
    return this.#queue.add(async () => {
      if (language === "script" && typescriptFrom && !this.#failedOrigins.has(typescriptFrom)) {
        const problems = await this.#ask({ ...revision, typescriptFrom });
        if (problems) return problems;
        this.#failedOrigins.add(typescriptFrom);
      }
      return (await this.#ask(revision)) ?? [];
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#release();
  }

  async #ask(request: SyntaxRequest): Promise<string[] | undefined> {
    if (this.#isClosed) return undefined;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#release(), this.#limits.checkMs);
    try {
      const { child, ended } = (this.#parser ??= this.#start());
      child.send(request);
      const [problems] = await once(child, "message", { signal: ended });
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => void this.#release(), this.#limits.idleMs).unref();
      return Array.isArray(problems) ? problems : undefined;
    } catch {
      await this.#release();
      return undefined;
    }
  }

  #start(): Parser {
    const child = fork(this.#entry, {
      // A project's compiler may run there, so the worker's environment, which can hold keys, stays out.
      env: { TMPDIR: tmpdir() },
      // Each parse leaves a whole tree behind, which a small young heap would copy again and again.
      execArgv: ["--min-semi-space-size=16"],
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    const ended = new AbortController();
    const onEnd = (): void => {
      if (this.#parser?.child === child) this.#parser = undefined;
      child.kill("SIGKILL");
      ended.abort();
    };
    child.on("error", onEnd).on("exit", onEnd).unref();
    child.channel?.unref();
    return { child, ended: ended.signal };
  }

  async #release(): Promise<void> {
    clearTimeout(this.#timer);
    const parser = this.#parser;
    this.#parser = undefined;
    if (!parser?.child.kill("SIGKILL")) return;
    parser.child.ref();
    await once(parser.ended, "abort");
  }
}
