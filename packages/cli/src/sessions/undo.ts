import type { Client, Output } from "@aos/protocol";
import { connect, Refusal, restorationLabel } from "@aos/protocol/client";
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
    await client.call("sessions.undo", { sessionId: await sessionMeant(client, id), turn, force }),
  );
}

export async function redo(id: string | undefined, flags: RestoreFlags): Promise<void> {
  const client = await connect();
  reportRestoration(
    flags,
    await client.call("sessions.redo", { sessionId: await sessionMeant(client, id), turn: flags.turn }),
  );
}

/** With no id, the session that `aos run --continue` would take. */
async function sessionMeant(client: Client, id: string | undefined): Promise<string> {
  // `aos undo 2` most likely means a turn, but could match the id of a session in any project.
  if (id !== undefined && /^\d\d?$/.test(id))
    throw new Refusal(`For turn ${id}, give --turn ${id}. For a session, give more of its id.`);
  try {
    return id ?? (await client.call("sessions.latest", { project: process.cwd() })).sessionId;
  } catch (error) {
    if (!(error instanceof Refusal) || error.kind !== "not_found") throw error;
    throw new Refusal(
      "You have run no session in this folder. For a task, or another folder, give an id from `aos ls`.",
    );
  }
}

function reportRestoration(flags: JsonFlag, restored: Output<"sessions.undo">): void {
  reportDone(flags, restored, restorationLabel(restored));
  if (!flags.json) for (const warning of restored.warnings) complain(warning);
}
