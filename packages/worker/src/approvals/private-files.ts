import { join } from "node:path";
import type { Environment } from "@aos/protocol";
import { agentFolders, OPENCODE_GLOBAL_FILES } from "@aos/protocol/agents";
import { isEnvFile, realTarget } from "@aos/workspace";

/** aos's home, and the places where the agents keep credentials. */
export function privatePlaces(aosHome: string, env: Environment): string[] {
  const { pi, openCodeConfig, openCodeData } = agentFolders(env);
  return [
    aosHome,
    ...["auth.json", "models.json", "mcp.json", "mcp-auth.json"].map((name) => join(pi, name)),
    ...OPENCODE_GLOBAL_FILES.map((name) => join(openCodeConfig, name)),
    ...["auth.json", "mcp-auth.json"].map((name) => join(openCodeData, name)),
  ].map(realTarget);
}

// Pi gives `file:12: text`, and `file-11- text` for the lines around it. OpenCode gives `file:`, then indented lines.
// A folder's name may look like either, so every such place could be the end of the file's name.
const NAME_END = /:\d+: |-\d+- |:$/;

/** A search of a folder needs no approval, so it must not show what reading a file in it would ask about. */
export function withoutEnvFiles(searchOutput: string): string {
  let hiding = false;
  const lines = searchOutput.split("\n");
  const kept = lines.filter((line) => {
    if (/^\S/.test(line)) hiding = line.split(NAME_END).slice(0, -1).some(isEnvFile);
    return !hiding;
  });
  if (kept.length === lines.length) return searchOutput;
  return [...kept, "[Matches in .env files are left out. Reading one needs the user's approval.]"].join("\n");
}
