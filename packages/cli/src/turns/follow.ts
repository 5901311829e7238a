import type { Client, Output } from "@aos/protocol";
import { followTurn } from "@aos/protocol/client";
import { EXIT } from "../exit-codes.ts";
import { canAsk } from "../terminal/keyboard.ts";
import { type JsonFlag, printJson } from "../terminal/output.ts";
import { ApprovalPrompts } from "./approval-prompts.ts";
import { describeWaitingApproval } from "./describe.ts";
import { reconnectingOnce } from "./reconnecting.ts";
import { Transcript } from "./transcript.ts";

/** Sends a message with `start`, shows its turn to the end, and sets the exit code. Ctrl-C stops the turn. */
export async function startAndFollow(
  connection: Client,
  start: () => Promise<Output<"sessions.send">>,
  { json }: JsonFlag,
): Promise<void> {
  const interrupted = new Promise<void>((resolve) => process.once("SIGINT", resolve));
  // Until an ending says otherwise, so that leaving early never looks like Done.
  process.exitCode = EXIT.stopped;
  try {
    const sent = await start();
    const client = reconnectingOnce(connection);
    const transcript = json ? undefined : new Transcript({ showsPrompts: false });
    const prompts = canAsk() ? new ApprovalPrompts(client, transcript?.output) : undefined;
    void interrupted.then(async () => {
      process.once("SIGINT", () => process.exit(EXIT.stopped));
      await prompts?.close();
      await client.call("sessions.stop", { sessionId: sent.sessionId });
    });
    try {
      for await (const event of followTurn(client, sent)) {
        if (event.type === "turn.ended") {
          await prompts?.close();
          process.exitCode = EXIT[event.outcome];
        }
        if (transcript) transcript.show(event);
        else printJson(event);
        if (prompts) prompts.see(event);
        else if (event.type === "approval.requested") {
          transcript?.output.lines(describeWaitingApproval(sent.sessionId, event), "approval");
        }
      }
    } finally {
      await prompts?.close();
      transcript?.output.close();
    }
  } finally {
    process.removeAllListeners("SIGINT");
  }
}
