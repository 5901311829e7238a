import { isDeepStrictEqual } from "node:util";
import { type AcpAgent, type AgentName, newToken } from "@aos/protocol";
import { withoutShellVariables } from "@aos/protocol/agents";
import type { DriverOptions, RunSpec } from "../driver.ts";
import { type Pooled, ProcessPool } from "../process/index.ts";
import { commandFor } from "./command.ts";
import { AcpConnection, type Setup } from "./connection.ts";

/** A run's hold on a process, which may use the gateway for as long as that lasts. */
export interface Lease extends Disposable {
  connection: AcpConnection;
}

interface Member extends Pooled {
  connection: AcpConnection;
  /** The aos session that it works for. */
  sessionId: string;
  setup: Setup;
  /** The process got this at its start, while each run has a token of its own. */
  token: string;
}

/** One process for each conversation. It waits for the next run, since not every agent can load a conversation. */
export class AcpPool {
  readonly #name: AgentName;
  readonly #options: DriverOptions;
  readonly #processes: ProcessPool<Member>;

  constructor(name: AgentName, options: DriverOptions) {
    this.#name = name;
    this.#options = options;
    this.#processes = new ProcessPool(() => options.settings().worker.agentIdleMs);
  }

  async lease(agent: AcpAgent, spec: RunSpec, runToken: string): Promise<Lease> {
    const member = (await this.#reuse(agent, spec)) ?? this.#processes.start(() => this.#start(agent, spec));
    const revoke = this.#options.aliasToken(member.token, runToken);
    return {
      connection: member.connection,
      [Symbol.dispose]: () => {
        revoke();
        if (member.connection.isUsable) this.#processes.release(member);
        else this.#processes.end(member);
      },
    };
  }

  /** aos does not know where an agent stores its history, so this only ends the processes that hold these conversations. */
  async forget(states: string[]): Promise<void> {
    const holders = this.#processes.idle.filter(({ connection }) => states.includes(connection.sessionId ?? ""));
    await Promise.all(holders.map((member) => member.end()));
  }

  close(): Promise<void> {
    return this.#processes.close();
  }

  async #reuse(agent: AcpAgent, spec: RunSpec): Promise<Member | undefined> {
    const member = this.#processes.idle.find(({ sessionId }) => sessionId === spec.sessionId);
    if (!member) return undefined;
    const { connection, setup, token } = member;
    this.#processes.take(member);
    const isAlike = isDeepStrictEqual(comparable(setup), comparable(this.#setupFor(agent, spec, token)));
    if (isAlike && connection.isUsable && connection.sessionId === spec.state) return member;
    // It must have saved its conversation before another process loads that.
    await member.end();
    return undefined;
  }

  #start(agent: AcpAgent, spec: RunSpec): Member {
    const token = newToken();
    const setup = this.#setupFor(agent, spec, token);
    const connection = new AcpConnection(this.#name, setup);
    const { exited } = connection.process;
    return { connection, sessionId: spec.sessionId, setup, token, exited, end: () => connection.end() };
  }

  #setupFor(agent: AcpAgent, spec: RunSpec, token: string): Setup {
    return {
      ...commandFor(agent, spec, { origin: this.#options.gatewayOrigin, token }),
      cwd: spec.cwd,
      mcpServers: { ...this.#options.settings().mcpServers, ...spec.mcpServers },
    };
  }
}

function comparable(setup: Setup): Setup {
  return { ...setup, env: withoutShellVariables(setup.env) };
}
