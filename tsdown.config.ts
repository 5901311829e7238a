import { defineConfig, type UserConfig } from "tsdown";

const shared = {
  platform: "node",
  target: "node24",
  dts: false,
  // The build folder also holds the web app, which has a build of its own.
  clean: false,
  logLevel: "warn",
  // Its default entry is a UMD wrapper, which does not survive bundling.
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
  define: { AOS_BUILD: String(Date.now()) },
  // The keychain's library is a native module.
  deps: { alwaysBundle: [/^(?!@napi-rs\/keyring$)/], neverBundle: ["@napi-rs/keyring"], onlyBundle: false },
} satisfies UserConfig;

// Importing node:http reads its WebSocket getter, which loads all of Node's `fetch`: time and memory for nothing.
const leanHttp = {
  name: "lean-http",
  resolveId: { order: "pre", handler: (id: string) => (/^(node:)?http$/.test(id) ? "\0http.cjs" : null) },
  load: (id: string) => (id === "\0http.cjs" ? 'module.exports = process.getBuiltinModule("node:http");' : null),
} as const;

export default defineConfig([
  {
    ...shared,
    entry: { cli: "packages/cli/src/main.ts" },
    outDir: "packages/cli/dist",
    clean: ["packages/cli/dist/*.cjs"],
    // Every command pays for this start. Node starts CommonJS sooner, and one file sooner than many.
    format: "cjs",
    checks: { legacyCjs: false },
    outputOptions: { codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] } },
  },
  {
    ...shared,
    entry: { worker: "packages/cli/src/worker-main.ts" },
    plugins: [leanHttp],
    outDir: "packages/cli/dist",
    clean: ["packages/cli/dist/*.mjs"],
  },
  {
    ...shared,
    entry: { client: "packages/cli/src/client.ts" },
    outDir: "packages/cli/dist",
    dts: true,
    // The client's types are derived from zod's, which are CommonJS and cannot be bundled.
    deps: { alwaysBundle: [/^(?!zod$)/], neverBundle: ["zod"], onlyBundle: false },
    logLevel: "error",
  },
  {
    ...shared,
    entry: { main: "harness/pi/main.ts" },
    plugins: [leanHttp],
    outDir: "packages/cli/dist/pi",
    clean: true,
    // It finds its program beside its own file.
    deps: { alwaysBundle: [/^(?!@vscode\/ripgrep$)/], neverBundle: ["@vscode/ripgrep"], onlyBundle: false },
  },
  {
    ...shared,
    entry: { plugin: "harness/opencode/plugin.ts", barrier: "harness/opencode/barrier.ts" },
    outDir: "packages/cli/dist/opencode",
    clean: true,
  },
  {
    ...shared,
    entry: { process: "packages/sandbox/src/confine/runtime-process.ts" },
    outDir: "packages/cli/dist/sandbox",
    clean: true,
    // It finds its seccomp program beside its own files.
    deps: { neverBundle: ["@anthropic-ai/sandbox-runtime"] },
  },
  {
    ...shared,
    entry: { process: "packages/worker/src/edits/syntax-process.ts" },
    outDir: "packages/cli/dist/syntax",
    clean: true,
    // The compiler reads `__filename`, and loads sooner when it is small.
    shims: true,
    minify: true,
    // tree-sitter evaluates the scripts that a grammar embeds, and this grammar has none.
    checks: { eval: false },
    copy: [
      "packages/guard/node_modules/web-tree-sitter/web-tree-sitter.wasm",
      "packages/guard/node_modules/@vscode/tree-sitter-wasm/wasm/tree-sitter-python.wasm",
    ],
  },
]);
