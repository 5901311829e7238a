import {
  type AgentModel,
  type AgentName,
  type Model,
  modelName,
  type Obstacle,
  type WireProtocol,
} from "@aos/protocol";
import { toolsFix } from "../errors/index.ts";
import { isLocal, serverRoot } from "../providers/address.ts";
import { type ConfiguredModel, type Endpoint, endpointOf, type ProviderDefinition } from "../providers/definition.ts";
import { needsResponsesApi, type Preset } from "../providers/presets.ts";
import type { StoredModel } from "../store.ts";
import { kindOf } from "../probe/model-list.ts";
import { obstacle } from "../probe/obstacle.ts";
import { type PublishedModel, publishedFacts } from "../probe/published-facts.ts";
import type { ListedModel, ServerInfo } from "../probe/probe.ts";
import { type Quirks, quirksOf } from "./quirks.ts";

/** Pi's own defaults, for a model of which nobody says more. */
const USUAL_WINDOW = 128_000;
const USUAL_MAX_TOKENS = 16_384;
/** What the agents plan for until LM Studio has loaded a model and tells its window. */
const UNLOADED_WINDOW = 16_384;
/** The window for a model of Ollama's, unless the user or its Modelfile gives one. */
export const OLLAMA_WINDOW = 32_768;

/** All that is known of one model. */
export interface ModelEvidence {
  provider: ProviderDefinition;
  id: string;
  providerIsOn: boolean;
  providerObstacle: Obstacle | null;
  serverInfo?: ServerInfo;
  listed?: ListedModel;
  stored?: StoredModel;
  /** The window that an error of the server showed. */
  learnedWindow?: number;
  /** The agents that can run it if the gateway serves it. */
  gatewayAgents: AgentName[];
}

/** One model, with what follows from the evidence. */
export interface ModelEntry extends ModelEvidence {
  model: Model;
  endpoint?: Endpoint;
  configured?: ConfiguredModel;
  protocol: WireProtocol;
  /** The provider's own protocol, where the model is reached in another and takes both. */
  alsoSpeaks?: WireProtocol;
  vendor?: string;
  /** What the server says of tools, whatever the settings do about it. */
  nativeTools?: boolean;
  maxTokens: number;
  quirks: Quirks;
  /** How many weights it has, where the server says. */
  parameters?: number;
  /** An embedding model or the like, which is not worth listing. */
  isNonChat: boolean;
}

export function toEntry(evidence: ModelEvidence): ModelEntry {
  const { provider, id, serverInfo, stored } = evidence;
  const name = modelName({ provider: provider.name, id });
  const configured = provider.models.get(id);
  const endpoint = endpointOf(provider, id);
  const vendor = vendorOf(provider, serverInfo);
  const published = vendor && publishedFacts(vendor).get(id);
  const reported = { ...published, ...evidence.listed, ...serverInfo?.anyModel };
  const settings = stored?.settings ?? {};
  const usual = protocolOf(provider, endpoint, serverInfo, id);
  const mayChangeProtocol = usual === vendor?.protocol && !endpoint?.protocolIsChosen && !settings.toolsInPrompt;
  const protocol = (mayChangeProtocol && published?.protocol) || usual;
  // A model that the user added is taken for a chat model, unless its server says otherwise.
  const kind = settings.kind ?? configured?.kind ?? reported.kind ?? (stored?.added ? "llm" : kindOf(id));
  const nativeTools = settings.tools ?? reported.tools ?? configured?.tools;
  const tools = Boolean(settings.toolsInPrompt) || (nativeTools ?? true);

  const wanted = settings.contextWindow ?? configured?.contextWindow;
  // Ollama reloads a model whenever its window changes, so each has one that is fixed.
  const asked = protocol === "ollama" && !reported.remote ? (wanted ?? reported.usualWindow ?? OLLAMA_WINDOW) : wanted;
  // For a model that is not loaded, the trained window only bounds what the user says.
  const served = reported.contextWindow ?? (reported.unloaded && !asked ? undefined : reported.trainedWindow);
  const contextWindow = least(asked, served, evidence.learnedWindow);
  const maxTokens = settings.maxTokens ?? configured?.maxTokens ?? usualMaxTokens(evidence, published, contextWindow);

  const agents = provider.reach.via === "agent" ? provider.reach.agents : evidence.gatewayAgents;
  const model: Model = {
    name,
    provider: provider.name,
    providerTitle: provider.title,
    id,
    title: configured?.title ?? reported.title ?? id,
    kind: kind === "other" ? "llm" : kind,
    added: stored?.added ?? false,
    enabled: stored?.enabled ?? true,
    isDefault: stored?.isDefault ?? false,
    passedOver: !evidence.providerIsOn || stored?.enabled === false,
    local: isLocalServer(provider, endpoint, serverInfo) && !reported.remote,
    obstacle: null,
    agents,
    capabilities: {
      tools,
      vision: settings.vision ?? reported.vision ?? configured?.vision ?? false,
      reasoning: settings.reasoningEffort !== undefined || (configured?.reasoning ?? reported.reasoning ?? false),
      contextWindow: contextWindow ?? null,
    },
    settings,
  };
  const ownObstacle = endpoint && configured?.problem ? obstacle("off", configured.problem, "not set up") : undefined;
  model.obstacle = obstacleOf(model, kind, ownObstacle ?? evidence.providerObstacle);
  const inPi = (configured?.native ?? provider.native)?.pi;
  const isNonChat = kind === "other" && !stored?.added;
  return {
    ...evidence,
    model,
    endpoint,
    configured,
    protocol,
    alsoSpeaks: protocol === usual ? undefined : usual,
    vendor: vendor?.name,
    nativeTools,
    parameters: reported.parameters,
    maxTokens,
    quirks: { ...quirksOf(published?.compat), ...quirksOf(inPi?.provider.compat), ...quirksOf(inPi?.model.compat) },
    isNonChat,
  };
}

