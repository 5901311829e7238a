import { join } from "node:path";
import { type Environment, homeOf } from "@aos/protocol/client";

/** Holds the user's own settings, login and conversations. */
export function configFolder(env: Environment): string {
  return env.CLAUDE_CONFIG_DIR || join(homeOf(env), ".claude");
}

/** Holds the account, the user's own MCP servers, and what Claude Code remembers of each project. */
export function stateFile(env: Environment): string {
  return join(env.CLAUDE_CONFIG_DIR || homeOf(env), ".claude.json");
}
