export type { Denial, CommandResult } from "./denials.ts";
export type { SandboxScope } from "./scope.ts";
export { SandboxError } from "./errors.ts";
export { Sandbox } from "./sandbox.ts";
