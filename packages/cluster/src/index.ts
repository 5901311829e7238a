export { Cluster } from "./cluster.ts";
export type { LocalWorker } from "./local-worker.ts";
