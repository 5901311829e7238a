import type { ModelRequest, Resolution } from "@aos/models";
import { type AgentModel, type AgentName, modelName, splitModelName } from "@aos/protocol";
import type { Resources } from "../resources.ts";

/**
 * An agent with a login of its own runs on that, as `AGENT/MODEL`, where the user has named such a model or has chosen
 * none. A session that began on a model of the catalog stays there. Gives nothing where the catalog is to choose.
 */
export async function resolveLogin(
  { agents, catalog }: Resources,
  request: ModelRequest,
): Promise<Resolution | undefined> {
  const { agent, env, requested, sessionId, previous, roleModels } = request;
  const profile = agent === undefined ? undefined : agents.profile(agent);
  if (!profile?.loginModel) return undefined;
  const named = requested ?? (sessionId ? catalog.pinOf(sessionId) : null);
  if (!named && (roleModels.length > 0 || catalog.hasDefault())) return undefined;
  const name = named ?? previous;
  const wanted = name === undefined ? undefined : splitModelName(name);
  const isOfCatalog = catalog.agentModels().some((model) => modelName(model) === name);
  if (isOfCatalog || (wanted && wanted.provider !== agent)) return undefined;
  const model = await profile.loginModel(catalog.withoutKeys(env), wanted?.id);
  return model && resolutionOf(model, profile.name, named ? "pin" : "automatic");
}

/** For a model that only the agent knows, and that is judged from the driver's events alone. */
export function resolutionOf(model: AgentModel, agent: AgentName, chosenAs: Resolution["chosenAs"]): Resolution {
  return {
    model,
    agents: [agent],
    local: false,
    movesToCloud: false,
    assist: "off",
    chosenAs,
    skipped: [],
    notices: [],
  };
}
