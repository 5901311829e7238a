import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { ConnectionLost, type Environment, type Input, type Machine, Refusal } from "@aos/protocol";
import { type Address, type Channel, openChannel, OutOfReach } from "./ssh.ts";

export type Request = Omit<Input<"machines.relay">, "requestId">;

export interface Delivery {
  /** For ssh, which finds the user's agent through it. */
  env: Environment;
  /** False if the request only reads, so that it can be sent any number of times. */
  changes?: boolean;
  /** How long to keep trying a link that dropped. */
  patienceMs?: number;
}

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 3000;

/** The way to one machine's worker. It opens when needed, and again after a drop. */
export class Link {
  readonly address: Address;
  readonly #opened: (link: Link, env: Environment) => void;
  readonly #closed = new AbortController();
  #opening: Promise<Channel> | undefined;
  #channel: Channel | undefined;
  #problem: OutOfReach | undefined;
  #hasWorked = false;

  constructor(address: Address, opened: (link: Link, env: Environment) => void) {
    this.address = address;
    this.#opened = opened;
  }

  describe(): Machine {
    if (this.#channel) return { ...this.address, state: "connected", reason: null };
    const { state = "connecting", message = `${this.address.name} has not answered yet.` } = this.#problem ?? {};
    return { ...this.address, state, reason: message };
  }

  open(env: Environment): Promise<Channel> {
    return (this.#opening ??= this.#dial(env));
  }

  /** A request whose answer was lost is sent again under the same id, and so has its effect once. */
  async send(request: Request, { env, changes = false, patienceMs = 0 }: Delivery): Promise<unknown> {
    const { name } = this.address;
    const requestId = changes ? randomUUID() : undefined;
    const mayHaveRun = `The request may have reached it: look at \`aos ls --machine ${name}\` before you repeat it.`;
    let sentTo: string | undefined;
    let giveUpAt: number | undefined;
    for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
      try {
        const { peer, workerId } = await this.open(env);
        if (changes && (sentTo ?? workerId) !== workerId) {
          throw new Refusal(`The worker on ${name} was restarted. ${mayHaveRun}`, "unavailable");
        }
        sentTo = workerId;
        return await peer.request("machines.relay", { ...request, requestId }).catch((error: unknown) => {
          // Its paths, models and remedies are that machine's.
          if (error instanceof Refusal && !(error instanceof ConnectionLost))
            error.message = `On ${name}: ${error.message}`;
          throw error;
        });
      } catch (error) {
        if (!(error instanceof OutOfReach || error instanceof ConnectionLost)) throw error;
        const problem = error instanceof OutOfReach ? error : this.#dropped();
        const mayMend = problem.state === "unreachable" && this.#hasWorked && !this.#closed.signal.aborted;
        giveUpAt ??= Date.now() + (sentTo || "sessionId" in request.input ? patienceMs : 0);
        if (!mayMend || Date.now() >= giveUpAt) {
          throw changes && sentTo ? new OutOfReach(problem.state, `${problem.message} ${mayHaveRun}`) : problem;
        }
        await sleep(pauseMs);
      }
    }
  }

  close(): void {
    this.#closed.abort();
  }

  async #dial(env: Environment): Promise<Channel> {
    try {
      const channel = await openChannel(this.address, env, this.#closed.signal);
      channel.peer.closed.addEventListener("abort", () => {
        this.#channel = this.#opening = undefined;
        this.#problem = this.#dropped();
        channel.close();
      });
      this.#channel = channel;
      this.#problem = undefined;
      this.#hasWorked = true;
      queueMicrotask(() => this.#opened(this, env));
      return channel;
    } catch (error) {
      this.#opening = undefined;
      if (error instanceof OutOfReach) this.#problem = error;
      throw error;
    }
  }

  #dropped(): OutOfReach {
    return new OutOfReach("unreachable", `The link to ${this.address.name} dropped.`);
  }
}
