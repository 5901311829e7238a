import { join } from "node:path";
import { ConnectionLost, messageOf, type PiWorkspace } from "@aos/protocol";
import type { AgentRun, DriverOptions, RunEnd, RunHost, RunSpec } from "../driver.ts";
import { type AgentExit, type AgentProcess, spawnAgent, type ToolWatch } from "../process/index.ts";
import { Link, type Switchboard } from "./link.ts";

const ABORT_GRACE_MS = 2000;

/** One headless Pi. It does one run at a time, in any folder and conversation. */
export class PiProcess {
  readonly exited: Promise<AgentExit>;
  readonly #agent: AgentProcess;
  readonly #link: Link;
  #tools: ToolWatch | undefined;
  #exit: AgentExit | undefined;
  #onExit: (() => void) | undefined;
  #ending = false;

  constructor(options: DriverOptions, switchboard: Switchboard, workspace: PiWorkspace, trusted: boolean) {
    const { gatewayOrigin, tools, home } = options;
    this.#link = new Link({ workspace, gatewayOrigin, tools }, { "pi.spawned": ({ pid }) => this.#tools?.add(pid) });
    const sessions = join(home.agents, "pi/sessions");
    const flags = ["--mode", "rpc", "--session-dir", sessions, trusted ? "--approve" : "--no-approve"];
    const args = [...this.#link.harnessArgs(options), ...flags];
    this.#agent = spawnAgent({ command: process.execPath, args, cwd: workspace.cwd, env: workspace.env });
    // RPC mode only keeps Pi waiting. Prompts and events take the socket, as they do from the terminal.
    this.#agent.stdout.resume();
    this.exited = this.#agent.exited.then((exit) => {
      this.#exit = exit;
      this.#onExit?.();
      return exit;
    });
    switchboard.expect(this.#link, this.exited);
  }

  get usable(): boolean {
    return !this.#ending && !this.#exit;
  }

  prepare(workspace: PiWorkspace): void {
    this.#link.ask("pi.prepare", workspace).catch(() => {});
  }

  run(spec: RunSpec, workspace: PiWorkspace, host: RunHost): AgentRun {
    const link = this.#link;
    const current = { host, aborted: false };
    const tools = this.#agent.watchTools();
    const { prompt, readOnly, instructions, state: sessionFile } = spec;
    const model = { provider: spec.model.provider, id: spec.model.id };
    const { promise: over, resolve: end } = Promise.withResolvers<RunEnd>();
    let force: NodeJS.Timeout | undefined;
    link.current = current;
    this.#tools = tools;
    this.#onExit = () => this.#exit && end(current.aborted ? { kind: "settled" } : describeExit(this.#exit));

    const { gatewayToken } = host;
    link
      .ask("pi.run", { workspace, sessionFile, gatewayToken, prompt, model, readOnly, tools: spec.tools, instructions })
      .then(end, (error: unknown) => {
        // Its exit will say why.
        if (error instanceof ConnectionLost) void this.end();
        else end({ kind: "failed", message: messageOf(error) });
      });

    return {
      finished: over.finally(() => {
        clearTimeout(force);
        if (current.aborted) tools.kill();
        tools.stop();
        link.current = this.#tools = this.#onExit = undefined;
      }),
      steer: async (text) =>
        link.current === current &&
        Promise.race([link.ask("pi.steer", { text }).catch(() => false), over.then(() => false)]),
      abort: () => {
        if (link.current !== current || current.aborted) return;
        current.aborted = true;
        link.ask("pi.abort", {}).catch(() => {});
        force = setTimeout(() => void this.end(), ABORT_GRACE_MS);
      },
    };
  }

  async end(): Promise<void> {
    this.#ending = true;
    await this.#agent.end();
  }
}

function describeExit({ how, stderr }: AgentExit): RunEnd {
  const said = stderr.split("\n").findLast((line) => /error|aos/i.test(line)) ?? stderr.split("\n").at(-1);
  return { kind: "crashed", message: said ? `Pi ${how}: ${said.trim()}` : `Pi ${how}.` };
}
