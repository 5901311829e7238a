import type { AgentModel, AgentName, Environment, Model, Price, Provider, WireProtocol } from "@aos/protocol";
import type { Preset } from "./presets.ts";

/** A key or a header's value, which may have to be looked up. */
export interface Credential {
  /** The variables that it is made of. */
  variables: string[];
  /** Its value, where that is written out. */
  literal?: string;
  /** Throws a Refusal that says what is missing. */
  read(env: Environment): string | Promise<string>;
}

/** A server's address and credentials. */
export interface Endpoint {
  protocol: WireProtocol;
  /** An agent's config names the protocol, so no model is moved to another. */
  protocolIsChosen?: boolean;
  /** With its version path, also for Ollama. */
  baseUrl: string;
  key?: Credential;
  headers?: Record<string, Credential>;
}

/** What a config or a server says of a model. */
export interface ModelFacts {
  title?: string;
  /** "other" is an embedding or image model, or the like. */
  kind?: Model["kind"] | "other";
  contextWindow?: number;
  maxTokens?: number;
  tools?: boolean;
  vision?: boolean;
  reasoning?: boolean;
  /** How many weights it has. */
  parameters?: number;
}

export interface ConfiguredModel extends ModelFacts {
  /** Set if the model has an address or headers of its own. */
  endpoint?: Endpoint;
  /** Why the model cannot be used, although its provider can. */
  problem?: string;
  /** OpenCode's name for it. */
  alias?: string;
  price?: Price;
  /** The agent's own default. */
  preferred?: boolean;
  native?: AgentModel["native"];
}

/** How a provider is reached. */
export type Reach =
  | { via: "gateway"; endpoint: Endpoint }
  /** A subscription login, or a wire API that only the agent speaks. */
  | { via: "agent"; agents: AgentName[] }
  | { via: "nothing"; problem: string };

export interface ProviderDefinition {
  name: string;
  title: string;
  source: Provider["source"];
  /** The agent's file that defines it. */
  file?: string;
  reach: Reach;
  /** The vendor at its address, or behind the proxy there. */
  preset?: Preset;
  /** Whether the address is the vendor's own, which takes no request without a key. */
  atVendor?: boolean;
  models: Map<string, ConfiguredModel>;
  /** What the agents' configs say of it, for a model that they do not name. */
  native?: AgentModel["native"];
  firstResponseMs?: number;
}

export function endpointOf({ reach, models }: ProviderDefinition, id?: string): Endpoint | undefined {
  if (reach.via !== "gateway") return undefined;
  return (id === undefined ? undefined : models.get(id)?.endpoint) ?? reach.endpoint;
}
