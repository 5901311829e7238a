/** The wire format of a model's server. Agents speak "openai" to an "ollama" model, and the gateway translates. */
export type WireProtocol = "openai" | "openai-responses" | "anthropic" | "google" | "ollama";

/** What an agent may know of a model. It holds no secret. */
export interface AgentModel {
  provider: string;
  id: string;
  name: string;
  protocol: WireProtocol;
  /** Another protocol that its server takes for it. */
  alsoSpeaks?: WireProtocol;
  /** The vendor whose own API serves it, by aos's name for that vendor. */
  vendor?: string;
  /** A subscription login or the like: the agent reaches it itself, not through the gateway. */
  direct: boolean;
  /** It runs on this computer or on the user's own network. */
  local: boolean;
  /** The address behind the gateway, from which the agents would guess a vendor's quirks. */
  upstreamUrl: string;
  /** The window that is really served. */
  contextWindow: number;
  maxTokens: number;
  /** Neither `contextWindow` nor `maxTokens` was given by the user or the server. */
  limitsAreGuessed?: boolean;
  reasoning: boolean;
  vision: boolean;
  /** What else the user's own agent configs say of it, without addresses, keys and headers. */
  native: Partial<Record<"pi" | "opencode", { provider: Record<string, unknown>; model: Record<string, unknown> }>>;
}

export function modelName({ provider, id }: { provider: string; id: string }): string {
  return `${provider}/${id}`;
}

/** The provider ends at the first slash. Both parts are empty if either is missing. */
export function splitModelName(name: string): { provider: string; id: string } {
  const [, provider = "", id = ""] = /^([^/]+)\/(.+)$/s.exec(name.trim()) ?? [];
  return { provider, id };
}

/** Where an agent finds a provider at the gateway. This stands for the provider's whole base URL. */
export function gatewayUrl(origin: string, provider: string): string {
  return `${origin}/p/${encodeURIComponent(provider)}`;
}

/** Carries a gateway token. It wins over the header in which each protocol sends its key. */
export const TOKEN_HEADER = "x-aos-token";
/** Names the subagent that a request is from, so that its conversation is kept apart from the session's own. */
export const SUBAGENT_HEADER = "x-aos-subagent";
