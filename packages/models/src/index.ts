export * from "./catalog.ts";
export * from "./schema.ts";
export * from "./errors/index.ts";
export * from "./http.ts";
export { HIDDEN, isSecret, MIN_SECRET_LENGTH, unfinishedKeyLength } from "./keys/secrets.ts";
export { OLLAMA_WINDOW } from "./models/entry.ts";
export type * from "./route.ts";
export type * from "./types.ts";
export * from "./watched-file.ts";