/** The vendor at the address, or one that an agent's config only moves to a proxy, as the bare agent would see it. */
function vendorOf(
  { preset, atVendor, file }: ProviderDefinition,
  serverInfo: ServerInfo | undefined,
): Preset | undefined {
  return atVendor || (file && !serverInfo?.server) ? preset : undefined;
}

/** The limit on output for a model to which the user has given none. */
function usualMaxTokens(
  { provider, serverInfo, listed }: ModelEvidence,
  published: PublishedModel | undefined,
  contextWindow = Infinity,
): number {
  if (published?.maxTokens) return published.maxTokens;
  // Some vendors count the whole limit against the window and the balance, so their own maximum is too much to ask.
  const offered = listed?.maxTokens && Math.min(listed.maxTokens, 2 * USUAL_MAX_TOKENS);
  const limit = offered ?? provider.preset?.maxTokens ?? USUAL_MAX_TOKENS;
  // These refuse a request unless the whole limit fits beside the prompt.
  const reserves = serverInfo?.server === "vllm" || serverInfo?.server === "sglang";
  return reserves ? Math.min(limit, Math.ceil(contextWindow / 4)) : limit;
}

/** A vendor's name at a local address is a proxy to the cloud, unless the server there is known to run models itself. */
export function isLocalServer(
  { preset, atVendor }: ProviderDefinition,
  endpoint: Endpoint | undefined,
  serverInfo: ServerInfo | undefined,
): boolean {
  return (
    endpoint !== undefined && !atVendor && isLocal(endpoint.baseUrl) && (!preset || serverInfo?.server !== undefined)
  );
}

export function upstreamUrl({ endpoint, protocol }: ModelEntry): string {
  const baseUrl = endpoint?.baseUrl ?? "";
  return protocol === "ollama" ? serverRoot(baseUrl) : baseUrl;
}

export function toAgentModel(entry: ModelEntry): AgentModel {
  const { provider, id, title, capabilities } = entry.model;
  return {
    provider,
    id,
    name: title,
    protocol: entry.protocol,
    alsoSpeaks: entry.alsoSpeaks,
    vendor: entry.vendor,
    direct: !entry.endpoint,
    local: entry.model.local,
    upstreamUrl: upstreamUrl(entry),
    contextWindow: capabilities.contextWindow ?? assumedWindow(entry),
    maxTokens: entry.maxTokens,
    limitsAreGuessed: capabilities.contextWindow === null && !entry.configured?.maxTokens,
    reasoning: capabilities.reasoning,
    vision: capabilities.vision,
    native: { ...entry.provider.native, ...entry.configured?.native },
  };
}

function assumedWindow({ listed }: ModelEntry): number {
  return listed?.unloaded ? Math.min(UNLOADED_WINDOW, listed.trainedWindow ?? Infinity) : USUAL_WINDOW;
}

function protocolOf(
  { preset }: ProviderDefinition,
  endpoint: Endpoint | undefined,
  serverInfo: ServerInfo | undefined,
  id: string,
): WireProtocol {
  const protocol = endpoint?.protocol ?? preset?.protocol ?? "openai";
  // Ollama is reached by its own API, since its OpenAI and Anthropic endpoints silently cut a long prompt.
  if (serverInfo?.server === "ollama") return "ollama";
  const isAtOpenAi = protocol === "openai" && preset?.name === "openai" && !serverInfo?.server;
  return isAtOpenAi && needsResponsesApi(id) ? "openai-responses" : protocol;
}

function obstacleOf(model: Model, kind: string, ofProvider: Obstacle | null): Obstacle | null {
  const { name, provider, id } = model;
  if (kind !== "llm") return obstacle("not_chat", `${name} is not a chat model. Choose another.`);
  if (!model.enabled)
    return obstacle("off", `${name} is disabled. Enable it with: aos models enable ${name}`, "disabled");
  if (ofProvider) return ofProvider;
  return model.capabilities.tools
    ? null
    : obstacle("no_tools", `${name} cannot call tools. ${toolsFix({ provider, model: id, baseUrl: "" })}`);
}

function least(...sizes: (number | undefined)[]): number | undefined {
  const known = sizes.filter((size) => size !== undefined);
  return known.length > 0 ? Math.min(...known) : undefined;
}

/** Whether the model is turned off, or is not for chat. Any other obstacle may be gone by the time that it is asked. */
export function rulesOut(obstacle: Obstacle | null): obstacle is Obstacle & { kind: "off" | "not_chat" } {
  return obstacle?.kind === "off" || obstacle?.kind === "not_chat";
}
