import type { Client, Environment } from "@aos/protocol";
import { connect, connectIfRunning, ConnectionLost, untilClosed } from "@aos/protocol/client";
import { count, dotted } from "../terminal/format.ts";
import { type JsonFlag, report, reportDone } from "../terminal/output.ts";

const NOT_RUNNING = { running: false, pid: null };

export async function startWorker(flags: JsonFlag): Promise<void> {
  await reportStatus(await connect(), flags);
}

export async function showWorker(flags: JsonFlag): Promise<void> {
  await reportStatus(await connectIfRunning(), flags);
}

export async function stopWorker(flags: JsonFlag): Promise<void> {
  if (await stopRunningWorker()) reportDone(flags, NOT_RUNNING, "The worker has stopped.");
  else await reportStatus(undefined, flags);
}

/** Returns once the worker is gone. False if none ran. */
export async function stopRunningWorker(env?: Environment): Promise<boolean> {
  const client = await connectIfRunning({ env });
  if (!client) return false;
  await client.call("worker.stop", {}).catch((error: unknown) => {
    if (!(error instanceof ConnectionLost)) throw error;
  });
  await untilClosed(client);
  return true;
}

async function reportStatus(client: Client | undefined, flags: JsonFlag): Promise<void> {
  if (!client) return report(flags, NOT_RUNNING, () => "The worker is not running.");
  const status = await client.call("worker.status", {});
  const { pid, version, turns, serving } = status;
  report(flags, { running: true, ...status }, () =>
    dotted(
      "The worker is running",
      `pid ${pid}`,
      `version ${version}`,
      turns > 0 ? `${count(turns, "turn")} at work` : "idle",
      serving.length > 0 && `serving ${serving.join(", ")}`,
    ),
  );
}
