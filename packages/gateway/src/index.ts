export type * from "./client.ts";
export { startGateway } from "./http/server.ts";
