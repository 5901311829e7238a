import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { ConnectionLost, type Environment, type Input, type Machine, Refusal } from "@aos/protocol";
import { type MachineAddress, type SshChannel, openChannel, UnreachableError } from "./ssh.ts";

export type RelayedRequest = Omit<Input<"machines.relay">, "requestId">;

export interface Delivery {
  /** For ssh, which finds the user's agent through it. */
  env: Environment;
  /** False if the request only reads, so that it can be sent any number of times. */
  changes?: boolean;
  /** How long to keep trying a link that dropped. */
  reconnectMs?: number;
}

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 3000;

/** The way to one machine's worker. It opens when needed, and again after a drop. */
export class MachineLink {
  readonly address: MachineAddress;
  readonly #opened: (link: MachineLink, env: Environment) => void;
  readonly #closed = new AbortController();
  #opening: Promise<SshChannel> | undefined;
  #channel: SshChannel | undefined;
  #problem: UnreachableError | undefined;
  #hasWorked = false;

  constructor(address: MachineAddress, opened: (link: MachineLink, env: Environment) => void) {
    this.address = address;
    this.#opened = opened;
  }

  describe(): Machine {
    if (this.#channel) return { ...this.address, state: "connected", reason: null };
    const { state = "connecting", message = `${this.address.name} has not answered yet.` } = this.#problem ?? {};
    return { ...this.address, state, reason: message };
  }

  open(env: Environment): Promise<SshChannel> {
    return (this.#opening ??= this.#dial(env));
  }

  /** A request whose answer was lost is sent again under the same id, and so has its effect once. */
  async send(request: RelayedRequest, { env, changes = false, reconnectMs = 0 }: Delivery): Promise<unknown> {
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
          // The paths, models and remedies in the message are that machine's, so it is named.
          if (error instanceof Refusal && !(error instanceof ConnectionLost))
            error.message = `On ${name}: ${error.message}`;
          throw error;
        });
      } catch (error) {
        if (!(error instanceof UnreachableError || error instanceof ConnectionLost)) throw error;
        const problem = error instanceof UnreachableError ? error : this.#dropped();
        const mayReconnect = problem.state === "unreachable" && this.#hasWorked && !this.#closed.signal.aborted;
        // New work that was never sent fails at once. Anything about work that is already there is worth waiting for.
        const isWorthWaiting = sentTo !== undefined || "sessionId" in request.input;
        giveUpAt ??= Date.now() + (isWorthWaiting ? reconnectMs : 0);
        if (!mayReconnect || Date.now() >= giveUpAt) {
          throw changes && sentTo ? new UnreachableError(problem.state, `${problem.message} ${mayHaveRun}`) : problem;
        }
        await sleep(pauseMs);
      }
    }
  }

  close(): void {
    this.#closed.abort();
  }

  async #dial(env: Environment): Promise<SshChannel> {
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
      if (error instanceof UnreachableError) this.#problem = error;
      throw error;
    }
  }

  #dropped(): UnreachableError {
    return new UnreachableError("unreachable", `The link to ${this.address.name} dropped.`);
  }
}
