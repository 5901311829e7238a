import type { Environment } from "../home.ts";

/** A shell changes these from one command to the next, and no agent or tool depends on them. */
const PER_COMMAND = new Set(["_", "OLDPWD", "SHLVL"]);

/** What matters of an environment, to tell whether a warm process can serve another caller. */
export function withoutShellVariables(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !PER_COMMAND.has(name)));
}
