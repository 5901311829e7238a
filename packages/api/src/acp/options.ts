import type { Connection, Input, SessionChoices } from "@aos/protocol";

export interface AcpOptions {
  connect: () => Promise<Connection>;
  /** What each new session starts with. */
  choices: SessionChoices;
  /** What each turn must yield. */
  expect?: Input<"sessions.send">["expect"];
}
