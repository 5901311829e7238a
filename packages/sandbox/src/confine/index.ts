export type { Block, Outcome } from "./blocks.ts";
export type { Cell } from "./cell.ts";
export { SandboxError } from "./errors.ts";
export { Sandbox } from "./sandbox.ts";
