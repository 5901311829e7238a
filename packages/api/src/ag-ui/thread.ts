import { hash } from "node:crypto";
import { type Client, isBusy, type Output, Refusal } from "@aos/protocol";
import type { ForwardedProps } from "./forwarded-props.ts";

/** Enough for a turn to stop, when a client cancels one run and begins the next at once. */
const SETTLE_MS = 5000;

/** A thread's session is named by its digest, so that nothing more has to be stored to find it after a restart. */
function sessionIdOf(threadId: string): string {
  return hash("sha256", threadId).slice(0, 16);
}

export async function sendToThread(
  client: Client,
  threadId: string,
  prompt: string,
  { sessionId: named, project, worktree, ...choices }: ForwardedProps,
  tie: AbortSignal,
): Promise<Output<"sessions.send">> {
  const sessionId = named ?? sessionIdOf(threadId);
  const session = await client.call("sessions.wait", { sessionId, waitMs: SETTLE_MS }).catch((error: unknown) => {
    if (named || !(error instanceof Refusal && error.kind === "not_found")) throw error;
  });
  if (!session) {
    // A client has no folder of its own, and a guess would let the agent edit the wrong one.
    if (!project)
      throw new Refusal(
        "A new thread needs its folder in forwardedProps.project.",
        "invalid",
        "forwardedProps.project",
      );
    return client.call("sessions.create", { sessionId, project, worktree, prompt, ...choices });
  }
  if (isBusy(session)) throw new Refusal("This thread's last run has not ended yet.", "conflict", "threadId");
  // Another's message may still get ahead, and this one must then be able to leave the queue.
  return client.call("sessions.send", { sessionId, prompt, ...choices, attached: true, interactive: false }, tie);
}
