import type { Client } from "@aos/protocol";
import { connect, connectIfRunning, ConnectionLost, count, untilClosed } from "@aos/protocol/client";
import { dotted } from "../terminal/format.ts";
import { type JsonFlag, report, reportDone } from "../terminal/output.ts";

const NOT_RUNNING = { running: false, pid: null };

export async function startWorker(flags: JsonFlag): Promise<void> {
  await reportStatus(await connect(), flags);
}

export async function showWorker(flags: JsonFlag): Promise<void> {
  await reportStatus(await connectIfRunning(), flags);
}

export async function stopWorker(flags: JsonFlag): Promise<void> {
  const client = await connectIfRunning();
  if (!client) return reportStatus(client, flags);
  await client.call("worker.stop", {}).catch((error: unknown) => {
    if (!(error instanceof ConnectionLost)) throw error;
  });
  await untilClosed(client);
  reportDone(flags, NOT_RUNNING, "The worker has stopped.");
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
