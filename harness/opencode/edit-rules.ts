import { homedir } from "node:os";
import type { Action, Config, Permissions } from "./opencode.ts";

/** These deny edits by rules of their own, which come before the config's. */
const READ_ONLY_AGENTS = new Set(["plan", "explore"]);

/** What the user's config says of one agent's edits, by pattern, in the order that OpenCode reads it. */
export function editRules(config: Config, agent: string): Map<string, Action> {
  const builtIn: Permissions = READ_ONLY_AGENTS.has(agent) ? {} : { edit: "allow" };
  const rules = new Map<string, Action>();
  for (const permissions of [builtIn, config.permission, config.agent?.[agent]?.permission]) {
    for (const [permission, rule] of Object.entries(permissions ?? {})) {
      if (!matches("edit", permission)) continue;
      for (const [pattern, action] of Object.entries(typeof rule === "string" ? { "*": rule } : rule)) {
        rules.delete(pattern);
        rules.set(pattern, action);
      }
    }
  }
  return rules;
}

/** Makes each allowed edit ask, since only an ask shows the diff before it is written. What is denied stays so. */
export function askingForEdits(permissions: Permissions | undefined, rules: Map<string, Action>): Permissions {
  const { edit: _replaced, ...others } = permissions ?? {};
  const asking = rules.entries().map(([pattern, action]) => [pattern, action === "deny" ? "deny" : "ask"] as const);
  return { ...others, edit: Object.fromEntries(asking) };
}

export function allowsEdit(rules: Map<string, Action>, path: string): boolean {
  const expand = (pattern: string): string => pattern.replace(/^(~(?=\/|$)|\$HOME)/, homedir);
  return [...rules].findLast(([pattern]) => matches(path, expand(pattern)))?.[1] === "allow";
}

function matches(text: string, wildcard: string): boolean {
  const source = wildcard
    .replaceAll(/[.+^${}()|[\]\\]/g, "\\$&")
    .replaceAll("*", ".*")
    .replaceAll("?", ".");
  return new RegExp(`^${source}$`, "s").test(text);
}
