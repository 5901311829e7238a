import type { Caller } from "../client/connect.ts";
import type { OperationName, Output, ParsedInput } from "./index.ts";

/** The input of an operation that is not known yet. */
export type Fields = Record<string, unknown>;

export interface CallContext {
  caller: Caller;
  /** Aborts when the caller's connection closes. A caller in the worker's own process has one only if it can cancel. */
  closed?: AbortSignal;
  /** It came from another machine, and is not passed on to a third. */
  relayed?: boolean;
}

/** The handlers of some of the operations in the table. */
export type Handlers<Names extends OperationName = OperationName> = {
  [Name in Names]: (input: ParsedInput<Name>, context: CallContext) => Output<Name> | Promise<Output<Name>>;
};

export type Dispatch = (name: string, input: unknown, context: CallContext) => Promise<unknown>;
