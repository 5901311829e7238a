import type { AgentName } from "@aos/protocol/browser";
import { useOperation } from "./queries.ts";

/** The title of each agent that the worker can run, by its name. */
export function useAgents(): Record<AgentName, string> {
  const { data: worker } = useOperation("worker.status", {});
  return Object.fromEntries(worker?.agents.map(({ name, title }) => [name, title]) ?? []);
}

/** The agent to ask `models.list` about: only one whose own login adds to the models, which are otherwise the same for all. */
export function useLoginAgent(agent: AgentName): AgentName | undefined {
  const { data: worker } = useOperation("worker.status", {});
  return worker?.agents.find(({ name, hasOwnLogin }) => name === agent && hasOwnLogin)?.name;
}
