import type { ModelRequest, Resolution } from "@aos/models";
import { type AgentModel, type AgentName, type Model, modelName, type Output, splitModelName } from "@aos/protocol";
import type { Resources } from "../resources.ts";

type ModelList = Output<"models.list">;

/**
 * An agent with a login of its own runs on that, as `AGENT/MODEL`, where the user has named such a model or has chosen
 * none. A session that began on a model of the catalog stays there. Gives nothing where the catalog is to choose.
 */
export async function resolveLogin(
  { agents, catalog }: Resources,
  request: ModelRequest,
): Promise<Resolution | undefined> {
  const { env, requested, sessionId, pinned, previous, roleModels } = request;
  const agent = request.agent ?? splitModelName(requested ?? "").provider;
  const profile = agents.find(agent);
  if (!profile?.loginModel) return undefined;
  const named = requested ?? (sessionId ? catalog.pinOf(sessionId) : pinned);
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

/** Adds the agent's login to a list of the catalog's models, as the choice if a session would get it. */
export async function withLogin(resources: Resources, request: ModelRequest, list: ModelList): Promise<ModelList> {
  const profile = resources.agents.find(request.agent ?? "");
  const choice = await resolveLogin(resources, request);
  const model = choice?.model ?? (await profile?.loginModel?.(resources.catalog.withoutKeys(request.env)));
  if (!profile || !model) return list;
  const { provider, id, vision, reasoning, contextWindow } = model;
  const listed: Model = {
    name: modelName(model),
    provider,
    providerTitle: `${profile.title}'s own login`,
    id,
    title: id,
    kind: "llm",
    added: false,
    enabled: true,
    isDefault: false,
    passedOver: false,
    local: false,
    obstacle: null,
    agents: [profile.name],
    capabilities: { tools: true, vision, reasoning, contextWindow },
    settings: {},
  };
  const models = [...list.models, listed];
  if (!choice) return { ...list, models };
  return { models, notices: list.notices, chosen: listed.name, chosenAs: choice.chosenAs, refusal: null };
}
