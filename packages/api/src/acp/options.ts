import type { Connection, Input } from "@aos/protocol";

export interface AcpOptions {
  connect: () => Promise<Connection>;
  /** What each new session starts with. */
  choices: Omit<Input<"sessions.update">, "sessionId"> & Pick<Input<"sessions.create">, "agent">;
  /** What each turn must yield. */
  expect?: Input<"sessions.send">["expect"];
}
