// All that a page needs. It loads neither Node's modules nor a schema.
export * from "./client/client.ts";
export * from "./default-agent.ts";
export * from "./image-limits.ts";
export * from "./labels.ts";
export * from "./refusal.ts";
export * from "./states.ts";
export type * from "./catalog.ts";
export type * from "./ending.ts";
export type * from "./events.ts";
export type * from "./file-changes.ts";
export type * from "./images.ts";
export type * from "./operations/index.ts";
export type * from "./session.ts";
