import type { Client, Output } from "@aos/protocol";
import { EXIT, followTurn, messageOf, NEXT_STEP } from "@aos/protocol/client";
import { ringFor } from "../terminal/bell.ts";
import { nextInterrupt } from "../terminal/interrupt.ts";
import { canAsk } from "../terminal/keyboard.ts";
import { complain, type JsonFlag, printJson } from "../terminal/output.ts";
import { style } from "../terminal/style.ts";
import { ApprovalPrompts } from "./approval-prompts.ts";
import { describeWaitingApproval } from "./describe.ts";
import { reconnectingOnce } from "./reconnecting.ts";
import { Transcript } from "./transcript.ts";

/** How long Ctrl-C waits for a turn that is just starting, so as to stop it properly. */
const START_GRACE_MS = 1000;

export type Sent = Output<"sessions.send">;

/** Sends a message with `start`, shows its turn to the end, and sets the exit code. Ctrl-C stops the turn. */
export async function startAndFollow(client: Client, start: () => Promise<Sent>, flags: JsonFlag): Promise<void> {
  // Until an ending says otherwise, so that leaving early never looks like Done.
  process.exitCode = EXIT.stopped;
  using interrupt = nextInterrupt();
  let isFollowing = false;
  interrupt.signal.addEventListener("abort", () => setTimeout(() => isFollowing || process.exit(), START_GRACE_MS));
  const sent = await start();
  isFollowing = true;
  await follow(reconnectingOnce(client), sent, interrupt.signal, flags);
}

async function follow(client: Client, sent: Sent, interrupted: AbortSignal, flags: JsonFlag): Promise<void> {
  const { sessionId } = sent;
  const transcript = flags.json ? undefined : new Transcript({ showsPrompts: false });
  const prompts = canAsk() ? new ApprovalPrompts(client, transcript?.output) : undefined;
  const stop = (): void => {
    void prompts?.close();
    client.call("sessions.stop", { sessionId }).catch((error: unknown) => complain(messageOf(error)));
  };
  if (interrupted.aborted) stop();
  interrupted.addEventListener("abort", stop);
  if (sent.turn > 0) transcript?.showQueued();
  try {
    for await (const event of followTurn(client, sent)) {
      if (event.type === "turn.ended") {
        await prompts?.close();
        process.exitCode = EXIT[event.outcome];
      }
      if (transcript) transcript.show(event);
      else printJson(event);
      if (event.type === "turn.ended" && event.notice?.endsWith(NEXT_STEP)) {
        transcript?.output.lines(style.dim(`  $ aos run --session ${sessionId} continue`), "ending");
      }
      if (transcript) ringFor(event);
      if (prompts) prompts.see(event);
      else if (event.type === "approval.requested") {
        transcript?.output.lines(describeWaitingApproval(sessionId, event), "approval");
      }
    }
  } finally {
    await prompts?.close();
    transcript?.output.close();
  }
}
