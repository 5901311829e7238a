import type { Client, Output } from "@aos/protocol";
import { connect, restorationLabel } from "@aos/protocol/client";
import { complain, type JsonFlag, reportDone } from "../terminal/output.ts";

interface RestoreFlags extends JsonFlag {
  turn?: number;
  force?: boolean;
}

export async function undo(id: string | undefined, flags: RestoreFlags): Promise<void> {
  const client = await connect();
  const { turn, force } = flags;
  reportRestoration(
    flags,
    await client.call("sessions.undo", { sessionId: id ?? (await latest(client)), turn, force }),
  );
}

export async function redo(id: string | undefined, flags: RestoreFlags): Promise<void> {
  const client = await connect();
  reportRestoration(
    flags,
    await client.call("sessions.redo", { sessionId: id ?? (await latest(client)), turn: flags.turn }),
  );
}

/** The session that `aos run --continue` would take. */
async function latest(client: Client): Promise<string> {
  return (await client.call("sessions.latest", { project: process.cwd() })).sessionId;
}

function reportRestoration(flags: JsonFlag, restored: Output<"sessions.undo">): void {
  reportDone(flags, restored, restorationLabel(restored));
  if (!flags.json) for (const warning of restored.warnings) complain(warning);
}
