import type * as z from "zod";
import { catalogOperations } from "./catalog.ts";
import { changeOperations } from "./changes.ts";
import { machineOperations } from "./machines.ts";
import { sessionOperations } from "./sessions.ts";
import { workerOperations } from "./worker.ts";

export const operations = {
  ...sessionOperations,
  ...changeOperations,
  ...catalogOperations,
  ...machineOperations,
  ...workerOperations,
};

export type OperationName = keyof typeof operations;
/** What a caller gives. */
export type Input<Name extends OperationName> = z.input<(typeof operations)[Name]["input"]>;
/** What a handler gets: the input with its defaults. */
export type ParsedInput<Name extends OperationName> = z.output<(typeof operations)[Name]["input"]>;
export type Output<Name extends OperationName> = z.output<(typeof operations)[Name]["output"]>;

/** What a caller may choose for a session, as it starts one or sends it a message. */
export type SessionChoices = Omit<Pick<Input<"sessions.send">, keyof Input<"sessions.update"> | "agent">, "sessionId">;
