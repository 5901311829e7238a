export { EditGuard } from "./edit-guard.ts";
export { SyntaxChecker } from "./syntax-checker.ts";
