import { statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { type Environment, homeOf, Refusal } from "@aos/protocol/client";

export const HOW_TO_INSTALL = "Install it with: npm install -g @anthropic-ai/claude-code";

/** The user's own Claude Code: the one that AOS_CLAUDE names, or else the first on the PATH or where it installs itself. */
export function locateClaude(env: Environment): string {
  // A relative folder on the PATH would let a project bring its own.
  const folders = [...(env.PATH?.split(delimiter) ?? []), join(homeOf(env), ".local/bin")].filter(isAbsolute);
  const candidates = env.AOS_CLAUDE ? [env.AOS_CLAUDE] : folders.map((folder) => join(folder, "claude"));
  const found = candidates.find(isProgram);
  if (found) return found;
  const where = env.AOS_CLAUDE ? `at ${env.AOS_CLAUDE}, which AOS_CLAUDE names` : "installed";
  throw new Refusal(`Claude Code is not ${where}. ${HOW_TO_INSTALL}`, "unavailable", "agent");
}

function isProgram(path: string): boolean {
  try {
    const stats = statSync(path);
    return stats.isFile() && (stats.mode & 0o111) !== 0;
  } catch {
    return false;
  }
}
