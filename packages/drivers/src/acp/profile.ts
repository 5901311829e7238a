import type { AcpAgent, AgentName } from "@aos/protocol";
import type { Profile } from "../profile.ts";
import { programOf, usesGateway } from "./command.ts";

const CHOOSES = "It chooses which calls it asks about";

/** An agent from the settings. ACP lets it run any call without asking, so aos promises no more than the setting `asksFirst` says. */
export function acpProfile(name: AgentName, agent: AcpAgent): Profile {
  const unasked = `${CHOOSES}. Use the mode full, or set it up to ask before each edit and command and set agents.${name}.asksFirst.`;
  const caveats = [
    `${name} chooses which calls it asks about, and aos can refuse only those. It loads the project's config by its own rules. Any file that changes while it works counts as its change.`,
  ];
  if (!usesGateway(agent)) {
    caveats.push(`agents.${name} has no {token}, so it uses a model of its own, which aos neither repairs nor counts.`);
  }
  return {
    name,
    title: name,
    files: "unknown",
    takesWorkerTools: false,
    hasUnknownTools: true,
    cannotEnforce: {
      ...(!agent.asksFirst && { ask: unasked, edits: unasked }),
      auto: "It runs its commands itself, so aos cannot put them in the sandbox.",
      analyst: `${CHOOSES}, so aos cannot keep it from changing files.`,
    },
    caveats,
    installation: {
      versionCommand: (env) => [programOf(agent, env), "--version"],
      fix: `Check agents.${name}.command in the settings.`,
      isBundled: false,
    },
    loadDriver: async (options) => (await import("./driver.ts")).createAcpDriver(name, options),
  };
}
