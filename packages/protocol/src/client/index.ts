// All that a client needs at run time. It loads no schema, so that commands start fast.
export * from "../agent-model.ts";
export * from "../build.ts";
export * from "../exit-codes.ts";
export * from "../folders.ts";
export * from "../home.ts";
export * from "../json.ts";
export * from "../labels.ts";
export * from "../refusal.ts";
export * from "../shorten.ts";
export * from "../states.ts";
export * from "../timers.ts";
export * from "../words.ts";
export * from "./client.ts";
export * from "./connect.ts";
export * from "./peer.ts";
export * from "./socket.ts";
export * from "./start-worker.ts";
