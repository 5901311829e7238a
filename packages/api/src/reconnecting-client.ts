import { addAbortListener } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type Client,
  type Connection,
  ConnectionLost,
  type Input,
  onlyReads,
  type OperationName,
  operations,
  type Output,
} from "@aos/protocol";

/**
 * Connects on the first call, and again whenever the worker has gone. A server on standard input outlives many workers.
 * Each call under way has a connection to itself, since hanging up is what ends its work in the worker.
 */
export class ReconnectingClient implements Client {
  readonly #connect: () => Promise<Connection>;
  readonly #calls = new Set<Promise<unknown>>();
  readonly #closed = new AbortController();
  #idle: Connection | undefined;
  #closing = false;

  constructor(connect: () => Promise<Connection>) {
    this.#connect = connect;
  }

  call<Name extends OperationName>(name: Name, input: Input<Name>, signal?: AbortSignal): Promise<Output<Name>> {
    const ended = AbortSignal.any(signal ? [signal, this.#closed.signal] : [this.#closed.signal]);
    const attempt = (): Promise<Output<Name>> => this.#over(ended, (connection) => connection.call(name, input));
    const call = attempt().catch((error: unknown) => {
      if (!(error instanceof ConnectionLost) || this.#closing || ended.aborted) throw error;
      if (onlyReads(operations[name])) return attempt();
      throw new Error(`${error.message} The call may have taken effect, so check before you repeat it.`);
    });
    this.#calls.add(call);
    return call.finally(() => this.#calls.delete(call));
  }

  async close(graceMs: number): Promise<void> {
    this.#closing = true;
    await Promise.race([Promise.allSettled(this.#calls), sleep(graceMs, undefined, { ref: false })]);
    this.#closed.abort();
    this.#idle?.close();
  }

  async #over<Result>(ended: AbortSignal, use: (connection: Connection) => Promise<Result>): Promise<Result> {
    const idle = this.#idle;
    this.#idle = undefined;
    const connection = idle && !idle.closed.aborted ? idle : await this.#connect();
    const hangUp = addAbortListener(ended, () => connection.close());
    try {
      ended.throwIfAborted();
      return await use(connection);
    } finally {
      hangUp[Symbol.dispose]();
      if (this.#idle || ended.aborted) connection.close();
      else this.#idle = connection;
    }
  }
}
