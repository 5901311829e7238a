// Runs inside a cell, which has no network and none of the project's libraries. It leads a loopback port to the relay's
// socket, and runs an arm's commands.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { json } from "node:stream/consumers";

export interface Launch {
  port: number;
  socket: string;
  /** Run in order, until one fails. */
  commands: string[][];
  /** Ends what outlives the commands. */
  cleanUp?: string[];
}

const { port, socket, commands, cleanUp = [] } = (await json(process.stdin)) as Launch;
const bridge = createServer((client) => pipeline(client, connect(socket), client, () => {}));
await once(bridge.listen(port, "127.0.0.1"), "listening");

let exitCode: unknown = 0;
for (const [file = "", ...args] of commands) {
  const child = spawn(file, args, { stdio: ["ignore", "inherit", "inherit"] });
  process.on("SIGTERM", () => child.kill());
  [exitCode] = await once(child, "exit");
  if (exitCode !== 0) break;
}
const [file, ...args] = cleanUp;
if (file) spawnSync(file, args, { stdio: "ignore" });
process.exit(typeof exitCode === "number" ? exitCode : 1);
