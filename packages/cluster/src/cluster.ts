import type { CallContext, Dispatch, Fields, Handlers, OperationName } from "@aos/protocol";
import type { LocalWorker } from "./local-worker.ts";
import { Machines } from "./machines/machines.ts";
import { createRelay } from "./machines/relay.ts";
import { SharedQueue } from "./queue/shared-queue.ts";
import { type Destinations, route } from "./routing.ts";
import { SessionLocations } from "./session-locations.ts";

type ClusterOperation = Extract<OperationName, `${"machines" | "queue"}.${string}`>;

/** The other machines and the shared queue, as one worker sees them. */
export class Cluster {
  readonly machines: Machines;
  readonly queue: SharedQueue;
  readonly #destinations: Destinations;

  constructor(local: LocalWorker) {
    const locations = new SessionLocations(local.database);
    this.machines = new Machines(local, locations);
    this.queue = new SharedQueue(local, locations);
    this.#destinations = { local, locations, machines: this.machines, queue: this.queue };
  }

  /** Runs an operation where it belongs: on the machine that it names, wherever its session is, or with `here`. */
  route(name: OperationName, input: Fields, context: CallContext, here: () => unknown): Promise<unknown> {
    return route(this.#destinations, name, input, context, here);
  }

  /** What another machine relays is run through `dispatch`. */
  handlers(dispatch: Dispatch): Handlers<ClusterOperation> {
    const { machines, queue, local } = this.#destinations;
    return {
      "machines.list": async ({ waitMs }, { caller }) => ({
        machines: await machines.list(local.secrets.withoutKeys(caller.env), waitMs),
      }),
      "machines.add": (address, { caller }) => machines.add(address, local.secrets.withoutKeys(caller.env)),
      "machines.remove"({ name }) {
        machines.remove(name);
        return { name };
      },
      "machines.relay": createRelay(dispatch),
      "queue.join": (terms, { caller }) => queue.join(terms, caller),
      "queue.leave": () => queue.leave(),
    };
  }
}
