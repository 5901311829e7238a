import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "@aos/protocol";
import { agentFolders } from "@aos/protocol/agents";
import type { Conversation } from "../driver.ts";

/** Pi keeps a folder of conversations for each project, and continues the file that changed last. */
export function latestConversation(cwd: string, env: Environment): Conversation | undefined {
  const folder = join(agentFolders(env).pi, "sessions", `--${cwd.slice(1).replaceAll(/[/\\:]/g, "-")}--`);
  if (!existsSync(folder)) return undefined;
  return readdirSync(folder)
    .filter((name) => name.endsWith(".jsonl"))
    .map((name) => join(folder, name))
    .map((file) => ({ state: file, usedAt: statSync(file).mtimeMs }))
    .toSorted((a, b) => b.usedAt - a.usedAt)[0];
}
