// The entry of the thread that parses. It is built into a folder of its own, beside the WebAssembly files.
import { createRequire, enableCompileCache, flushCompileCache } from "node:module";
import { join } from "node:path";
import { parentPort } from "node:worker_threads";
import { SyntaxCheck } from "@aos/guard/syntax";
import type { SyntaxRequest } from "./syntax-checker.ts";

enableCompileCache();

const check = new SyntaxCheck({
  runtime: join(import.meta.dirname, "web-tree-sitter.wasm"),
  grammar: join(import.meta.dirname, "tree-sitter-python.wasm"),
});

function projectTypescript(from: string): unknown {
  try {
    return createRequire(from)("typescript");
  } catch {
    return undefined;
  }
}

async function answer({ typescriptFrom, ...revision }: SyntaxRequest): Promise<void> {
  const typescript = typescriptFrom && projectTypescript(typescriptFrom);
  // Undefined says that the parser failed, as on nesting deeper than its stack.
  parentPort?.postMessage(await check.run(revision, typescript).catch(() => undefined));
  // The thread is ended from outside, so Node would never save the cache itself.
  flushCompileCache();
}

parentPort?.on("message", (request: SyntaxRequest) => void answer(request));
