import type { AcpAgent, AgentModel, Environment } from "@aos/protocol";
import { expandHome, gatewayUrl, homeOf } from "@aos/protocol/client";
import { fitLimits } from "../limits.ts";
import { bypassProxyForLoopback } from "../process/loopback.ts";

/** `${model}` is a shell's, and stays as it is. */
const PLACEHOLDER = /(?<!\$)\{(url|token|model|contextWindow|maxTokens)\}/g;

export interface Command {
  command: string;
  args: string[];
  env: Environment;
}

export function programOf({ command }: AcpAgent, env: Environment): string {
  return expandHome(command, homeOf(env));
}

export function usesGateway({ args, env }: AcpAgent): boolean {
  return [...args, ...Object.values(env)].some((text) => text.includes("{token}"));
}

/** The agent's command with its placeholders filled in. `env` is the caller's, without keys. */
export function commandFor(
  agent: AcpAgent,
  { env, model }: { env: Environment; model: AgentModel },
  gateway: { origin: string; token: string },
): Command {
  const values: Record<string, string | number> = {
    url: gatewayUrl(gateway.origin, model.provider),
    token: gateway.token,
    model: model.id,
    contextWindow: model.contextWindow,
    maxTokens: fitLimits(model).output,
  };
  const fill = (text: string): string => text.replaceAll(PLACEHOLDER, (_, name: string) => String(values[name]));
  const own = Object.fromEntries(Object.entries(agent.env).map(([name, value]) => [name, fill(value)]));
  return {
    command: programOf(agent, env),
    args: agent.args.map(fill),
    env: bypassProxyForLoopback({ ...env, ...own }),
  };
}
