import { once } from "node:events";
import { messageOf, type PiTurnStep, type PiWorkspace } from "@aos/protocol";
import type { AgentRun, DriverOptions, RunEnd, RunHost } from "../driver.ts";
import type { TerminalCommand, TerminalHost, TerminalSpec } from "../driver.ts";
import { harnessFile } from "./spawn-pi.ts";
import { Link, type Router } from "./link.ts";

interface Terminal {
  options: DriverOptions;
  router: Router;
  spec: TerminalSpec;
  workspace: () => PiWorkspace;
  host: TerminalHost;
  closed: AbortSignal;
}

/** Pi's own interface. Its harness reports each turn and each end of a run, and waits to be told the next step. */
export function openTerminal({ options, router, spec, workspace, host, closed }: Terminal): TerminalCommand {
  let step = Promise.withResolvers<PiTurnStep>();
  let endRun: ((end: RunEnd) => void) | undefined;
  let gone = false;
  const nextStep = (): Promise<PiTurnStep> => (step = Promise.withResolvers()).promise;

  function run(runHost: RunHost, followUp?: string, news?: string): AgentRun {
    const current = { host: runHost, aborted: false };
    const { promise, resolve } = Promise.withResolvers<RunEnd>();
    link.current = current;
    endRun = resolve;
    if (gone) resolve({ kind: "interrupted" });
    step.resolve({ gatewayToken: runHost.gatewayToken, followUp, news });
    return {
      finished: promise.finally(() => (link.current = endRun = undefined)),
      steer: async (text) => link.current === current && link.ask("pi.steer", { text }).catch(() => false),
      abort() {
        if (link.current !== current) return;
        current.aborted = true;
        link.tell("pi.abort", {});
      },
    };
  }

  const showRepair = (message: string): void => link.tell("pi.showRepair", { message });
  const model = spec.model && { provider: spec.model.provider, id: spec.model.id };
  const terminal = { gatewayToken: spec.gatewayToken, trusted: spec.trusted, model };
  const link: Link = new Link(
    { workspace: workspace(), gatewayOrigin: options.gatewayOrigin, tools: [], terminal },
    {
      "pi.configDir": () => workspace().configDir,
      "pi.turnBegan"(turn) {
        const first = nextStep();
        host.supervise({ ...turn, keepsNews: true, run, showRepair }).then(
          (ending) => step.resolve({ ending }),
          (error: unknown) => step.resolve({ refusal: messageOf(error) }),
        );
        return first;
      },
      "pi.restore": (command) => host.restore(command),
      "pi.runEnded"(end) {
        const next = nextStep();
        endRun?.(end);
        return next;
      },
    },
  );

  router.expect(link, once(closed, "abort"));
  void link.peer.promise.then(async (peer) => {
    await once(peer.closed, "abort");
    gone = true;
    endRun?.({ kind: "crashed", message: "Pi's interface closed in the middle of the turn." });
  });

  return {
    command: process.execPath,
    args: [harnessFile(options.assetsDir), options.home.socket, link.id, ...spec.args],
    env: spec.env,
  };
}
