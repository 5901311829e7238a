import type { AgentName } from "@aos/protocol/browser";
import { useOperation } from "./queries.ts";

/** The title of each agent that the worker can run, by its name. */
export function useAgents(): Record<AgentName, string> {
  const { data: worker } = useOperation("worker.status", {});
  return Object.fromEntries(worker?.agents.map(({ name, title }) => [name, title]) ?? []);
}
