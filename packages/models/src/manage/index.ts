// All that no turn needs. The worker loads it on first use.
export * from "./connect.ts";
export * from "./detect.ts";
export * from "./doctor.ts";
export * from "./models.ts";
export * from "./providers.ts";
export * from "../usage/prices.ts";
export * from "../usage/report.ts";
export type { Parts } from "../parts.ts";
