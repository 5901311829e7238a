export * from "./classify.ts";
export * from "./explain.ts";
export type * from "./server-error.ts";
