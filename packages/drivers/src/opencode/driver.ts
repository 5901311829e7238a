import { rmSync } from "node:fs";
import { messageOf } from "@aos/protocol";
import type { Driver, DriverOptions } from "../driver.ts";
import { LaunchConfigs } from "./config/launch-config.ts";
import { generatedRoot } from "./config/generated.ts";
import { latestConversation } from "./database.ts";
import { forgetConversations } from "./forget.ts";
import { startHeadlessRun } from "./run/headless-run.ts";
import { ServerPool } from "./server/pool.ts";
import { Router } from "./server/router.ts";
import { openTerminal } from "./terminal/open-terminal.ts";

/** Drives `opencode serve`, and OpenCode's own interface, through the plugin that runs inside both. */
export function createOpenCodeDriver(options: DriverOptions): Driver {
  const router = new Router();
  const launchConfigs = new LaunchConfigs(options);
  const pool = new ServerPool(options, router);
  // A worker that was killed leaves its generated configs behind.
  rmSync(generatedRoot(options), { recursive: true, force: true });

  return {
    warm(launch) {
      try {
        pool.warm(launchConfigs.build(launch));
      } catch (error) {
        // The run that follows meets the same error, and tells the user.
        options.log("could not warm OpenCode", { error: messageOf(error) });
      }
    },
    run: (spec, host) => startHeadlessRun(pool, launchConfigs, spec, host),
    openTerminal: async (spec, host, closed) => openTerminal({ options, router, launchConfigs }, spec, host, closed),
    serve: (method, params, peer) => router.serve(method, params, peer),
    forget: forgetConversations,
    latestConversation,
    close: () => pool.close(),
  };
}
