import type { Settings } from "@aos/protocol";
import { opencode } from "./opencode/profile.ts";
import { pi } from "./pi/profile.ts";
import type { AgentFiles, Profile } from "./profile.ts";

/** The one list of agents. Where several can run a model, the earlier one is preferred. */
export const BUILT_IN_AGENTS: Profile[] = [pi, opencode];

export const AGENT_FILES: AgentFiles[] = BUILT_IN_AGENTS.flatMap(({ files }) => (files === "unknown" ? [] : files));

/** The built-in agents, and then those that the user's settings add. */
export function allAgents(_settings: Settings): Profile[] {
  return BUILT_IN_AGENTS;
}

export function builtInAgent(name: string | undefined): Profile | undefined {
  return BUILT_IN_AGENTS.find((profile) => profile.name === name);
}
