export { Backups } from "./backups.ts";
export { EditGuard } from "./edit-guard.ts";
export { FileLocks } from "./file-locks.ts";
export { SyntaxChecker } from "./syntax-checker.ts";
