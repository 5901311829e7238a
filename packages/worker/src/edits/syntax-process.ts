// The entry of the process that parses. It is built into a folder of its own, beside the WebAssembly files.
import { createRequire, enableCompileCache, flushCompileCache } from "node:module";
import { join } from "node:path";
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
  // Null says that the parser failed, as on nesting deeper than its stack.
  process.send?.(await check.run(revision, typescript).catch(() => null));
  // This process ends by being killed, so Node would never save the cache itself.
  flushCompileCache();
}

process.on("message", (request: SyntaxRequest) => void answer(request));
