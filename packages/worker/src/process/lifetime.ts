import { setTimeout as sleep } from "node:timers/promises";
import { BUILD, type Hello, Refusal } from "@aos/protocol";
import { giveMemoryBack } from "./memory.ts";

export interface LifetimeOptions {
  turnsRunning(): number;
  /** Whether something other than a turn keeps it from exiting when idle. */
  isNeeded(): boolean;
  idleMs(): number;
  /** Called once. `successor` is set when a newer build takes over. */
  leave(why: "stopped" | "idle" | "replaced", successor?: Hello): void;
}

const QUIET_MS = 3000;
/** Work on files that takes longer has hung, and must not keep the worker from stopping. */
const LAST_WORK_MS = 30_000;

/** Decides when the worker exits: when told to, when long idle, or when a newer build calls and no turn runs. */
export class Lifetime {
  isLeaving = false;
  readonly #options: LifetimeOptions;
  readonly #underway = new Set<Promise<unknown>>();
  #lastUsed = performance.now();
  #holds = 0;
  #successor: Hello | undefined;
  #wasBusy = false;
  #shrunkAt = -Infinity;

  constructor(options: LifetimeOptions) {
    this.#options = options;
  }

  greet(hello: Hello): void {
    if (hello.build <= BUILD) return;
    this.#successor = hello;
    if (!this.#isBusy()) this.#leave("replaced");
  }

  used(): void {
    this.#lastUsed = performance.now();
  }

  holdUntil(released: AbortSignal): void {
    if (released.aborted) return;
    this.#holds++;
    released.addEventListener("abort", () => this.#holds--);
  }

  refuseIfLeaving(): void {
    if (this.isLeaving) throw new Refusal("The aos worker is stopping. Try again.", "unavailable");
  }

  /** Runs work that must not be left half done. The worker exits only after it, and then begins no more. */
  async finishing<Result>(start: () => Promise<Result>): Promise<Result> {
    this.refuseIfLeaving();
    const work = start();
    this.#underway.add(work);
    return work.finally(() => this.#underway.delete(work));
  }

  stop(): void {
    this.#leave("stopped");
  }

  /** Called every so often. It waits one more round after a turn, so that its readers get the ending. */
  tick(): void {
    const wasBusy = this.#wasBusy;
    this.#wasBusy = this.#isBusy();
    const isOrWasBusy = wasBusy || this.#wasBusy;
    if (isOrWasBusy) return this.used();
    if (this.#successor) return this.#leave("replaced");
    const quietMs = performance.now() - this.#lastUsed;
    if (!this.#options.isNeeded() && quietMs > this.#options.idleMs()) this.#leave("idle");
    else if (quietMs > QUIET_MS && this.#shrunkAt < this.#lastUsed) this.#shrink();
  }

  #shrink(): void {
    this.#shrunkAt = performance.now();
    giveMemoryBack();
  }

  #isBusy(): boolean {
    return this.#holds > 0 || this.#options.turnsRunning() > 0;
  }

  #leave(why: "stopped" | "idle" | "replaced"): void {
    if (this.isLeaving) return;
    this.isLeaving = true;
    const finished = Promise.race([Promise.allSettled(this.#underway), sleep(LAST_WORK_MS, undefined, { ref: false })]);
    void finished.then(() => this.#options.leave(why, why === "replaced" ? this.#successor : undefined));
  }
}
