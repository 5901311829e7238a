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

/** Connects on the first call, and again whenever the worker has gone. An MCP server outlives many workers. */
export class ReconnectingClient implements Client {
  readonly #connect: () => Promise<Connection>;
  readonly #calls = new Set<Promise<unknown>>();
  #connection: Promise<Connection> | undefined;
  #closing = false;

  constructor(connect: () => Promise<Connection>) {
    this.#connect = connect;
  }

  call<Name extends OperationName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    const attempt = async (): Promise<Output<Name>> => (await this.#open()).call(name, input);
    const call = attempt().catch((error: unknown) => {
      if (!(error instanceof ConnectionLost) || this.#closing) throw error;
      if (onlyReads(operations[name])) return attempt();
      throw new Error(`${error.message} The call may have taken effect, so check before you repeat it.`);
    });
    this.#calls.add(call);
    return call.finally(() => this.#calls.delete(call));
  }

  async close(graceMs: number): Promise<void> {
    this.#closing = true;
    await Promise.race([Promise.allSettled(this.#calls), sleep(graceMs, undefined, { ref: false })]);
    (await this.#connection?.catch(() => undefined))?.close();
  }

  #open(): Promise<Connection> {
    const previous = this.#connection ?? Promise.resolve(undefined);
    this.#connection = previous.then(
      (connection) => (connection && !connection.closed.aborted ? connection : this.#connect()),
      () => this.#connect(),
    );
    return this.#connection;
  }
}
