import { findPackageJSON } from "node:module";
import { join } from "node:path";
import type { Environment } from "@aos/protocol";
import { agentFolders, OPENCODE_FILES, OPENCODE_GLOBAL_FILES, OPENCODE_PROJECT_FILES } from "@aos/protocol/agents";
import { type Profile, REINSTALL } from "../profile.ts";
import { takeFolder } from "./terminal/take-folder.ts";

export const opencode: Profile = {
  name: "opencode",
  title: "OpenCode",
  files: {
    guarded: [".opencode", ".config/opencode", ...OPENCODE_FILES],
    needTrust: [".opencode", ...OPENCODE_FILES],
    projectConfigs: OPENCODE_PROJECT_FILES,
    userConfigs,
    credentials: (env) => [
      ...userConfigs(env),
      ...["auth.json", "mcp-auth.json"].map((name) => join(agentFolders(env).openCodeData, name)),
    ],
    savedOutput: /saved to: (\/.{0,1000}?\/tool-output\/tool_\w+)/g,
  },
  takesWorkerTools: true,
  cannotEnforce: {},
  caveats: [],
  terminal: { resumeOptions: ["--session", "-s"], resumesElsewhere: ["attach", "--attach", "--dir"], takeFolder },
  installation: {
    versionCommand: () => [
      join(findPackageJSON("opencode-ai", import.meta.url) ?? "", "../bin/opencode.exe"),
      "--version",
    ],
    fix: REINSTALL,
    isBundled: true,
  },
  loadDriver: async (options) => (await import("./driver.ts")).createOpenCodeDriver(options),
};

function userConfigs(env: Environment): string[] {
  return OPENCODE_GLOBAL_FILES.map((name) => join(agentFolders(env).openCodeConfig, name));
}
