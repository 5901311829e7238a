import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { type AcpAgent, type AgentName, homeOf, Refusal } from "@aos/protocol";
import type { Driver, DriverOptions, RunSpec } from "../driver.ts";
import { type Lease, AcpPool } from "./pool.ts";
import { AcpRun } from "./run.ts";

export function createAcpDriver(name: AgentName, options: DriverOptions): Driver {
  const pool = new AcpPool(name, options);

  function connect(spec: RunSpec, token: string): Promise<Lease> {
    const agent = options.settings().agents[name];
    if (!agent) throw new Refusal(`The settings no longer have agents.${name}.`);
    const config = untrustedConfig(name, agent, spec);
    if (config) {
      throw new Refusal(`aos cannot keep ${name} from loading ${config}, which may run code. Run \`aos trust\` first.`);
    }
    return pool.lease(agent, spec, token);
  }

  return {
    // A process is started with its model, which is not known yet.
    warm() {},
    run: (spec, host) => new AcpRun(name, spec, host, () => connect(spec, host.gatewayToken)),
    openTerminal: () => Promise.reject(new Refusal(`aos cannot open the interface of ${name}.`)),
    serve: () => undefined,
    forget: (states) => pool.forget(states),
    latestConversation: () => undefined,
    close: () => pool.close(),
  };
}

/** Most agents keep a project's hooks and servers in a folder named after them. Later on, the agent may have made it. */
function untrustedConfig(name: AgentName, { command }: AcpAgent, spec: RunSpec): string | undefined {
  if (spec.trusted || spec.state !== undefined || spec.cwd === homeOf(spec.env)) return undefined;
  return [name, basename(command)].map((each) => join(spec.cwd, `.${each}`)).find((folder) => existsSync(folder));
}
