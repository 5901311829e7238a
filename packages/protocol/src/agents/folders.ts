import { join } from "node:path";
import { type Environment, expandHome, homeOf } from "../home.ts";

export const OPENCODE_FILES = ["opencode.json", "opencode.jsonc"];
export const OPENCODE_PROJECT_FILES = OPENCODE_FILES.flatMap((name) => [name, `.opencode/${name}`]);
/** In the order that OpenCode reads them. The first counts only in its global folder. */
export const OPENCODE_GLOBAL_FILES = ["config.json", ...OPENCODE_FILES];

/** The user's own. OpenCode keeps its logins with its data. */
export function agentFolders(env: Environment): { pi: string; openCodeConfig: string; openCodeData: string } {
  const home = homeOf(env);
  return {
    pi: expandHome(env.PI_CODING_AGENT_DIR || "~/.pi/agent", home),
    openCodeConfig: join(env.XDG_CONFIG_HOME || join(home, ".config"), "opencode"),
    openCodeData: join(env.XDG_DATA_HOME || join(home, ".local/share"), "opencode"),
  };
}
