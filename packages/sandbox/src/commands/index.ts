export { deletedFolder } from "./deletions.ts";
export { prefixRules } from "./prefixes.ts";
export { matchRules, ruleProblem } from "./rules.ts";
export { type PathAccess, accessesOf } from "./accesses.ts";
export { type PlainCommand, plainCommands } from "./plain-commands.ts";
