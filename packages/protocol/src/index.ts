export * from "./client/index.ts";
export * from "./ending.ts";
export * from "./events.ts";
export * from "./jsonc.ts";
export * from "./operations/index.ts";
export * from "./operations/operation.ts";
export * from "./session.ts";
export * from "./settings.ts";
export type * from "./tool-call.ts";
