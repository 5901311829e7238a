import { join } from "node:path";
import { agentFolders, piFile } from "@aos/protocol/agents";
import { type Profile, REINSTALL } from "../profile.ts";

export const pi: Profile = {
  name: "pi",
  title: "Pi",
  files: {
    guarded: [".pi", ".mcp.json"],
    needTrust: [".pi"],
    projectConfigs: [".mcp.json", ".pi/mcp.json", ".pi/settings.json"],
    userConfigs: (env) => [join(agentFolders(env).pi, "mcp.json")],
    credentials: (env) =>
      ["auth.json", "models.json", "mcp.json", "mcp-auth.json"].map((name) => join(agentFolders(env).pi, name)),
    savedOutput: /Full output: (\/.{0,1000}?\/pi-[a-z]+-[0-9a-f]{16}\.log)/g,
  },
  takesWorkerTools: true,
  cannotEnforce: {},
  caveats: [],
  terminal: { resumeOptions: ["--session"], resumesElsewhere: ["--session-dir", "--no-session"] },
  installation: {
    versionCommand: () => [process.execPath, piFile("bundle/cli.js"), "--version"],
    fix: REINSTALL,
    isBundled: true,
  },
  headStart: async (assetsDir, env) => (await import("./spawn-pi.ts")).givePiHeadStart(assetsDir, env),
  loadDriver: async (options) => (await import("./driver.ts")).createPiDriver(options),
};
