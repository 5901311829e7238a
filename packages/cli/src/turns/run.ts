import type { Output } from "@aos/protocol";
import { connect } from "@aos/protocol/client";
import { canAsk } from "../terminal/keyboard.ts";
import { choicesFrom, readPrompt, type TurnFlags } from "./choices.ts";
import { startAndFollow } from "./follow.ts";

export interface RunFlags extends TurnFlags {
  continue?: boolean;
  session?: string;
}

export async function run(words: string[], flags: RunFlags): Promise<void> {
  const prompt = await readPrompt(words);
  const project = process.cwd();
  const client = await connect();
  const message = { prompt, ...choicesFrom(flags), attached: true, approvals: canAsk() ? "wait" : "refuse" } as const;

  async function start(): Promise<Output<"sessions.send">> {
    const sessionId = flags.continue ? (await client.call("sessions.latest", { project })).sessionId : flags.session;
    if (sessionId === undefined) return client.call("sessions.create", { project, ...message });
    return client.call("sessions.send", { sessionId, ...message });
  }
  await startAndFollow(client, start, flags);
}

export async function send(sessionId: string, words: string[], flags: TurnFlags & { steer?: boolean }): Promise<void> {
  const message = { sessionId, prompt: await readPrompt(words), steer: flags.steer, ...choicesFrom(flags) };
  const client = await connect();
  await startAndFollow(client, () => client.call("sessions.send", message), flags);
}
