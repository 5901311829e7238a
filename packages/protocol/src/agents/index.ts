// Where the agents keep their files. It loads no schema, since Pi's harness reads it too.
export * from "./folders.ts";
export * from "./installed-pi.ts";
