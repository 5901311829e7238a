import { connect, DEFAULT_AGENT, Refusal } from "@aos/protocol/client";
import { askAboutTrust } from "../setup/trust-prompt.ts";
import { canAsk } from "../terminal/keyboard.ts";
import { type Sent, startAndFollow } from "./follow.ts";
import { messageFrom, type TurnFlags } from "./message.ts";

interface RunFlags extends TurnFlags {
  continue?: boolean;
  session?: string;
  machine?: string;
  project?: string;
}

export async function run(words: string[], flags: RunFlags): Promise<void> {
  const given = await messageFrom("aos run", words, flags);
  const message = { ...given, attached: true, approvals: canAsk() ? "wait" : "refuse" } as const;
  const { machine, project = process.cwd() } = flags;
  const { agent = DEFAULT_AGENT } = message;
  const client = await connect(machine ? {} : { agent });
  if (flags.session === undefined) await askAboutTrust(client, project, agent, machine);
  const sessionId = flags.continue
    ? (await client.call("sessions.latest", { project, machine })).sessionId
    : flags.session;

  const start = (): Promise<Sent> =>
    sessionId === undefined
      ? client.call("sessions.create", { project, machine, ...message })
      : client.call("sessions.send", { sessionId, ...message });
  const attempt = (): Promise<void> => startAndFollow(client, start, flags);
  try {
    await attempt();
  } catch (error) {
    if (!(error instanceof Refusal) || !canAsk() || flags.model || machine || sessionId !== undefined) throw error;
    const { setUpFirstModel } = await import("../setup/first-run.ts");
    if (!(await setUpFirstModel(client, project))) throw error;
    await attempt();
  }
}

export async function send(sessionId: string, words: string[], flags: TurnFlags & { steer?: boolean }): Promise<void> {
  const message = { sessionId, steer: flags.steer, ...(await messageFrom("aos send ID", words, flags)) };
  const client = await connect();
  await startAndFollow(client, () => client.call("sessions.send", message), flags);
}
