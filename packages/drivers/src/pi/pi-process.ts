import { isAbsolute, join } from "node:path";
import { ConnectionLost, messageOf, type PiWorkspace } from "@aos/protocol";
import type { AgentRun, DriverOptions, RunEnd, RunHost, RunSpec } from "../driver.ts";
import type { AgentExit, AgentProcess, ToolWatch } from "../process/index.ts";
import { spawnPi } from "./spawn-pi.ts";
import { Link, type Router } from "./link.ts";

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

  constructor(options: DriverOptions, router: Router, workspace: PiWorkspace, trusted: boolean) {
    const { gatewayOrigin, tools, home } = options;
    this.#link = new Link(
      { workspace, gatewayOrigin, tools },
      {
        // Only now are its MCP servers up, which lead groups of their own too, and are to outlast an abort.
        "pi.started": ({ sessionFile }) => {
          this.#tools ??= this.#agent.watchTools();
          this.#link.current?.host.saveState(sessionFile);
        },
        "pi.spawned": ({ pid }) => this.#tools?.add(pid),
      },
    );
    const sessions = join(home.agents, "pi/sessions");
    const flags = ["--mode", "rpc", "--session-dir", sessions, trusted ? "--approve" : "--no-approve"];
    this.#agent = spawnPi(options.assetsDir, workspace.env);
    this.#agent.stdin.write(`${JSON.stringify([home.socket, this.#link.id, ...flags])}\n`);
    // RPC mode only keeps Pi waiting. Prompts and events take the socket, as they do from the terminal.
    this.#agent.stdout.resume();
    this.exited = this.#agent.exited.then((exit) => {
      this.#exit = exit;
      this.#onExit?.();
      return exit;
    });
    router.expect(this.#link, this.exited);
    void this.#link.peer.promise.then(({ closed }) => closed.addEventListener("abort", () => void this.end()));
  }

  get usable(): boolean {
    return !this.#ending && !this.#exit;
  }

  prepare(workspace: PiWorkspace): void {
    this.#link.tell("pi.prepare", workspace);
  }

  run(spec: RunSpec, workspace: PiWorkspace, host: RunHost): AgentRun {
    const link = this.#link;
    const current = { host, aborted: false };

    const { prompt, images, readOnly, instructions, state } = spec;
    // A conversation that the terminal did not save is known only by its id.
    const sessionFile = state && isAbsolute(state) ? state : undefined;
    const model = { provider: spec.model.provider, id: spec.model.id };
    const { promise: over, resolve: end } = Promise.withResolvers<RunEnd>();
    let force: NodeJS.Timeout | undefined;
    link.current = current;

    this.#onExit = () =>
      this.#exit && end(current.aborted ? { kind: "settled" } : describeExit(this.#exit, this.#tools !== undefined));

    const { gatewayToken } = host;
    link
      .ask("pi.run", {
        workspace,
        sessionFile,
        gatewayToken,
        prompt,
        images,
        model,
        readOnly,
        tools: spec.tools,
        instructions,
      })
      .then(end, (error: unknown) => {
        // When the connection is lost, the exit says why.
        if (!(error instanceof ConnectionLost)) end({ kind: "failed", message: messageOf(error) });
      });

    return {
      finished: over.finally(() => {
        clearTimeout(force);
        if (current.aborted) this.#tools?.kill();
        this.#tools?.stop();
        link.current = this.#tools = this.#onExit = undefined;
      }),
      steer: async (text) =>
        link.current === current &&
        Promise.race([link.ask("pi.steer", { text }).catch(() => false), over.then(() => false)]),
      abort: () => {
        if (link.current !== current || current.aborted) return;
        current.aborted = true;
        link.tell("pi.abort", {});
        force = setTimeout(() => void this.end(), ABORT_GRACE_MS);
      },
    };
  }

  async end(): Promise<void> {
    this.#ending = true;
    await this.#agent.end();
  }
}

function describeExit({ how, stderr }: AgentExit, hadStarted: boolean): RunEnd {
  const lastError = stderr.match(/^\w*Error: .*/gm)?.at(-1);
  // What a process wrote before it was killed is not why it ended.
  const cause = how.includes("killed") ? undefined : lastError?.replace(/^Error: /, "");
  if (cause && !hadStarted) return { kind: "failed", message: `Pi could not start: ${cause}` };
  return { kind: "crashed", message: cause ? `Pi ${how}: ${cause}` : `Pi ${how}.` };
}
