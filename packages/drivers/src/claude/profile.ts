import { join } from "node:path";
import type { Profile } from "../profile.ts";
import { configFolder, stateFile } from "./folders.ts";
import { HOW_TO_INSTALL, locateClaude } from "./locate.ts";

const PROJECT_CONFIGS = [".mcp.json", ".claude/settings.json", ".claude/settings.local.json"];

export const claude: Profile = {
  name: "claude",
  title: "Claude Code",
  files: {
    guarded: [".claude", ".claude.json", ".mcp.json"],
    needTrust: [...PROJECT_CONFIGS, ".claude/agents", ".claude/commands", ".claude/skills"],
    projectConfigs: PROJECT_CONFIGS,
    userConfigs: (env) => [join(configFolder(env), "settings.json")],
    credentials: (env) => [
      stateFile(env),
      // Its settings may hold a key under `env`, its backups are of the state file, and `sessions` holds their keys.
      ...[".credentials.json", "settings.json", "backups", "sessions"].map((name) => join(configFolder(env), name)),
    ],
    savedOutput: /saved to: (\/.{0,1000}?\/tool-results\/[\w-]+\.\w+)/g,
  },
  takesWorkerTools: true,
  cannotEnforce: {},
  caveats: [],
  terminal: { resumeOptions: ["--resume", "-r"], resumesElsewhere: ["--fork-session", "--no-session-persistence"] },
  installation: { versionCommand: (env) => [locateClaude(env), "--version"], fix: HOW_TO_INSTALL, isBundled: false },
  loginModel: async (env, id) => (await import("./login.ts")).loginModel(env, id),
  loadDriver: async (options) => (await import("./driver.ts")).createClaudeDriver(options),
};
