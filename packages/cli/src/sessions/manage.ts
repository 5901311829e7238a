import type { Output } from "@aos/protocol";
import { connect, count, EXIT, Refusal } from "@aos/protocol/client";
import { complain, type JsonFlag, print, report, reportDone } from "../terminal/output.ts";
import { oneLine } from "../terminal/safe-text.ts";
import { startAndFollow } from "../turns/follow.ts";

export async function merge(
  sessionId: string,
  flags: JsonFlag & { squash?: boolean; resolve?: boolean },
): Promise<void> {
  const client = await connect();
  const { squash, resolve } = flags;
  let result = await client.call("sessions.merge", { sessionId, squash, resolve });
  const { sent } = result;
  if (sent) {
    if (!flags.json) print(oneLine(`The task is resolving its conflicts in ${result.files.join(", ")}.`));
    await startAndFollow(client, async () => sent, flags);
    if (process.exitCode !== EXIT.done) return;
    result = await client.call("sessions.merge", { sessionId, squash });
  }
  reportDone(flags, result, describeMerge(result));
  if (result.warning) complain(result.warning);
}

function describeMerge({ sessionId, outcome, into, files }: Output<"sessions.merge">): string {
  if (outcome === "up_to_date") return `${into} has all the work of session ${sessionId} already.`;
  return `Merged session ${sessionId} into ${into}: ${count(files.length, "file")} changed.`;
}

/** One refusal does not keep the other sessions. */
export async function remove(sessionIds: string[], flags: JsonFlag & { force?: boolean }): Promise<void> {
  const client = await connect();
  for (const sessionId of new Set(sessionIds)) {
    try {
      const removed = await client.call("sessions.remove", { sessionId, force: flags.force });
      const kept = removed.keptFolder
        ? ` Git no longer knows its worktree, so that is kept in ${removed.keptFolder}.`
        : "";
      reportDone(flags, removed, `Removed session ${removed.sessionId}.${kept}`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      complain(error.message);
      process.exitCode = EXIT.refused;
    }
  }
}

export async function prune(flags: JsonFlag & { olderThan: number; dryRun?: boolean }): Promise<void> {
  const { olderThan: olderThanSeconds, dryRun } = flags;
  const result = await (await connect()).call("sessions.prune", { olderThanSeconds, dryRun });
  const verb = dryRun ? "Would remove" : "Removed";
  const lines = [
    ...result.removed.map(({ sessionId, title }) => `${verb} ${sessionId}: ${title}`),
    ...result.kept.map(({ sessionId, why }) => `Kept ${sessionId}: ${why}`),
    `${verb} ${count(result.removed.length, "session")}.`,
  ];
  report(flags, result, () => lines.map((line) => oneLine(line)).join("\n"));
}

export async function rename(sessionId: string, words: string[], flags: JsonFlag): Promise<void> {
  const session = await (await connect()).call("sessions.rename", { sessionId, title: words.join(" ") });
  reportDone(flags, session, `Session ${session.sessionId} is now "${session.title}".`);
}
