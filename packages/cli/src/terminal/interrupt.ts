import { EXIT } from "@aos/protocol/client";

let intercept: (() => void) | undefined;

/** Ctrl-C leaves at once, unless a command has intercepted it. */
export function leaveOnInterrupt(): void {
  process.on("SIGINT", () => (intercept ? intercept() : process.exit(EXIT.stopped)));
}

/** Takes every Ctrl-C from now on. */
export function interceptInterrupts(handler: () => void): void {
  intercept = handler;
}

/** Turns the next Ctrl-C, or a polite kill, into an abort, until disposed. The one after it leaves at once. */
export function nextInterrupt(): { signal: AbortSignal } & Disposable {
  const interrupt = new AbortController();
  function release(): void {
    intercept = undefined;
    process.off("SIGTERM", abort);
  }
  function abort(): void {
    release();
    interrupt.abort();
  }
  intercept = abort;
  process.on("SIGTERM", abort);
  return { signal: interrupt.signal, [Symbol.dispose]: release };
}
