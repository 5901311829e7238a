import { connect, DEFAULT_AGENT } from "@aos/protocol/client";
import { askAboutTrust } from "../setup/trust-prompt.ts";
import { report } from "../terminal/output.ts";
import { style } from "../terminal/style.ts";
import { messageFrom, type TurnFlags } from "./message.ts";

const ANALYST_PROMPT = "Review this project and its latest changes, and give your verdict.";

interface SpawnFlags extends TurnFlags {
  role?: "coder" | "analyst";
  worktree?: boolean;
  continue?: boolean;
  session?: string;
  machine?: string;
  queue?: boolean;
}

export async function spawn(project: string, words: string[], flags: SpawnFlags): Promise<void> {
  const { role, worktree, machine, queue } = flags;
  const message = await messageFrom("aos spawn PROJECT", words, flags, role === "analyst" ? ANALYST_PROMPT : undefined);
  const { agent = DEFAULT_AGENT } = message;
  const client = await connect({ agent });
  if (!flags.json && !queue) await askAboutTrust(client, project, agent, machine);
  const earlier = flags.continue
    ? (await client.call("sessions.latest", { project, machine, includeTasks: true })).sessionId
    : flags.session;
  const { sessionId } = await (earlier === undefined
    ? client.call("sessions.create", { project, role, worktree, machine, queue, ...message })
    : client.call("sessions.send", { sessionId: earlier, ...message }));
  // A pipe gets the id alone, for `id=$(aos spawn …)`.
  const hint = process.stdout.isTTY ? style.dim(`  started. Follow it with \`aos wait ${sessionId}\`.`) : "";
  report(flags, { sessionId }, () => style.bold(sessionId) + hint);
}
