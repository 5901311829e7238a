import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

let collect: NodeJS.GCFunction | undefined;

/** Left to itself, V8 keeps what the last turn needed for as long as nothing else asks for memory. */
export function giveMemoryBack(): void {
  setFlagsFromString("--expose-gc");
  collect ??= runInNewContext("globalThis.gc") as NodeJS.GCFunction | undefined;
  collect?.({ type: "major", execution: "sync", flavor: "last-resort" });
}
