import type { AgentModel, AgentName, Environment, Failure, Role, Usage, WireProtocol } from "@aos/protocol";
import type { Route } from "./route.ts";

/** What running a turn needs of the catalog. With warm caches, nothing here waits for the disk or the network. */
export interface TurnCatalog {
  /** Picks a turn's model, with no model call. Throws a Refusal that says why none can be used, and what to do. */
  resolve(request: ModelRequest): Promise<Resolution>;
  /**
   * Throws a Refusal likewise. `$NAME` keys are looked up in `env`, the caller's. Where the server takes the client's
   * own protocol too, the route has that one, so that nothing is translated.
   */
  route(provider: string, model: string, env: Environment, clientProtocol?: WireProtocol): Promise<Route>;
  /** Every usable model. Never waits for a server. Gives the same array until something changes. */
  agentModels(): readonly AgentModel[];
  /** The enabled chat models that the user added, but for the leader. */
  teamOf(leader: string): { name: string; roleHint: string | null; local: boolean }[];
  /** The caller's environment without any key. */
  withoutKeys(env: Environment): Environment;
  /** Every key that is known so far, to hide them in events and the log. The same array until one is added. */
  secrets(): readonly string[];
  pinOf(sessionId: string): string | null;
  /** Null removes the pin. */
  setPin(sessionId: string, model: string | null): void;
  recordUsage(record: UsageRecord): void;
  recordRepair(model: string, kind: string, sessionId: string | null): void;
  /** `reason` is null unless the turn ended early. */
  recordTurn(model: string, reason: string | null, sessionId: string): void;
  /** A request failed for good. The provider's state follows, so that lists and the doctor show it. */
  recordFailure(model: string, failure: Failure, env: Environment): void;
  /** Drops its pin, and keeps its title for the reports of usage. */
  forgetSession(sessionId: string, title: string): void;
  /** An error of the server showed the model's real window. */
  learnWindow(model: string, contextWindow: number): void;
}

export interface ModelRequest {
  env: Environment;
  role: Role;
  /** Where the session's agent is fixed. */
  agent?: AgentName;
  /** Named by the user just now: refused if unknown or disabled. */
  requested?: string;
  /** Whose pin counts. A pin on a disabled or removed model is dropped, with a notice. */
  sessionId?: string;
  /** Stands in for a session's pin, to ask what that would get. */
  pinned?: string;
  /** The role's model from the project's settings, then from the user's. */
  roleModels: string[];
  /** The model of the session's latest turn. */
  previous?: string;
}

/** How much help a model gets: all of it, or only the prompt's files until it has failed. */
export type AssistLevel = "full" | "on_failure" | "off";

export interface Resolution {
  model: AgentModel;
  /** Those that can run it, the preferred one first. */
  agents: AgentName[];
  local: boolean;
  /** It was not asked for, and would take a conversation from a local model to a cloud one. */
  movesToCloud: boolean;
  assist: AssistLevel;
  /** A model that was just named counts as a pin. */
  chosenAs: "pin" | "role" | "default" | "automatic";
  notices: string[];
  /** Those of the notices that tell of a choice that was passed over. */
  skipped: string[];
}

export interface UsageRecord {
  /** Null for a client of `aos gateway`. A member's usage counts for its leader's session and turn. */
  sessionId: string | null;
  /** Counts from 1 within the session. */
  turn: number | null;
  role: Role | "gateway";
  model: string;
  usage: (Usage & { cachedInputTokens?: number; cacheWriteTokens?: number }) | null;
}
