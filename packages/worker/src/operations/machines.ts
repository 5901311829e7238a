import type { OperationName } from "@aos/protocol";
import { createRelay } from "../machines/relay.ts";
import type { Services } from "../services.ts";
import type { Dispatch } from "./dispatch.ts";
import type { Handlers } from "./handlers.ts";

type Names = Extract<OperationName, `${"machines" | "queue"}.${string}`>;

export function machineHandlers({ machines, queue, catalog }: Services, dispatch: Dispatch): Handlers<Names> {
  return {
    "machines.list": async ({ waitMs }, { caller }) => ({
      machines: await machines.list(catalog.withoutKeys(caller.env), waitMs),
    }),
    "machines.add": (address, { caller }) => machines.add(address, catalog.withoutKeys(caller.env)),
    "machines.remove"({ name }) {
      machines.remove(name);
      return { name };
    },
    "machines.relay": createRelay(dispatch),
    "queue.join": (terms, { caller }) => queue.join(terms, caller),
    "queue.leave": () => queue.leave(),
  };
}
