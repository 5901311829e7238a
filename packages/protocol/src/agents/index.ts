// What the drivers and the code inside the agents share. It loads no schema, since Pi's harness uses it too.
export * from "./fit-output.ts";
export * from "./folders.ts";
export * from "./installed-pi.ts";
export * from "./lean-rules.ts";
export * from "./opencode-references.ts";
export * from "./printable.ts";
export * from "./shell-variables.ts";
export * from "./small-window.ts";
export * from "./tested-release.ts";
