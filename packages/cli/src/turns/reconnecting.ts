import type { Client, Connection } from "@aos/protocol";
import { connect, ConnectionLost } from "@aos/protocol/client";

/** Outlives one worker, for calls that are safe to repeat. The next worker records the lost turn as crashed. */
export function reconnectingOnce(first: Client): Client {
  let second: Promise<Connection> | undefined;
  return {
    call: (name, input) =>
      first.call(name, input).catch(async (error: unknown) => {
        if (!(error instanceof ConnectionLost)) throw error;
        return (await (second ??= connect())).call(name, input);
      }),
  };
}
