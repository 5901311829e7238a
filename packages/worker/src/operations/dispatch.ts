import type { Cluster } from "@aos/cluster";
import {
  type CallContext,
  type Dispatch,
  type Handlers,
  type OperationName,
  operations,
  parseInput,
  Refusal,
} from "@aos/protocol";
import { WorkspaceError } from "@aos/workspace";
import type { Lifetime } from "../process/lifetime.ts";
import type { Services } from "../services.ts";
import { databaseRefusal, isDatabaseError } from "../store/database.ts";

const CHANGES_FILES = /^sessions\.(?:undo|redo|merge|remove|prune)$/;

/** The one way in for every interface: the input is checked against the table, and no error carries a key out. */
export function createDispatch(services: Services, cluster: Cluster, lifetime: Lifetime, handlers: Handlers): Dispatch {
  const { log, secrets, home } = services;
  return async (name, input, context) => {
    if (!Object.hasOwn(operations, name)) throw new Refusal(`This worker has no operation "${name}".`, "not_found");
    const handle = handlers[name as OperationName] as (input: unknown, context: CallContext) => unknown;
    try {
      const parsed = parseInput(operations[name as OperationName].input, input);
      const run = async (): Promise<unknown> => handle(parsed, context);
      const here = CHANGES_FILES.test(name) ? (): Promise<unknown> => lifetime.finishing(run) : run;
      return await (context.relayed ? here() : cluster.route(name as OperationName, parsed, context, here));
    } catch (error) {
      if (isDatabaseError(error)) throw databaseRefusal(home.database, error);
      if (error instanceof Error) error.message = secrets.mask(error.message);
      if (error instanceof WorkspaceError) throw new Refusal(error.message);
      if (!(error instanceof Refusal)) log.error({ operation: name, err: error }, "an operation failed");
      throw error;
    }
  };
}
