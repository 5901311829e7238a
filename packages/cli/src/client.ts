// What `import … from "agent-os-supervisor"` gives: the typed client of the worker's operations.
export { connect, connectIfRunning, ConnectionLost, followEvents, followTurn, Refusal } from "@aos/protocol/client";
export type { Client, Connection, ConnectOptions } from "@aos/protocol/client";
export type {
  AgentName,
  Approval,
  Ending,
  EventOf,
  Input,
  Mode,
  Model,
  OperationName,
  Outcome,
  Output,
  Provider,
  Reason,
  Session,
  SessionEvent,
  Verdict,
} from "@aos/protocol";
