import type { ChildProcess } from "node:child_process";
import { createRequire } from "node:module";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { EXIT } from "../exit-codes.ts";
import type { Environment, Home } from "../home.ts";
import { Refusal } from "../refusal.ts";
import type { AgentName } from "../session.ts";
import { dial } from "./socket.ts";

const START_LIMIT_MS = 60_000;
const POLL_MS = 4;
const RESPAWN_MS = 250;
// The young heap holds a long request while it is under way. The worker mostly waits, so it needs no more, and few threads.
const LEAN_NODE = ["--max-semi-space-size=16", "--v8-pool-size=1"];

export interface Dialled {
  socket: Socket;
  /** The worker that was started for this, which need not be the one that listens. */
  child?: ChildProcess;
}

/**
 * Starts workers until one listens. A worker that cannot take the home's lock exits with 0. The holder may be one that is
 * shutting down, so another is started after a pause.
 */
export async function startWorker(home: Home, entry: string, env: Environment, agent?: AgentName): Promise<Dialled> {
  const { spawn } = await import("node:child_process");
  // A program that uses the client may run on an older Node than the one installed with aos.
  const node = createRequire(entry).resolve("node/bin/node");
  const deadline = Date.now() + START_LIMIT_MS;
  while (Date.now() < deadline) {
    const child = spawn(node, [...LEAN_NODE, entry, ...(agent ? [agent] : [])], {
      cwd: "/",
      env: { ...env, AOS_HOME: home.root },
      detached: true,
      stdio: ["ignore", "ignore", "pipe"],
    });
    let stderr = "";
    let exitedAt = Infinity;
    child.stderr.setEncoding("utf8").on("data", (text: string) => (stderr += text));
    child.on("close", () => (exitedAt = Date.now()));
    try {
      while (Date.now() < Math.min(deadline, exitedAt + RESPAWN_MS)) {
        await sleep(POLL_MS);
        const socket = await dial(home.socket);
        if (socket) return { socket, child };
        const hasFailed = exitedAt !== Infinity && child.exitCode !== 0;
        if (!hasFailed) continue;
        if (child.exitCode === EXIT.refused) throw new Refusal(stderr.trim(), "unavailable");
        throw new Error(`The aos worker failed to start: ${stderr.trim() || child.signalCode}`);
      }
    } finally {
      child.stderr.destroy();
      child.unref();
    }
  }
  throw new Error(`The aos worker did not answer within a minute. See ${home.log}.`);
}
