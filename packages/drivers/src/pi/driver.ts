import { rmSync } from "node:fs";
import { join } from "node:path";
import { type AgentModel, messageOf, type PiWorkspace } from "@aos/protocol";
import type { Driver, DriverOptions, Launch } from "../driver.ts";
import { endedRun } from "../runs.ts";
import { forgetConversations } from "./forget.ts";
import { latestConversation } from "./latest.ts";
import { Router } from "./link.ts";
import { writeModelFiles } from "./models-file.ts";
import { PiPool } from "./pool.ts";
import { openTerminal } from "./terminal.ts";

export function createPiDriver(options: DriverOptions): Driver {
  const router = new Router();
  const pool = new PiPool(options, router);
  const configRoot = join(options.home.agents, "pi/config");
  const configDirs = new WeakMap<readonly AgentModel[], string>();
  // These name an earlier worker's gateway.
  rmSync(configRoot, { recursive: true, force: true });

  function workspaceFor({ cwd, env, models, mcpServers }: Launch): PiWorkspace {
    const configDir = configDirs.get(models) ?? writeModelFiles(configRoot, models, options.gatewayOrigin);
    configDirs.set(models, configDir);
    return { cwd, env, configDir, mcpServers: { ...options.settings().mcpServers, ...mcpServers } };
  }

  return {
    warm(launch) {
      try {
        if (launch.models.length > 0) pool.warm(workspaceFor(launch), launch.trusted);
      } catch (error) {
        options.log("could not warm Pi", { error: messageOf(error) });
      }
    },
    run(spec, host) {
      try {
        return pool.run(spec, workspaceFor(spec), host);
      } catch (error) {
        return endedRun({ kind: "failed", message: `Pi could not start: ${messageOf(error)}` });
      }
    },
    async openTerminal(spec, host, closed) {
      const workspace = (): PiWorkspace => workspaceFor({ ...spec, models: host.models() });
      return openTerminal({ options, router, spec, workspace, host, closed });
    },
    serve: (method, params, peer) => router.serve(method, params, peer),
    forget: forgetConversations,
    latestConversation,
    close: () => pool.close(),
  };
}
