import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

let collect: NodeJS.GCFunction | undefined;

/**
 * V8's top compiler costs more memory than its speed is worth to a process that mostly waits. On the command line these
 * flags would void Node's own code cache, and slow the start.
 */
export function favourMemory(): void {
  setFlagsFromString("--no-turbofan");
  setFlagsFromString("--expose-gc");
}

/** Left to itself, V8 keeps what the last turn needed for as long as nothing else asks for memory. */
export function giveMemoryBack(): void {
  collect ??= runInNewContext("globalThis.gc") as NodeJS.GCFunction | undefined;
  collect?.({ type: "major", execution: "sync", flavor: "last-resort" });
}
