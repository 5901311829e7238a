import type { Caller, OperationName, Output, ParsedInput } from "@aos/protocol";

export interface CallContext {
  caller: Caller;
  /** Aborts when the caller's connection closes. Callers in the worker's own process have none. */
  closed?: AbortSignal;
  /** It came from another machine, and is not passed on to a third. */
  relayed?: boolean;
}

/** The handlers of some of the operations in the table. */
export type Handlers<Names extends OperationName = OperationName> = {
  [Name in Names]: (input: ParsedInput<Name>, context: CallContext) => Output<Name> | Promise<Output<Name>>;
};
