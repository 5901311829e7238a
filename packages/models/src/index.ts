export * from "./catalog.ts";
export * from "./schema.ts";
export * from "./errors/index.ts";
export * from "./http.ts";
export { HIDDEN, isSecret } from "./keys/secrets.ts";
export type * from "./route.ts";
export type * from "./turn-catalog.ts";
export * from "./watched-file.ts";
