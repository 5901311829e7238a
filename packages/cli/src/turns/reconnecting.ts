import type { Client, Connection, Output } from "@aos/protocol";
import { connect, ConnectionLost } from "@aos/protocol/client";
import { complain } from "../terminal/output.ts";

/** Outlives one worker, for calls that are safe to repeat. The next worker records the lost turn as crashed. */
export function reconnectingOnce(first: Client): Client {
  let second: Promise<Connection> | undefined;
  return reportingInterruptions({
    call: (name, input) =>
      first.call(name, input).catch(async (error: unknown) => {
        if (!(error instanceof ConnectionLost)) throw error;
        return (await (second ??= connect())).call(name, input);
      }),
  });
}

/** Says once why a turn on another machine has fallen silent, each time that it does. */
function reportingInterruptions(client: Client): Client {
  const interrupted = new Set<unknown>();
  return {
    async call(name, input) {
      const output = await client.call(name, input);
      if (name !== "sessions.events") return output;
      const { sessionId } = input as { sessionId: string };
      const { interruption } = output as Output<"sessions.events">;
      if (interruption && !interrupted.has(sessionId)) complain(`${interruption} Reconnecting to ${sessionId}…`);
      if (interruption) interrupted.add(sessionId);
      else interrupted.delete(sessionId);
      return output;
    },
  };
}
