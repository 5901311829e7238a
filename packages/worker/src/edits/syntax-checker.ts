import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { LARGEST_CHECKED_FILE, languageOf, type Revision } from "@aos/guard";
import PQueue from "p-queue";

export interface SyntaxRequest extends Revision {
  /** Use the `typescript` that this file would import. Loading it runs the project's code. */
  typescriptFrom?: string | undefined;
}

const LIMITS = { checkMs: 10_000, idleMs: 10_000 };

/** Runs syntax checks on a thread of their own, which starts on first use and gives its memory back when idle. */
export class SyntaxChecker {
  readonly #entry: string;
  readonly #limits: typeof LIMITS;
  readonly #queue = new PQueue({ concurrency: 1 });
  /** Files for which the project's compiler hung or crashed. */
  readonly #failedOrigins = new Set<string>();
  #thread: { worker: Worker; ended: AbortSignal } | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(assetsDir: string, limits = LIMITS) {
    this.#entry = join(assetsDir, "syntax", "thread.mjs");
    this.#limits = limits;
  }

  /** Starts loading the parser for a file of this name. */
  warm(name = "file.ts", typescriptFrom?: string): void {
    if (!this.#thread && this.#queue.pending === 0) void this.check({ name, before: "", after: "", typescriptFrom });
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
    clearTimeout(this.#idleTimer);
    const hangTimer = setTimeout(() => void this.#release(), this.#limits.checkMs);
    try {
      const { worker, ended } = (this.#thread ??= this.#start());
      worker.postMessage(request);
      const [problems] = await once(worker, "message", { signal: ended });
      this.#idleTimer = setTimeout(() => void this.#release(), this.#limits.idleMs).unref();
      return problems as string[] | undefined;
    } catch {
      void this.#release();
      return undefined;
    } finally {
      clearTimeout(hangTimer);
    }
  }

  #start(): { worker: Worker; ended: AbortSignal } {
    // A project's compiler may run here, so the worker's environment, which can hold keys, stays out.
    const worker = new Worker(this.#entry, {
      env: {},
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 16 },
    });
    const ended = new AbortController();
    const onEnd = (): void => {
      if (this.#thread?.worker === worker) this.#thread = undefined;
      ended.abort();
    };
    worker.on("error", onEnd).on("exit", onEnd).unref();
    return { worker, ended: ended.signal };
  }

  async #release(): Promise<void> {
    clearTimeout(this.#idleTimer);
    const worker = this.#thread?.worker;
    this.#thread = undefined;
    await worker?.terminate();
  }
}
