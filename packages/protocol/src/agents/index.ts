// Where the agents' files are, and how they read them. It loads no schema, since Pi's harness uses it too.
export * from "./folders.ts";
export * from "./installed-pi.ts";
export * from "./opencode-references.ts";
