import type { Settings } from "@aos/protocol";
import { acpProfile } from "./acp/profile.ts";
import { claude } from "./claude/profile.ts";
import { opencode } from "./opencode/profile.ts";
import { pi } from "./pi/profile.ts";
import type { AgentFiles, Profile } from "./profile.ts";

/** The one list of agents. Where several can run a model, the earlier one is preferred. */
export const BUILT_IN_AGENTS: Profile[] = [pi, opencode, claude];

export const AGENT_FILES: AgentFiles[] = BUILT_IN_AGENTS.flatMap(({ files }) => (files === "unknown" ? [] : files));

/** The built-in agents, and then those that the user's settings add. */
export function allAgents({ agents }: Settings): Profile[] {
  const added = Object.entries(agents).filter(([name]) => !builtInAgent(name));
  const builtIn = BUILT_IN_AGENTS.map((profile) => {
    const clash = `The setting agents.${profile.name} is ignored, since a built-in agent has that name.`;
    return profile.name in agents ? { ...profile, caveats: [...profile.caveats, clash] } : profile;
  });
  return [...builtIn, ...added.map(([name, agent]) => acpProfile(name, agent))];
}

export function builtInAgent(name: string | undefined): Profile | undefined {
  return BUILT_IN_AGENTS.find((profile) => profile.name === name);
}
