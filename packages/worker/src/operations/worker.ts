import type { Cluster } from "@aos/cluster";
import { type Handlers, type OperationName, VERSION } from "@aos/protocol";
import { inspectTrust, locateProject, setTrust } from "../approvals/trust.ts";
import type { Lifetime } from "../process/lifetime.ts";
import type { Serving } from "../process/serving.ts";
import type { Services } from "../services.ts";
import { openTerminal } from "../sessions/terminal.ts";

type WorkerOperation = Extract<OperationName, `${"worker" | "gateway" | "http" | "terminals" | "projects"}.${string}`>;

export function workerHandlers(
  services: Services,
  { queue }: Cluster,
  serving: Serving,
  lifetime: Lifetime,
): Handlers<WorkerOperation> {
  const { store, sessions } = services;
  return {
    "worker.status": () => ({
      pid: process.pid,
      version: VERSION,
      turns: sessions.running.length,
      serving: [...serving.offers, ...(queue.isJoined ? ["queue"] : [])],
      defaultMode: services.settings.current.mode,
      agents: services.agents.profiles.map((agent) => ({
        name: agent.name,
        title: agent.title,
        hasOwnLogin: "loginModel" in agent,
      })),
    }),
    "worker.stop"() {
      lifetime.stop();
      return {};
    },
    "gateway.open": (_input, { caller }) => serving.openGateway(caller.env),
    "http.open": ({ port, mode }, { caller }) => serving.openHttp(caller.env, port, mode),
    "terminals.open"(input, context) {
      if (context.closed) lifetime.holdUntil(context.closed);
      return openTerminal(services, input, context);
    },
    "projects.inspect": ({ project, agent }, { caller }) =>
      inspectTrust(store, locateProject(project, caller), caller.env.HOME, agent),
    "projects.trust"({ project, trusted }, { caller }) {
      const folder = locateProject(project, caller);
      setTrust(store, folder, trusted);
      return inspectTrust(store, folder, caller.env.HOME);
    },
  };
}
