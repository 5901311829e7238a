import { homedir } from "node:os";
import { Duplex } from "node:stream";
import { connect, LINK_GREETING, openPeer, untilClosed, VERSION } from "@aos/protocol/client";
import { print } from "../terminal/output.ts";

/** What another machine runs over SSH. The worker sees a caller with this machine's home and environment. */
export async function serveLink(): Promise<void> {
  const worker = await connect({ cwd: homedir() });
  // At once, so that the other end sees a dropped link, which it mends, and not requests that failed.
  worker.closed.addEventListener("abort", () => process.exit());
  const { pid } = await worker.call("worker.status", {});
  print(`${LINK_GREETING} ${VERSION} ${pid}`);
  const stdio = Duplex.from({ readable: process.stdin, writable: process.stdout });
  stdio.on("end", () => stdio.destroy());
  await untilClosed(openPeer(stdio, (_method, request) => worker.call("machines.relay", request as never)));
}
