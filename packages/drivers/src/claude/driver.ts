import { rmSync } from "node:fs";
import { messageOf, Refusal } from "@aos/protocol";
import type { Driver, DriverOptions } from "../driver.ts";
import { HeadlessPool } from "./headless/pool.ts";
import { setupFor } from "./headless/setup.ts";
import { forgetConversations, latestConversation } from "./history.ts";
import { launchRoot } from "./launch.ts";
import { openTerminal } from "./terminal/open-terminal.ts";

/** Drives the user's own Claude Code through its hooks: over its standard streams, or in its own interface over HTTP. */
export function createClaudeDriver(options: DriverOptions): Driver {
  const pool = new HeadlessPool(options);
  // A worker that was killed leaves its generated settings behind.
  rmSync(launchRoot(options), { recursive: true, force: true });

  return {
    warm({ model, ...launch }) {
      const warming = async (): Promise<void> => model && pool.warm(setupFor(options, { ...launch, model }));
      // The run that follows meets the same error, and tells the user.
      warming().catch((error: unknown) => options.log("could not warm Claude Code", { error: messageOf(error) }));
    },
    run: (spec, host) => pool.run(spec, host),
    async openTerminal(spec, host, closed) {
      await pool.letGoOf();
      return openTerminal(options, spec, host, closed);
    },
    serve() {
      throw new Refusal("Claude Code does not use the worker's socket.", "not_found");
    },
    async forget(states, env) {
      await pool.letGoOf(states);
      await forgetConversations(states, env);
    },
    latestConversation,
    close: () => pool.close(),
  };
}
